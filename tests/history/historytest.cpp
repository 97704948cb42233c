#include "randomrun.h"
#include "testregistry.h"

#include <cuewatch/playback.h>
#include <cuewatch/queueextension.h>
#include <cuewatch/recording.h>

#include <QSignalSpy>
#include <QTemporaryDir>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

using namespace cue;
using namespace cue::test;

class HistoryTest : public QObject
{
    Q_OBJECT

    static void addEnded(History &history, qint64 number, const QString &text)
    {
        const Time at = 1ms * number;
        const TaskId id(number);
        history.append(TaskSubmitted{at, id, optionsNamed(text)});
        history.append(AttemptStarted{at, id, 1});
        history.append(AttemptEnded{at, id, 1, Outcome::Error, text});
        history.append(TaskEnded{at, id, TaskState::Failed, DropReason::None, text, 1});
    }

private Q_SLOTS:
    void keepsEveryAttemptAndItsLateAnswer()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        History history;
        history.attach(&queue);
        QList<Attempt> attempts;
        const TaskId id = queue.post([&](const Attempt &attempt) { attempts << attempt; },
                                     {.timeout = 100ms, .retry = {.count = 1, .backoff = 50ms}});
        clock.advanceTo(170ms);
        attempts[1].refuse(u"no such camera"_s);
        clock.advanceTo(200ms);
        attempts[0].succeed();
        clock.advance(0ms);

