#include "chromium.h"
#include "commandline.h"
#include "testregistry.h"

#include <cuewatch/recording.h>

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTemporaryDir>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// Runs the Playwright tests in playwright/ once, and checks what the fixture has said of them.
class FixtureTest : public QObject
{
    Q_OBJECT

    void collect(const QJsonValue &suite)
    {
        for (const QJsonValue inner : suite["suites"_L1].toArray())
            collect(inner);
        for (const QJsonValue spec : suite["specs"_L1].toArray()) {
            m_results.insert(suite["title"_L1].toString() + ": "_L1 + spec["title"_L1].toString(),
                             spec["tests"_L1][0]["results"_L1][0]);
        }
    }

    static QString errorsOf(const QJsonValue &result)
    {
        QStringList errors;
        for (const QJsonValue error : result["errors"_L1].toArray())
            errors += error["message"_L1].toString().section(u"\n\n"_s, 0, 0);
        return errors.join(u'\n');
    }

    static QJsonValue attachment(const QJsonValue &result, QLatin1StringView name)
    {
        for (QJsonValue each : result["attachments"_L1].toArray()) {
            if (each["name"_L1] == name)
                return each;
        }
        return {};
    }

    QTemporaryDir m_folder;
    QMap<QString, QJsonValue> m_results; ///< By the titles of the test's group and of the test.
    int m_status = -1;

private Q_SLOTS:
    void initTestCase()
    {
        const QString node = QStandardPaths::findExecutable(u"node"_s);
        const QString tests = sourcePath(u"tests/standin/playwright"_s);
        const QString runner = tests + "/node_modules/@playwright/test/cli.js"_L1;
        if (node.isEmpty())
            QSKIP("There is no Node.js on PATH.");
        if (findChromium().isEmpty())
            QSKIP("There is no Chromium on PATH.");
        if (!QFileInfo::exists(runner))
            QSKIP("Playwright is missing. With Node.js 20 or later, scripts/test installs it.");

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"CUEWATCH_CLI"_s, commandLinePath());
        environment.insert(u"CUEWATCH_CHROMIUM"_s, findChromium());
        environment.insert(u"CUEWATCH_PROBE_DIR"_s, m_folder.path());
        QProcess playwright;
        playwright.setProcessEnvironment(environment);
        playwright.setWorkingDirectory(tests);
        playwright.start(node, {runner, u"test"_s, u"--reporter=json"_s, u"--output"_s,
                                m_folder.filePath(u"results"_s)});
        QVERIFY(playwright.waitForFinished(280'000));
        m_status = playwright.exitCode();
        const QByteArray output = playwright.readAllStandardOutput();
        collect(QJsonDocument::fromJson(output).object());
        QVERIFY2(!m_results.isEmpty(), (output + playwright.readAllStandardError()).constData());
    }

    void everyTestEndsAsItDeclares()
    {
        QString failures;
        QSet<int> workers;
        for (auto result = m_results.cbegin(); result != m_results.cend(); ++result) {
            workers.insert((*result)["parallelIndex"_L1].toInt());
            if ((*result)["status"_L1] != "passed"_L1)
                failures += result.key() + u'\n' + errorsOf(*result) + u'\n';
        }
        QVERIFY2(m_status == 0, qUtf8Printable(failures));
        QCOMPARE(m_results.size(), 25);
        QVERIFY(workers.size() > 1);
    }

    void failuresSayWhy_data()
    {
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *test, const char *reason) {
            QTest::newRow(test) << QString::fromLatin1(reason);
        };
        row("failed init: the naive queue", "A start before init");
        row("failed createWnd: the naive queue", "the door plays");
        row("failed start: the naive queue", "the door plays");
        row("late start: the naive queue", "A wrong camera");
        row("late stop: the naive queue", "A video ended by a late stop");
        row("dropped connection: the naive queue", "the door plays");
        row("steering.spec.js: a start that lands after the test's last line is judged",
            "A ghost video");
        row("steering.spec.js: a fault that affects no call fails the test", "affected no call");
    }
    void failuresSayWhy()
    {
        QFETCH(QString, reason);
        const QJsonValue result = m_results.value(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(errorsOf(result).contains(reason), qUtf8Printable(errorsOf(result)));

        const QString report = attachment(result, "cuewatch-report"_L1)["body"_L1].toString();
        QVERIFY(QByteArray::fromBase64(report.toLatin1()).contains("The wall at the end"));
        const Recording loaded =
            loadRecording(attachment(result, "cuewatch-recording"_L1)["path"_L1].toString());
        QCOMPARE(loaded.error + loaded.notice, QString());
        // It holds the calls of this test, and of no earlier one of the same worker.
        int creations = 0;
        for (const RecordedTask &task : loaded.record)
            creations += loaded.record.options(task).kind == "createWnd"_L1 ? 1 : 0;
        QCOMPARE(creations, 1);
    }
};

CUEWATCH_TEST(FixtureTest)
#include "fixturetest.moc"
