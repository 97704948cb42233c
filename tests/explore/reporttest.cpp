#include "commandline.h"
#include "mistakes.h"
#include "testregistry.h"

#include <cuewatch/exploretest.h>
#include <cuewatch/recording.h>

#include <QTemporaryDir>

using namespace cue;
using namespace Qt::StringLiterals;

// What a user reads when a search fails their test. That test is run in another process.
class ReportTest : public QObject
{
    Q_OBJECT

    QByteArray outputOf(const QString &check, const QString &token = {})
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"CUEWATCH_TEST_CHECK"_s, check);
        environment.insert(u"CUEWATCH_REPLAY"_s, token);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_directory.path());
        process.start(QCoreApplication::applicationFilePath(), {u"ReportTest"_s, u"ghost"_s});
        const test::CommandResult result = test::finishCommand(process);
        return result.status > 0 ? result.out : "it has not failed: " + result.out.left(60);
    }

    QTemporaryDir m_directory;

private Q_SLOTS:
    void ghost()
    {
        const QString check = qEnvironmentVariable("CUEWATCH_TEST_CHECK");
        QTimer outside;
        const auto body = [&](Trial &trial) {
            if (check == u"outside")
                outside.start();
            mistakes::OvertakingClose player(trial, check.isEmpty() || check == u"outside");
            trial.action(u"play"_s, [&] { player.play(u"door"_s); });
            trial.action(u"close"_s, [&] { player.close(); });
            trial.run([&] {
                if (check == u"other")
                    QCOMPARE_LT(trial.control().shown().size(), 1);
                QCOMPARE(trial.control().shown(), QString());
            });
        };
        explore(body, {.kinds = FaultKind::Late, .maxRuns = check == u"random" ? 1 : 1000});
    }

    void failureIsToldRecordedAndReplayed()
    {
        const QByteArray output = outputOf(u"compare"_s);
        QVERIFY2(output.contains("(trial.control().shown()): \"door\""), output);
#ifndef __MINGW32__ // There QtTest has a QTestEventLoop that a program cannot make in advance.
        QVERIFY2(!output.contains("QWARN"), output);
#endif
        QCOMPARE(output.count("Compared values are not the same"), 1);
        QVERIFY2(output.contains("A run with 1 fault fails. All 2 runs with no fault passed."),
                 output);
        QVERIFY2(output.contains("play door in window 1 (called at 0.000 s) succeeds late"),
                 output);
        QVERIFY2(output.contains("the end; window 1 shows door"), output);

        const Recording recording = loadRecording(m_directory.filePath(u"cuewatch-ghost.jsonl"_s));
        QCOMPARE(recording.error, QString());
        QCOMPARE(recording.record.counts().of(TaskState::Succeeded), 4);

        const QString token = QRegularExpression(u"CUEWATCH_REPLAY=(\\S+)"_s)
                                  .match(QString::fromUtf8(output))
                                  .captured(1);
        const QByteArray replay = outputOf(u"compare"_s, token);
        QVERIFY2(replay.contains("One run was replayed") && replay.contains("succeeds late"),
                 replay);
        QVERIFY(outputOf(u"compare"_s, u"ghost:99.1"_s).contains("does not fit"));
    }

    void anyCheckOfQtTestCounts()
    {
        const QByteArray output = outputOf(u"other"_s);
        QVERIFY2(output.contains("A run with 1 fault fails."), output);
    }

    void timerFromOutsideFailsTheTest()
    {
        const QByteArray output = outputOf(u"outside"_s);
        QVERIFY2(output.contains("Timers cannot be started from another thread"), output);
    }

    void randomFailureShowsItsValues()
    {
        const QByteArray output = outputOf(u"random"_s);
        QVERIFY2(output.contains("trial.control().shown() is \"door\", expected \"\""), output);
    }

    void valuesArePrinted()
    {
        QCOMPARE(detail::printed(TaskId(12)), u"#12"_s);
        QCOMPARE(detail::printed(Placement{1, u"door"_s}), u"door in window 1"_s);
        QCOMPARE(detail::printed(TaskState::Failed), u"Failed"_s);
        QVERIFY(detail::printed(Time(1500)).startsWith(u"1500us"));
        QVERIFY(detail::printed(WallContents{{1, u"door"_s}}).contains(u"door"));
    }
};

CUEWATCH_TEST(ReportTest)
#include "reporttest.moc"
