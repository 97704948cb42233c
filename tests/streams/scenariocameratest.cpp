#include "mockcamera.h"
#include "streamrig.h"

#include <cuewatch/scenariofile.h>

#include <commandline.h>

#include <QTemporaryDir>

namespace cue::test {

// Cameras in scenario files, and on the command line.
class ScenarioCameraTest : public QObject
{
    Q_OBJECT

    // The mock cameras need this thread's event loop while the program runs.
    static CommandResult run(const QString &scenario, const QString &command = u"run"_s,
                             const QStringList &options = {})
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"site.toml"_s));
        if (!file.open(QIODevice::WriteOnly) || file.write(scenario.toUtf8()) < 0 || !file.flush())
            return {};
        QProcess process;
        process.start(commandLinePath(), QStringList{command, file.fileName()} + options);
        if (!eventually([&] { return process.state() == QProcess::NotRunning; }))
            return {};
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    static QString doorAt(const QString &url)
    {
        return u"queue.timeout_ms = 20000\ncontrol.backend = 'streams'\nexpect.succeeded = 1\n"
               "step = [{ do = 'play', camera = 'door' }]\n[cameras.door]\nurl = '%1'\n"_s.arg(url);
    }

private Q_SLOTS:
    void theRefusalGivesTheLineThatAcceptsTheCertificate()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        MockCamera camera;
        camera.tls = selfSignedCertificate();
        const QString scenario = doorAt(camera.url(u"rtsps://"_s));
        const CommandResult refused = run(scenario);
        const QString line = u"certificate = \"%1\""_s.arg(camera.fingerprint());
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.out.contains(line.toUtf8()), refused.out.constData());
        QCOMPARE(run(scenario + line).status, 0);
        QVERIFY(run(scenario + u"certificate = 'any'"_s).error.contains("64 hex digits"));
    }

    void runAndServeSayWhichVariableGoesWhere()
    {
        qputenv("CUEWATCH_TEST_DOOR", "sesame");
        qputenv("CUEWATCH_TEST_KEY", "abc");
        const MockCamera camera(MockCamera::basic("ann:sesame"));
        const QString keys = u"password_env = 'CUEWATCH_TEST_DOOR'\n"_s;
        const QString url = camera.url(u"rtsp://ann@"_s, u"/live?key=${CUEWATCH_TEST_KEY}"_s);
        const QByteArray expected = "sends $CUEWATCH_TEST_DOOR, $CUEWATCH_TEST_KEY to "
                                    + camera.url(u"rtsp://"_s, {}).toUtf8();
        const CommandResult result = run(doorAt(url) + keys);
        QCOMPARE(result.status, 0);
        QVERIFY2(result.error.contains(expected), result.error.constData());
        QVERIFY(camera.requests[0].target.endsWith("?key=abc"));

        const QString stopping = doorAt(url).replace(u"'play', camera = 'door'"_s, u"'stop'"_s);
        const CommandResult served = run(stopping + keys, u"serve"_s, {u"--port"_s, u"0"_s});
        if (!served.error.contains("has no stand-in"))
            QVERIFY2(served.error.contains(expected), served.error.constData());
    }

    void aSavedFileHasItsKeysButNoSecret()
    {
        for (const QString &url : {u"rtsp//ann:S3cret@cam/live"_s, u"http://cam/v?auth=S3cret"_s,
                                   u"rtsp://john.doe:2024/S3cret@host"_s}) {
            const ReadResult read = parseScenario((doorAt(url) + u"stall_ms = 60000"_s).toUtf8());
            QVERIFY2(read.scenario, qPrintable(read.error.message));
            const QString saved = formatScenario(*read.scenario, QDir::tempPath());
            QVERIFY2(!saved.contains(u"S3cret"), qPrintable(saved));

            const ReadResult reopened = parseScenario(saved.toUtf8());
            QVERIFY2(reopened.scenario, qPrintable(reopened.error.message));
            const CameraSource source = reopened.scenario->settings.cameras.at(u"door"_s).source();
            QCOMPARE(source.stallTimeout, 60s);
            QCOMPARE(completeUrl(source).need.kind, CameraNeed::Kind::Variable);
            QCOMPARE(formatScenario(*reopened.scenario, QDir::rootPath()), saved);
        }
    }
};

CUEWATCH_TEST(ScenarioCameraTest)

} // namespace cue::test

#include "scenariocameratest.moc"
