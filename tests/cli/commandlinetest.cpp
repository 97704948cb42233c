#include "commandline.h"
#include "testregistry.h"

#include <cuewatch/recording.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#ifdef QT_WEBSOCKETS_LIB
#include <QSignalSpy>
#include <QWebSocket>
#endif

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace cue::test;
using namespace Qt::StringLiterals;

class CommandLineTest : public QObject
{
    Q_OBJECT

    static void write(const QString &name, const QByteArray &text)
    {
        QFile file(name);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
    }
    static QByteArray read(const QString &name)
    {
        QFile file(name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static CommandResult run(const QString &line) { return runCommandLine(line.split(u' ')); }

    QTemporaryDir m_directory;

private Q_SLOTS:
    void initTestCase()
    {
        QDir::setCurrent(m_directory.path());
        write(u"好.toml"_s, "[[step]]\nname = 'a'\ndo = 'play'\ncamera = '门口'\n"
                            "answers = ['fail', 'ok']\n[[step]]\ndo = 'work'\nanswers = ['hang']\n"
                            "timeout_ms = 0\n[expect]\nunfinished = 1");
        write(u"unmet.toml"_s,
              "title = \"<a & \\u001b b>\"\nexpect.failed = 1\n[[step]]\ndo = 'work'");
        write(u"idle.toml"_s, "title = 't'\ncameras.dorr.play.fail = 1");
        write(u"empty.toml"_s, "");
        write(u"clip.ts"_s, "video");
        write(u"bad.toml"_s, "\nseed = 'x'");
    }
    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void theExitStatusTellsWhatWentWrong_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("run 好.toml ghost-video") << 0 << "2 passed, 0 failed";
        QTest::newRow("run unmet.toml 好.toml") << 1 << "Tasks that fail: 0, expected 1";
        QTest::newRow("run bad.toml unmet.toml") << 2 << "bad.toml:2:8: \"seed\" must be";
        QTest::newRow("run idle.toml") << 0 << "RAN  idle.toml";
        QTest::newRow("run idle.toml 好.toml") << 0 << "1 passed, 0 failed, 1 expected nothing";
        QTest::newRow("run idle.toml --seed 2") << 0 << "warning: cameras.dorr.play.fail";
        QTest::newRow("run idle.toml --json") << 0 << R"("nothing_expected","passed":null)";
        QTest::newRow("run empty.toml") << 2 << "the file is empty";
        QTest::newRow("run 好.toml --junit clip.ts") << 2 << "clip.ts";
        QTest::newRow("run 好.toml --record clip.ts") << 2 << "clip.ts";
        QTest::newRow("run idle.toml --seed 3") << 0 << "no task was submitted";
        QTest::newRow("sweep idle.toml --seeds 1..3") << 2 << "submits no task";
        QTest::newRow("sweep ghost-video --seeds 1..3 --vary control.work.fail=0,1")
            << 2 << "no effect";
        QTest::newRow("run") << 2 << "name a scenario";
        QTest::newRow("run --help") << 0 << "--junit";
        QTest::newRow("run 好.toml --seed x") << 2 << "--seed must be";
        QTest::newRow("run 好.toml --fast") << 2 << "fast";
        QTest::newRow("run --junit 好.toml unmet.toml") << 2 << "would overwrite";
        QTest::newRow("run 好.toml --junit no/folder.xml") << 2 << "Cannot write no";
        QTest::newRow("run 好.toml --junit ./same --record same") << 2 << "a file each";
        QTest::newRow("run 好.toml --record no/folder.jsonl") << 2 << "folder.jsonl";
        QTest::newRow("sweep 好.toml") << 2 << "--seeds";
        QTest::newRow("sweep 好.toml --seeds 1..3 --vary limit=0") << 2 << "from 1 to";
        QTest::newRow("sweep unmet.toml --seeds 1..3") << 1 << "100.00 %";
        QTest::newRow("explore unmet.toml --save ./unmet.toml") << 2 << "would overwrite";
        QTest::newRow("list") << 0 << "busy-shop-day";
        QTest::newRow("walk") << 2 << "unknown command";
    }
    void theExitStatusTellsWhatWentWrong()
    {
        QFETCH(int, status);
        QFETCH(QString, says);
        const CommandResult result = run(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(result.status, status);
        const QByteArray text = status == 2 ? result.error : result.out;
        QVERIFY2(text.contains(says.toUtf8()) && !text.contains('\x1b'), text.constData());
    }

    void jsonHoldsEveryAttempt()
    {
        const QByteArray expected = R"({"file": "好.toml", "title": "", "seed": 7, "passed": true,
            "verdict": "passed", "warnings": [],
            "problems": [], "gate": "open", "ended_ms": 400, "idle_ms": [], "peak_running": 1,
            "wall": {"1": "门口"}, "tasks": [
            {"id": 1, "name": "a", "kind": "play", "repair": false, "state": "succeeded",
             "reason": null, "submitted_ms": 0, "ended_ms": 400, "cameras": ["门口"], "keys": ["1"],
             "attempts": [
                {"started_ms": 0, "ended_ms": 200, "outcome": "error", "error": "the call failed"},
                {"started_ms": 200, "ended_ms": 400, "outcome": "ok"}]},
            {"id": 2, "name": null, "kind": "work", "repair": false, "state": "running",
             "reason": null, "submitted_ms": 0, "ended_ms": null,
             "attempts": [{"started_ms": 400, "ended_ms": null, "outcome": null}]}]})";
        const QJsonDocument report =
            QJsonDocument::fromJson(run(u"run 好.toml --json --seed 7"_s).out);
        QVERIFY(report.isObject());
        QCOMPARE(report.toJson(), QJsonDocument::fromJson(expected).toJson());
    }

