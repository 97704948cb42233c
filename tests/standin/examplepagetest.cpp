#include "testpage.h"
#include "testregistry.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

namespace {

QString findBrowser()
{
    for (const char *name : {"chromium", "chromium-browser", "google-chrome", "chrome"}) {
        if (QString path = QStandardPaths::findExecutable(QString::fromLatin1(name));
            !path.isEmpty())
            return path;
    }
    return {};
}

/// Headless Chromium with a profile of its own, showing one page.
class Browser
{
public:
    explicit Browser(const QString &address)
    {
        QStringList arguments =
            u"--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
            "--disable-background-networking --disable-component-update --no-proxy-server "
            "--disable-dev-shm-usage --enable-logging=stderr"_s.split(u' ');
        arguments << u"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"_s
                  << "--user-data-dir="_L1 + m_profile.path();
#ifdef Q_OS_UNIX
        if (geteuid() == 0)
            arguments << u"--no-sandbox"_s; // Chromium does not start as root otherwise.
#endif
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(findBrowser(), arguments << address);
    }

    ~Browser()
    {
        m_process.terminate();
        m_process.waitForFinished(5000);
        // Its child processes write to the profile for a moment longer.
        eventually([this] { return QDir(m_profile.path()).removeRecursively(); });
    }

    /// What it has printed, the page's console included.
    const QByteArray &log()
    {
        return m_log += m_process.readAll();
    }
    bool says(const char *text)
    {
        return eventually([&] { return log().contains(text); });
    }

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_log;
};

} // namespace

/// Init lasts until the test moves the clock, so that the machine's load decides nothing.
class ExamplePageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (findBrowser().isEmpty())
            QSKIP("There is no Chromium on PATH.");
    }

    void aFixedDelayLosesTheAlarm()
    {
        Rig rig;
        rig.script(Call::Kind::Init, {1500});
        Browser browser(rig.standIn.examplePage().toString() + "?run=delay"_L1);
        QVERIFY2(browser.says("delay: lost"), browser.log().constData());
        rig.advance(60'000);
        QCOMPARE(rig.seen.ofKind("init").first().state, TaskState::Succeeded);
        QCOMPARE(rig.seen.ofKind("play").first().state, TaskState::Failed);
        QCOMPARE(rig.standIn.mistakes().value(Mistake::StartBeforeInit), 1);
        QCOMPARE(rig.seen.wall(), QString());
    }

    void aGateSavesIt()
    {
        Rig rig;
        rig.script(Call::Kind::Init, {1500});
        Browser browser(rig.standIn.examplePage().toString() + "?run=gate"_L1);
        QVERIFY2(eventually([&] { return !rig.control.calls.isEmpty(); }),
                 browser.log().constData());
        QTest::qWait(1000); // Long enough for a page without a gate to give itself away.
        QVERIFY(rig.seen.ofKind("play").isEmpty());

        rig.advance(1500);
        QVERIFY(eventually([&] { return rig.control.calls.size() == 2; }));
        rig.advance(0);
        QVERIFY2(browser.says("gate: played"), browser.log().constData());
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
        QCOMPARE(rig.standIn.mistakeCount(), 0);
    }

    void theQueuesUnderFaults_data()
    {
        QTest::addColumn<QString>("queue");
        QTest::addColumn<int>("kind"); // The first call of this kind has the fault.
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("wall");
        QTest::addColumn<QString>("mistake");
        const auto row = [](const char *queue, Call::Kind kind, const char *fault,
                            const char *wall = "2=yard 3=gate", const char *mistake = "") {
            const char *call = kind == Call::Kind::Init   ? "init"
                               : kind == Call::Kind::Play ? "start"
                                                          : "stop";
            QTest::addRow("%s, %s %s", queue, call, fault)
                << QString::fromLatin1(queue) << int(kind) << QString::fromLatin1(fault)
                << QString::fromLatin1(wall) << QString::fromLatin1(mistake);
        };
        using enum Call::Kind;
        row("naive", Init, "fails", "", "start-before-init");
        row("naive", Play, "is late", "1=door 2=yard 3=gate", "ghost-video");
        row("naive", Close, "is late", "3=gate", "late-stop");
        for (const char *fault : {"is late", "fails"})
            row("correct", Init, fault);
        for (const char *fault : {"fails", "hangs", "is late"})
            row("correct", Play, fault);
        for (const char *fault : {"is late", "drops the connection"})
            row("correct", Close, fault);
    }
    void theQueuesUnderFaults()
    {
        QFETCH(QString, queue);
        QFETCH(int, kind);
        QFETCH(QString, fault);
        QFETCH(QString, wall);
        QFETCH(QString, mistake);
        Rig rig;
        bool hasStruck = false;
        rig.control.setScript([&](const Call &call) {
            Behaviour behaviour;
            if (int(call.kind) != kind || std::exchange(hasStruck, true))
                return behaviour;
            if (fault == "is late"_L1)
                behaviour.latency.perAttempt = {std::chrono::milliseconds(3000)};
            else
                behaviour.answers = {fault == "fails"_L1 ? Reply::Fail : Reply::Hang};
            return behaviour;
        });
        const auto reaches = [&rig](const std::function<bool()> &condition) {
            return eventually([&] {
                rig.advance(0);
                return condition();
            });
        };

        Browser browser(rig.standIn.examplePage().toString() + "queues.html?run="_L1 + queue);
        QVERIFY2(reaches([&] { return hasStruck; }), browser.log().constData());
        if (fault == "drops the connection"_L1) {
            rig.control.dropConnection();
        } else if (Call::Kind(kind) == Call::Kind::Init && fault == "is late"_L1) {
            // Meanwhile the page's first task waits in its own queue.
            QVERIFY(reaches([&] { return !rig.seen.ofKind("page").isEmpty(); }));
            QCOMPARE(rig.seen.ofKind("page").first().state, TaskState::Queued);
            rig.advance(3000);
        }
        QVERIFY2(reaches([&] { return browser.log().contains(": done"); }),
                 browser.log().constData());
        rig.advance(3000);
        QVERIFY2(reaches([&] { return rig.seen.wall() == wall; }), qPrintable(rig.seen.wall()));
        rig.advance(60'000);
        const QList<Mistake> made = rig.standIn.mistakes().keys();
        QCOMPARE(made.size(), mistake.isEmpty() ? 0 : 1);
        QVERIFY(mistake.isEmpty() || word(made.first()) == mistake);

        QVERIFY(reaches([&] { return rig.seen.ofKind("page").size() >= 6; }));
        const SeenTask own = rig.seen.ofKind("page").first();
        QCOMPARE(own.options.name, u"play door #1"_s);
        QCOMPARE(own.details.value(0), u"Called the plugin: startPreview"_s);
        QCOMPARE(rig.seen.ofKind("play").first().options.name, own.options.name);
        QVERIFY(Call::Kind(kind) != Call::Kind::Play || own.attempts >= 2);
    }
};

CUEWATCH_TEST(ExamplePageTest)
#include "examplepagetest.moc"
