#include "randomrun.h"
#include "testfiles.h"
#include "testregistry.h"

#include <cuewatch/report.h>
#include <cuewatch/summary.h>

using namespace cue;
using namespace cue::test;

class ReportTest : public QObject
{
    Q_OBJECT

    const RunRecord m_ghost =
        loadRecording(sourcePath(u"tests/history/fixtures/ghost.jsonl"_s)).record;

    static void submit(History &history, Time at, int task, const TaskOptions &options)
    {
        history.append(TaskSubmitted{at, TaskId(task), std::make_shared<TaskOptions>(options)});
    }

    static Tally tallyOf(const History &history, const QString &camera)
    {
        const QList<Tally> cameras = Summary(history.record()).cameras;
        const auto found = std::ranges::find(cameras, camera, &Tally::name);
        return found == cameras.end() ? Tally() : *found;
    }

private Q_SLOTS:
    void theSummaryCountsEarlierAttemptsAndTheTimeWithoutVideo()
    {
        const Summary summary(m_ghost);
        QCOMPARE(summary.cameras.size(), 1);
        const Tally &door = summary.cameras.first();
        QCOMPARE(std::tuple(door.tasks, door.failedTasks, door.failedAttempts),
                 std::tuple(3, 0, 3));
        QCOMPARE(std::tuple(door.firstFailure, door.lastFailure), std::tuple(1s, 2s));
        QCOMPARE(door.attemptP95, std::optional<Time>(1s));
        QCOMPARE(door.notShowing, 2s);
        QCOMPARE(summary.kinds.first().name, u"play"_s);
        const Tally &error = summary.errors.first();
        QCOMPARE(std::tuple(error.name, error.tasks, error.failedAttempts),
                 std::tuple(u"timed out"_s, 1, 2));
    }

    void aCameraThatTwoWindowsLackIsCountedOnceUpToTheEnd()
    {
        History history;
        history.append(KeyChanged{1s, u"1"_s, {}, u"yard"_s});
        history.append(KeyChanged{2s, u"2"_s, u"door"_s, u"yard"_s});
        history.append(KeyChanged{5s, u"1"_s, u"yard"_s, u"yard"_s});
        history.append(QueueChanged{7s});
        QCOMPARE(Summary(history.record()).cameras.value(0).notShowing, 6s);
    }

    void aRefusedCameraIsAbsentUntilItShowsOrIsGivenUp()
    {
        const QString dead = u"dead"_s;
        const auto absenceIf = [&](const std::function<void(History &)> &atTenSeconds) {
            History history;
            submit(history, 0s, 1, {.keys = {u"1"_s}, .kind = u"play"_s, .subjects = {dead}});
            history.append(KeyChanged{0s, u"1"_s, {}, dead});
            history.append(KeyChanged{1s, u"1"_s});
            history.append(TaskEnded{1s, TaskId(1), TaskState::Failed});
            atTenSeconds(history);
            history.append(QueueChanged{60s});
            return tallyOf(history, dead).notShowing;
        };
        const auto absenceAfter = [&](const TaskOptions &task) {
            return absenceIf([&](History &history) { submit(history, 10s, 2, task); });
        };
        QCOMPARE(absenceAfter({.keys = {u"2"_s}, .kind = u"close"_s}), 60s);
        QCOMPARE(absenceAfter({.keys = {u"1"_s}, .kind = u"close"_s}), 10s);
        QCOMPARE(absenceAfter({.kind = u"close"_s, .subjects = {dead}}), 10s);
        QCOMPARE(absenceAfter({.keys = {u"1"_s}, .kind = u"play"_s, .subjects = {u"ok"_s}}), 10s);
        QCOMPARE(absenceIf([&](History &history) {
                     history.append(KeyChanged{10s, u"2"_s, dead, dead});
                 }),
                 10s);
    }