    void theSummaryDoesNotGrowWithTheRun()
    {
        write(u"many.toml"_s,
              QByteArray("[[step]]\ndo = 'work'\nexpect.attempts = 2\n").repeated(500));
        QCOMPARE(run(u"run many.toml"_s).out.count('\n'), 13);
    }

    void junitIsWellFormedAndCountsEachFile()
    {
        QCOMPARE(run(u"run 好.toml unmet.toml bad.toml --junit out.xml"_s).status, 2);
        QFile file(u"out.xml"_s);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList seen;
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                const QXmlStreamAttributes is = xml.attributes();
                seen.append(u"%1 %2%3%4%5"_s.arg(xml.name(), is.value("name"_L1),
                                                 is.value("tests"_L1), is.value("failures"_L1),
                                                 is.value("errors"_L1)));
            }
        }
        QVERIFY2(!xml.hasError(), qUtf8Printable(xml.errorString()));
        QCOMPARE(seen.join(u'|'),
                 u"testsuites cuewatch311|testsuite cuewatch311|testcase 好.toml|"
                 "testcase <a & \ufffd b> (unmet.toml)|failure |testcase bad.toml|error "_s);
    }

    void junitNamesDifferAndARunThatExpectedNothingIsSkipped()
    {
        QCOMPARE(run(u"run idle.toml idle.toml --junit out.xml"_s).status, 0);
        const QByteArray xml = read(u"out.xml"_s);
        QVERIFY(xml.contains("name=\"t (idle.toml)\"")
                && xml.contains("name=\"t (idle.toml) #2\""));
        QVERIFY(xml.count("<skipped") == 2 && xml.contains("skipped=\"2\"")
                && xml.contains("dorr"));
    }

    void anInterruptedRunKeepsWhatIsFinishedAndNoOlderReport()
    {
        write(u"long.toml"_s, "step = [{ do = 'work', repeat = 10000000, every_ms = 1000 }]");
        write(u"killed.xml"_s, "<?xml version='1.0'?><older/>");
        QProcess process;
        process.start(commandLinePath(), u"run 好.toml long.toml --junit killed.xml"_s.split(u' '));
        QVERIFY(process.waitForReadyRead());
        process.kill();
        process.waitForFinished();
        QVERIFY(process.readAll().startsWith("PASS"));
        const QByteArray xml = read(u"killed.xml"_s);
        QVERIFY2(xml.contains("interrupted") && !xml.contains("older"), xml.constData());
    }

    void aFailedWriteGivesItsCause()
    {
        if (!QFile::exists(u"/dev/full"_s))
            QSKIP("This system has no device that is always full");
        QProcess process;
        process.setStandardOutputFile(u"/dev/full"_s, QIODevice::Append);
        process.setEnvironment(QProcess::systemEnvironment() << u"LC_ALL=C.UTF-8"_s);
        process.start(commandLinePath(), {u"run"_s, u"ghost-video"_s});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains("No space left"));
    }

    void aLackOfMemoryIsNoVerdict()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)                                  \
    || __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
        QSKIP("A sanitizer reserves more memory at its start than the limit would allow");
#elif !defined(Q_OS_LINUX)
        QSKIP("The test limits memory in a way that only Linux has");
#else
        write(u"huge.toml"_s, "step = [{ do = 'work', repeat = 2000000 }]");
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit limit{32 << 20, 32 << 20};
            setrlimit(RLIMIT_DATA, &limit);
        });
        process.start(commandLinePath(), {u"run"_s, u"好.toml"_s, u"huge.toml"_s});
        const CommandResult result = finishCommand(process);
        QCOMPARE(result.error, "cuewatch-cli: out of memory\n");
        QCOMPARE(result.status, 2);
        QVERIFY(result.out.startsWith("PASS") && !result.out.contains("huge"));
