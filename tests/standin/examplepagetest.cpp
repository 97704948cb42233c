#include "testpage.h"
#include "testregistry.h"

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
};

CUEWATCH_TEST(ExamplePageTest)
#include "examplepagetest.moc"