        const RunRecord &run = history.record();
        const RecordedTask &task = *run.find(id);
        QCOMPARE(task.state, TaskState::Failed);
        QCOMPARE(task.endedAt, Time(170ms));
        QCOMPARE(run.error(task), u"no such camera"_s);
        const std::vector<RecordedAttempt> kept = run.attempts(task);
        QCOMPARE(kept.size(), 2U);
        QCOMPARE(kept[0].outcome, Outcome::Timeout);
        QCOMPARE(kept[0].endedAt, Time(100ms));
        QCOMPARE(kept[0].late.value_or(RecordedLateAnswer()).at, Time(200ms));
        QCOMPARE(kept[1].startedAt, Time(150ms));
        QCOMPARE(kept[1].outcome, Outcome::Refused);
        QCOMPARE(run.statistics().attemptP95, std::optional<Time>(100ms));
        QCOMPARE(run.statistics().tasksPerSecond, std::optional(5.0));
        QVERIFY(QueueExtension(queue).retry(task.id, history.recipe(id)).isValid());
        QCOMPARE(run.find(TaskId(2))->copyOf, 1);
    }

    void attachesInMidRunAndOutlivesItsSource()
    {
        VirtualClock clock;
        auto queue = std::make_unique<TaskQueue>(clock);
        const auto hang = [](const Attempt &attempt) { attempt.leaveUnanswered(); };
        const TaskId first = queue->post(hang, {.keys = {u"1"_s}});
        const TaskId second = queue->post(hang, {.keys = {u"1"_s}});
        clock.advance(1s);
        History history;
        history.attach(queue.get());
        QCOMPARE(history.record().find(first)->state, TaskState::Running);
        QCOMPARE(history.record().find(second)->behind, first.number());

        queue.reset();
        const RunRecord &run = history.record();
        QCOMPARE(run.counts().of(TaskState::Cancelled), 2);
        QCOMPARE(run.attempts(*run.find(first)).back().outcome, Outcome::Aborted);
        QVERIFY(!history.source());
    }

    void evictsOnlyEndedTasksAndCountsStayRight()
    {
        for (quint64 seed = 1; seed <= 10; ++seed) {
            RandomRun run(seed);
            History whole;
            whole.attach(&run.queue);
            run.history.setCapacity(5);
            for (int step = 0; step < 150; ++step) {
                run.step();
                const RunRecord &kept = run.history.record();
                QCOMPARE(kept.counts().states, whole.record().counts().states);
                QCOMPARE(kept.counts().retried, whole.record().counts().retried);
                QCOMPARE(kept.counts().unfinished(), run.queue.unfinishedCount());
                QVERIFY(kept.size() <= 5 + kept.counts().unfinished());
                qint64 found = 0;
                for (const RecordedTask &task : whole.record()) {
                    QVERIFY(hasEnded(task.state) || kept.find(task.id));
                    found += kept.find(task.id) != nullptr;
                }
                QCOMPARE(found + kept.evicted().total(), kept.counts().total());
            }
            QVERIFY(run.history.record().evicted().total() > 0);
        }
    }

    void memoryStaysFlatOnceFull()
    {
        History history;
        history.setCapacity(200);
        history.append(TaskSubmitted{{}, TaskId(1), optionsNamed(u"for ever"_s)});
        int number = 1;
        const auto churn = [&](int rounds) {
            while (rounds-- > 0) {
                const QString text = QString::number(++number);
                addEnded(history, number, text);
                history.append(AttemptStarted{1ms * number, TaskId(1), number});
                history.append(
                    AttemptEnded{1ms * number, TaskId(1), number, Outcome::Error, text + u'!'});
                history.append(KeyChanged{1ms * number, text, text});
            }
        };
        churn(12'000);
#if defined(__GLIBC__)
        const auto heap = [] { return qint64(mallinfo2().uordblks + mallinfo2().hblkhd); };
        const qint64 before = heap();
        churn(24'000);
        QVERIFY2(heap() - before < 100'000, qPrintable(QString::number(heap() - before)));
#endif
        const RunRecord &run = history.record();
        QVERIFY(run.placeCount() <= 202 && run.optionsCount() <= 202 && run.textCount() < 800);
        const std::vector<RecordedAttempt> attempts = run.attempts(*run.find(TaskId(1)));
        QCOMPARE(attempts.front().number, 2);
        QCOMPARE(attempts.back().number, number);
    }

    void largeTextsCountAgainstTheCapacity()
    {
        History history;
        history.setCapacity(10'000);
        for (int number = 1; number <= 400; ++number)
            addEnded(history, number, QString::number(number) + QString(50'000, u'x'));
        QVERIFY(history.record().size() < 200);
        QCOMPARE(history.record().counts().total(), 400);
    }

    void playbackShowsEachMomentAsItWas()
    {
        for (quint64 seed = 1; seed <= 25; ++seed) {
            RandomRun run(seed);
            // Each copy is taken just before an instant at which the test acts.
            QList<std::pair<Time, RunRecord>> moments;
            for (int step = 0; step < 40; ++step) {
                run.step();
                moments.emplace_back(run.clock.now(), run.history.record());
                run.clock.advance(1us);
            }
            run.steps(5);
            Playback playback;
            playback.setRecord(run.history.record());
            for (const auto &[time, then] : std::as_const(moments)) {
                if (time > playback.record().endTime())
                    break;
                playback.seek(time);
                QCOMPARE(playback.position(), time);
                QCOMPARE(describeRun(playback.history()->record(), time), describeRun(then, time));
            }
        }
    }

    void theSeriesIsBoundedAndLosesNoFailure()
    {
        History history;
        for (qint64 number = 1; number <= 3000; ++number)
            addEnded(history, number * number, {});
        const LoadSeries &load = history.record().load();
        QVERIFY(load.spans().size() <= LoadSeries::maxSpans);
        QVERIFY(load.start() + load.step() * load.spans().size() > history.record().endTime());
        qint64 failures = 0;
        for (const LoadSeries::Span &span : load.spans())
            failures += span.failures;
        QCOMPARE(failures, 3000);
    }

    void tellsOfChangesToTheWall()
    {
        History history;
        const QSignalSpy keys(&history, &History::keyChanged);
        history.append(LayoutChanged{{}, u"1x2"_s, {u"1"_s, u"2"_s}});
        history.append(KeyChanged{{}, u"1"_s, u"door"_s, u"yard"_s});
        history.append(KeyChanged{{}, u"2"_s, u"till"_s, u"till"_s});
        history.append(LayoutChanged{{}, u"1x1"_s, {u"1"_s}});
        QCOMPARE(keys.size(), 2);
        QCOMPARE(history.conditions().keys.keys(), QStringList(u"1"_s));
        QCOMPARE(history.conditions().keys[u"1"_s].wanted, u"yard"_s);
    }

    void survivesEventsThatMakeNoSense()
    {
        constexpr qint64 huge = std::numeric_limits<qint64>::max();
        const QTemporaryDir folder;
        for (quint64 seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            const auto odd = [&](qint64 usual) {
                return random.next() % 40 != 0
                           ? usual
                           : std::array{huge, -huge - 1, qint64(-1)}[random.next() % 3];
            };
            History history;
            history.setCapacity(qsizetype(seed % 4));
            for (int i = 0; i < 300; ++i) {
                const Time at(odd(random.between(0, 1000)));
                const TaskId id(odd(i / 15 + random.between(-3, 1)));
                const int attempt =
                    int(std::clamp<qint64>(odd(random.between(0, 3)), INT_MIN, INT_MAX));
                const auto outcome = Outcome(random.between(0, 5));
                const std::array<Event, 11> events{
                    TaskSubmitted{at, id, optionsNamed({}), TaskId(odd(1))},
                    TaskSubmitted{at, id},
                    TaskBlocked{at, id, id},
                    AttemptStarted{at, id, attempt},
                    AttemptEnded{at, id, attempt, outcome, u"e"_s},
                    RetryScheduled{at, id, Time(odd(500))},
                    LateAnswer{at, id, attempt, outcome},
                    TaskEnded{at, id, TaskState(random.between(0, 6)), {}, {}, attempt},
                    PartAnswered{at, id, attempt},
                    TaskNoted{at, id, attempt},
                    QueueChanged{at, attempt, false, 1ms * odd(1), BreakerState::Open,
                                 Time(odd(9))}};
                history.append(events[random.next() % events.size()]);
            }
            for (const RunRecord &run : {history.record(), history.record().rewound(500us)}) {
                TaskCounts counted = run.evicted();
                for (const RecordedTask &task : run)
                    counted.add(task);
                QCOMPARE(counted, run.counts());
                QVERIFY(!describeRun(run, run.endTime()).isEmpty());
                QCOMPARE(saveRecording(folder.filePath(u"odd"_s), run, {}), QString());
                QCOMPARE(loadRecording(folder.filePath(u"odd"_s)).error, QString());
            }
        }
    }
};

CUEWATCH_TEST(HistoryTest)
#include "historytest.moc"