#endif
    }

    void aRecordingOpensAsTheRunEnded()
    {
        QCOMPARE(run(u"run 好.toml --record run.jsonl"_s).status, 0);
        const cue::Recording recording = cue::loadRecording(u"run.jsonl"_s);
        QCOMPARE(recording.error + recording.notice, QString());
        QCOMPARE(recording.record.counts().of(cue::TaskState::Running), 1);
        QCOMPARE(recording.record.conditions().keys.value(u"1"_s).actual, u"门口"_s);
    }

    void sweepPrintsAnEntryForEachCombination()
    {
        const QByteArray out =
            run(u"sweep 好.toml --seeds 3..6 --vary queue.retries=0,1 --json"_s).out;
        const QJsonArray results = QJsonDocument::fromJson(out)["results"_L1].toArray();
        QCOMPARE(results.size(), 2);
        QCOMPARE(results[0]["values"_L1]["queue.retries"_L1], QJsonValue(0));
        QCOMPARE(results[0]["runs"_L1], QJsonValue(4));
        QCOMPARE(results[0]["tasks_failed"_L1], QJsonValue(4));
        QCOMPARE(results[1]["task_success_rate"_L1]["value"_L1], QJsonValue(0.5));
        QCOMPARE(results[1]["tasks_unfinished"_L1], QJsonValue(4));
        QCOMPARE(results[1]["attempts"_L1], QJsonValue(12));
        QVERIFY(results[1]["first_failed_seed"_L1].isNull());
    }

    void sweepComparesNamedSettings()
    {
        const QString sweep =
            u"sweep 好.toml --seeds 1..8 --compare none:retries=0 --compare one:retries=1"_s;
        const QJsonDocument json = QJsonDocument::fromJson(run(sweep + " --json"_L1).out);
        QCOMPARE(json["results"_L1][1]["name"_L1], QJsonValue("one"_L1));
        QCOMPARE(json["results"_L1][1]["difference"_L1]["finding"_L1], QJsonValue("better"_L1));
        QCOMPARE(json["compared"_L1][0]["inherited"_L1]["queue.limit"_L1], QJsonValue(1));
        QVERIFY(run(sweep + " --csv table.csv"_L1).out.contains("one: better by 50.00 points"));
        QFile table(u"table.csv"_s);
        QVERIFY(table.open(QIODevice::ReadOnly));
        QVERIFY(table.readAll().contains("more than chance\",\"queue.retries=1\""));
        QCOMPARE(run(u"sweep 好.toml --seeds 1..8 --compare retries=0"_s).status, 2);
    }

    void serveExitsByItsCountOfMistakes()
    {
#ifndef QT_WEBSOCKETS_LIB
        QVERIFY(run(u"serve"_s).error.contains("qt6-websockets-dev"));
#else
        write(u"serve.toml"_s, "expect.mistakes = 0");
        QProcess server;
        startInterruptible(server, u"serve serve.toml --port 0 --record page.jsonl"_s.split(u' '));
        QVERIFY(server.waitForReadyRead());
        const QString port = QRegularExpression(u"1:(\\d+)"_s)
                                 .match(QString::fromUtf8(server.readAll()))
                                 .captured(1);
        QCOMPARE(run(u"serve --port "_s + port).status, 2);

        QWebSocket page(u"http://localhost"_s);
        QSignalSpy frames(&page, &QWebSocket::textMessageReceived);
        page.open(QUrl("ws://127.0.0.1:"_L1 + port));
        QTRY_COMPARE(page.state(), QAbstractSocket::ConnectedState);
        page.sendTextMessage(uR"({"sequence": "1", "cmd": "system.connect"})"_s);
        page.sendTextMessage(
            uR"({"sequence": "2", "cmd": "window.requestInterface", "requestParams":
            {"funcName": "startPreview", "argument": {"cameraIndexCode": "door"}}})"_s);
        QTRY_COMPARE(frames.size(), 2);

        interrupt(server);
        const CommandResult result = finishCommand(server);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.out.contains("Mistakes of a page: 1, expected 0"), result.out.constData());
        const cue::Recording recording = cue::loadRecording(u"page.jsonl"_s);
        QCOMPARE(recording.error + recording.notice, QString());
        QCOMPARE(recording.record.counts().warned, 1);
#endif
    }
};

CUEWATCH_TEST(CommandLineTest)
#include "commandlinetest.moc"
