#include "probe/programs.h"
#include "testpage.h"
#include "testregistry.h"

#include <cuewatch/probe.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QTemporaryDir>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

namespace {

/// A stand-in with a probe, and a watcher's connection to that.
struct SteeredRig : Rig
{
    SteeredRig()
    {
        probe.allowControl();
        standIn.addTo(probe);
        socket.connectToServer(Programs::thisProcess(probe.name()).address);
    }

    /// Returns the reply.
    QJsonValue ask(const char *command)
    {
        socket.write(json(command).toUtf8() + '\n');
        while (eventually([this] { return socket.canReadLine(); })) {
            QJsonValue line = QJsonDocument::fromJson(socket.readLine()).object();
            if (line["message"_L1] == "reply"_L1)
                return line;
        }
        return {};
    }
    QJsonValue state() { return ask("{'command':'state'}"); }

    Probe probe{u"stand-in"_s};
    QLocalSocket socket;
};

} // namespace

/// The attach protocol's commands, given to a stand-in.
class SteeredTest : public QObject
{
    Q_OBJECT

    /// An injected failure comes on a real timer.
    static int awaitedCode(TestPage &page, const QString &sequence)
    {
        eventually([&] { return page.replies.contains(sequence); });
        return page.code(sequence);
    }

    QTemporaryDir m_probes;

private Q_SLOTS:
    void initTestCase() { qputenv("CUEWATCH_PROBE_DIR", QFile::encodeName(m_probes.path())); }
    void cleanupTestCase() { qunsetenv("CUEWATCH_PROBE_DIR"); }

    void aReleasedStartLandsLate()
    {
        SteeredRig rig;
        TestPage page(rig);
        page.startUp();
        rig.ask("{'command':'fault','kind':'play','subject':'door','count':1,'hold':'call'}");
        page.play("till", 2);
        const QString start = page.play("door", 1);
        page.stop(1);
        QCOMPARE(page.code(start), TestPage::unanswered);
        QCOMPARE(rig.state()["held"_L1][0]["subject"_L1], "door"_L1);
        QCOMPARE(rig.state()["pages"_L1]["unanswered_calls"_L1], 1);

        rig.ask("{'command':'answer'}");
        page.wait(0);
        QCOMPARE(page.code(start), 0);
        QCOMPARE(rig.state()["wall"_L1]["1"_L1], "door"_L1);
        QCOMPARE(rig.state()["pages"_L1]["wrong_windows"_L1], 1);

        page.wait(2000);
        rig.ask("{'command':'reset'}");
        const QJsonValue pages = rig.state()["pages"_L1];
        QCOMPARE(pages["wrong_windows"_L1], 0);
        QCOMPARE(pages["mistakes"_L1].toArray().size(), 1);
        QCOMPARE(pages["mistakes"_L1][0]["mistake"_L1], "ghost-video"_L1);
        // The note about the injected fault is for watchers. It must not count as a mistake.
        QCOMPARE(rig.seen.ofKind("play").last().warnings.size(), 1);
    }

    void aFailedCreateWndRejectsAndMayBeRepeated()
    {
        SteeredRig rig;
        TestPage page(rig);
        rig.ask("{'command':'fault','kind':'createWnd','count':1,'fail':1}");
        const QString creation = page.command("window.createWnd");
        QCOMPARE(awaitedCode(page, creation), -1);
        QCOMPARE(page.replies.value(creation).value("errorCode"_L1), -1);
        QCOMPARE(page.code(page.call("init")), -1);

        page.startUp();
        QCOMPARE(page.code(page.play("door", 1)), 0);
        page.leave();
        QCOMPARE(rig.standIn.mistakeCount(), 0);
        QCOMPARE(rig.seen.ofKind("createWnd").first().story, (QStringList{u"error"_s, u"ok"_s}));
    }

    void answersReachARetryAfterAReconnectUntilAReset()
    {
        SteeredRig rig;
        const char *fault = "{'command':'fault','kind':'init','answers':['fail','fail','ok']}";
        const auto initCode = [&rig] {
            TestPage page(rig);
            const int code = awaitedCode(page, page.call("init"));
            page.wait(6000);
            rig.ask("{'command':'disconnect'}");
            return eventually([&] { return !page.isConnected(); }) ? code : TestPage::unanswered;
        };
        rig.ask(fault);
        QCOMPARE(initCode(), -1);
        rig.ask("{'command':'reset'}");
        rig.ask(fault);
        QCOMPARE(initCode(), -1);
        QCOMPARE(initCode(), -1);
        QCOMPARE(initCode(), 0);
    }

    void aHeldAnswerGoesWithItsPage()
    {
        SteeredRig rig;
        rig.ask("{'command':'fault','kind':'play','count':1,'hold':'answer'}");
        TestPage first(rig);
        first.startUp();
        QCOMPARE(first.code(first.play("door", 1)), TestPage::unanswered);
        first.leave();
        QVERIFY(rig.state()["held"_L1].toArray().isEmpty());
        QCOMPARE(rig.state()["pages"_L1]["connected"_L1], 0);

        TestPage second(rig);
        second.startUp();
        second.play("till", 1);
        QCOMPARE(rig.seen.wall(), u"1=till"_s);
    }

    void aPageCannotSteer()
    {
        SteeredRig rig;
        TestPage page(rig);
        page.send(json("{'command':'fault','fail':1}"));
        page.send(json("{'cmd':'fault','command':'fault','fail':1}"));
        page.startUp();
        QCOMPARE(rig.state()["faults"_L1], QJsonArray());
        QCOMPARE(page.code(page.play("door", 1)), 0);
    }
};

CUEWATCH_TEST(SteeredTest)
#include "steeredtest.moc"
