#include "queuefixture.h"

#include <cuewatch/random.h>

#include <set>

// The rules with thousands of tasks. Each test holds the queue against plain containers.
class CrowdTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("spread");
        QTest::newRow("all alike") << 0;
        QTest::newRow("a few values") << 5;
        QTest::newRow("all different") << 1'000'000;
    }

    void tasksStartByPriorityAmidCancels()
    {
        QFETCH_GLOBAL(int, spread);
        VirtualClock clock;
        TaskQueue queue(clock);
        Random random(1);
        std::set<std::pair<int, TaskId>> line;
        std::vector<std::pair<int, TaskId>> all;
        Attempt running;
        TaskId started;
        connect(&queue, &TaskQueue::attemptStarted, [&](const auto &e) { started = e.task; });
        for (int round = 0; round < 20; ++round) {
            for (int i = 0; i < 1000; ++i) {
                const auto priority = int(random.between(0, spread));
                const auto work = [&](const Attempt &attempt) { running = attempt; };
                line.insert(all.emplace_back(-priority, queue.post(work, {.priority = priority})));
            }
            for (int i = 0; i < 400; ++i) {
                const auto &task = all[size_t(random.between(0, std::ssize(all) - 1))];
                QCOMPARE(queue.cancel(task.second), line.erase(task) == 1);
            }
            for (int i = 0; !line.empty() && (i < 500 || round == 19); ++i) {
                clock.advance(0ms);
                QVERIFY(started == line.extract(line.begin()).value().second);
                running.succeed();
            }
        }
        QVERIFY(queue.isIdle());
    }

    void tasksExpireInOrderAmidTouches()
    {
        QFETCH_GLOBAL(int, spread);
        VirtualClock clock;
        TaskQueue queue(clock);
        queue.pause();
        Random random(2);
        std::map<TaskId, Time> due;
        std::vector<std::pair<TaskId, Time>> lives;
        int wrong = 0;
        connect(&queue, &TaskQueue::taskEnded,
                [&](const TaskEnded &e) { wrong += due.extract(e.task).mapped() != e.at; });
        for (int i = 0; i < 20'000; ++i) {
            const std::chrono::milliseconds life(3000 + random.between(0, spread));
            const TaskId id = queue.post([](const Attempt &) {}, {.timeToLive = life});
            due[id] = clock.now() + life;
            lives.emplace_back(id, life);
            const auto &[other, itsLife] = lives[size_t(random.between(0, i))];
            if (queue.touch(other))
                due[other] = clock.now() + itsLife;
            clock.advance(1ms);
        }
        clock.runToEnd();
        QCOMPARE(wrong, 0);
        QVERIFY(due.empty());
    }

    void aKeyIsHeldWhileAnyOfItsTasksIsUnfinished()
    {
        QFETCH_GLOBAL(int, spread);
        VirtualClock clock;
        TaskQueue queue(clock);
        Random random(3);
        std::multiset<QString> held;
        std::vector<std::pair<TaskId, QString>> all;
        for (int i = 0; i < 20'000; ++i) {
            const QString key = QString::number(random.between(0, spread));
            all.emplace_back(queue.post([](const Attempt &) {}, {.keys = {key}}), key);
            held.insert(key);
            const auto &[other, itsKey] = all[size_t(random.between(0, i))];
            if (queue.cancel(other))
                held.erase(held.find(itsKey));
        }
        for (const auto &[id, key] : all)
            QCOMPARE(queue.isKeyHeld(key), held.contains(key));
    }
};

CUEWATCH_TEST(CrowdTest)
#include "crowdtest.moc"
