#include "chromium.h"
#include "testpage.h"
#include "testregistry.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

namespace {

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
        // Its sandbox does not start as root or in most containers. It sees only our own page.
        arguments << u"--no-sandbox"_s;
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(findChromium(), arguments << address);
    }

    ~Browser()
    {
        m_process.terminate();
        m_process.waitForFinished(5000);
        // Its child processes write to the profile for a moment longer.
        eventually([this] { return QDir(m_profile.path()).removeRecursively(); });
    }

    /// What it has printed, the page's console included.
    const QByteArray &log() { return m_log += m_process.readAll(); }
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
        if (findChromium().isEmpty())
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

    // FixtureTest runs both queues under every usual fault.
    void theQueuesReportTheirTasks_data()
    {
        QTest::addColumn<QString>("queue");
        QTest::addColumn<QString>("wall");
        QTest::addColumn<int>("ghosts");
        QTest::newRow("naive") << u"naive"_s << u"1=door 2=yard 3=gate"_s << 1;
        QTest::newRow("correct") << u"correct"_s << u"2=yard 3=gate"_s << 0;
    }
    void theQueuesReportTheirTasks()
    {
        QFETCH(QString, queue);
        QFETCH(QString, wall);
        QFETCH(int, ghosts);
        Rig rig;
        // Init and the first start are late.
        rig.control.setScript([&rig](const Call &) {
            const std::chrono::milliseconds latency(rig.control.calls.size() <= 2 ? 3000 : 0);
            return Behaviour{.latency = {.perAttempt = {latency}}};
        });
        const auto reaches = [&rig](const std::function<bool()> &condition) {
            return eventually([&] {
                rig.advance(0);
                return condition();
            });
        };

        Browser browser(rig.standIn.examplePage().toString() + "queues.html?run="_L1 + queue);
        QVERIFY2(reaches([&] { return !rig.control.calls.isEmpty(); }), browser.log().constData());
        // Meanwhile the page's first task waits in its own queue.
        QVERIFY(reaches([&] { return !rig.seen.ofKind("page").isEmpty(); }));
        QCOMPARE(rig.seen.ofKind("page").first().state, TaskState::Queued);
        rig.advance(3000);
        QVERIFY2(reaches([&] { return browser.log().contains(": done"); }),
                 browser.log().constData());
        rig.advance(3000);
        QVERIFY2(reaches([&] { return rig.seen.wall() == wall; }), qPrintable(rig.seen.wall()));
        rig.advance(60'000);
        QCOMPARE(rig.standIn.mistakeCount(), ghosts);
        QCOMPARE(rig.standIn.mistakes().value(Mistake::GhostVideo), ghosts);

        QVERIFY(reaches([&] { return rig.seen.ofKind("page").size() >= 6; }));
        const SeenTask own = rig.seen.ofKind("page").first();
        QCOMPARE(own.options.name, u"play door #1"_s);
        QCOMPARE(own.details.value(0), u"Called the plugin: startPreview"_s);
        QCOMPARE(rig.seen.ofKind("play").first().options.name, own.options.name);
        QVERIFY(own.attempts >= 2);
    }
};

CUEWATCH_TEST(ExamplePageTest)
#include "examplepagetest.moc"