    void aFailedCloseOfABatchCountsOnlyForItsCamera()
    {
        History history;
        history.append(KeyChanged{0s, u"2"_s, u"z"_s, u"z"_s});
        history.append(KeyChanged{0s, u"3"_s, u"a"_s, u"a"_s});
        history.append(KeyChanged{0s, u"1"_s});
        submit(history, 1s, 1,
               {.keys = {u"1"_s, u"2"_s, u"3"_s},
                .kind = u"close_batch"_s,
                .subjects = {u"a"_s, u"z"_s}});
        const TaskId task(1);
        history.append(AttemptStarted{1s, task, 1});
        history.append(KeyChanged{2s, u"3"_s});
        for (const QString &key : {u"1"_s, u"3"_s})
            history.append(PartAnswered{2s, task, 1, key, Outcome::Ok});
        history.append(AttemptEnded{4s, task, 1, Outcome::Timeout});
        history.append(AttemptStarted{4s, task, 2});
        history.append(PartAnswered{5s, task, 2, u"2"_s, Outcome::Error});
        history.append(AttemptEnded{5s, task, 2, Outcome::Error});
        history.append(TaskEnded{5s, task, TaskState::Failed});

        const Tally a = tallyOf(history, u"a"_s);
        const Tally z = tallyOf(history, u"z"_s);
        QCOMPARE(std::tuple(a.tasks, a.failedTasks, a.failedAttempts), std::tuple(1, 0, 0));
        QCOMPARE(a.attemptP95, std::optional<Time>(1s));
        QCOMPARE(std::tuple(z.tasks, z.failedTasks, z.failedAttempts), std::tuple(1, 1, 2));
    }

    void aRefusalSaysSoOnce()
    {
        QCOMPARE(Wording::failure(Outcome::Refused, u"the call was refused"_s),
                 u"the call was refused"_s);
        QCOMPARE(Wording::failure(Outcome::Refused, u"no video"_s), u"refused: no video"_s);
    }

    void theStoryOfAGhostRunsFromThePlayToTheRepair()
    {
        const QString report = markdownReport(
            m_ghost, {{u"Ghost"_s, 1}, ReportFacts::Verdict::Failed, {u"wall: expected {}"_s}});
        QVERIFY(report.startsWith(u"# Ghost\n\n**Failed.**\n\n- wall: expected {}\n"));
        QVERIFY(report.contains(u"| door | 3 | 0 | 3 | 1.000 s | 2.000 s | 1.0 s | 2.0 s |"));
        QCOMPARE(report.count(u"## The story of"), 1);
        qsizetype place = 0;
        for (const auto *line : {u"## The story of #1 play door", u"attempt 1 failed (timed out)",
                                 u"#2 close door: succeeded", u"**Ghost: window 1",
                                 u"#3 repair: close door: succeeded"}) {
            place = report.indexOf(line, place);
            QVERIFY2(place > 0, qPrintable(report));
        }
        QVERIFY(markdownReport(m_ghost, {}, {TaskId(2)}).contains(u"story of #2 close door"));
    }

    void aLongRunGivesAShortReportAndItsTextStaysText()
    {
        History history;
        for (int i = 1; i <= 300; ++i) {
            const TaskOptions options{.subjects = {u"a|b <i>*%1*\n[x](y)"_s.arg(i)}};
            history.append(TaskSubmitted{0s, TaskId(i), std::make_shared<TaskOptions>(options)});
            for (int attempt = 1; attempt <= 20; ++attempt) {
                history.append(AttemptStarted{0s, TaskId(i), attempt});
                history.append(
                    AttemptEnded{0s, TaskId(i), attempt, Outcome::Error,
                                 QString::number(i) + QString(attempt == 1 ? 5000 : 0, u'e')});
            }
            history.append(TaskEnded{0s, TaskId(i), TaskState::Failed});
        }
        const QString report = markdownReport(history.record(), {});
        QVERIFY(report.count(u'\n') < 150 && report.size() < 15'000);
        QVERIFY(report.contains(uR"(| a\|b \<i\>\*1\* \[x\](y) | 1 | 1 | 20 |)"));
        QVERIFY(report.contains(u"And 290 more."));
        QCOMPARE(report.count(u"## The story of"), 5);
    }
};

CUEWATCH_TEST(ReportTest)
#include "reporttest.moc"
