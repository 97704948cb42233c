#include "queuefixture.h"

namespace {

struct EventCollector final : EventObserver
{
    void observe(const Event &event) override { events.push_back(event); }

    std::vector<Event> events;
};

void runOneTask(VirtualClock &clock, TaskQueue &queue)
{
    queue.post([](const Attempt &attempt) { attempt.succeed(); });
    clock.runToEnd();
}

} // namespace

class ObserverTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachHearsOnlyItsKinds()
    {
        VirtualClock clock;
        EventCollector ends;
        EventCollector all;
        TaskQueue queue(clock);
        queue.addObserver(&ends, EventKinds::of<TaskEnded>());
        QVERIFY(queue.wantedEvents().has<TaskEnded>());
        QVERIFY(!queue.wantedEvents().has<TaskSubmitted>());
        queue.addObserver(&all);
        runOneTask(clock, queue);
        QCOMPARE(all.events.size(), 4);
        QCOMPARE(ends.events.size(), 1);
        QVERIFY(std::holds_alternative<TaskEnded>(ends.events[0]));
    }

    void addingAgainChangesTheKinds()
    {
        VirtualClock clock;
        EventCollector collector;
        TaskQueue queue(clock);
        queue.addObserver(&collector, EventKinds::of<TaskEnded>());
        queue.addObserver(&collector, EventKinds::of<TaskSubmitted, KeyChanged>());
        runOneTask(clock, queue);
        queue.removeObserver(&collector);
        runOneTask(clock, queue);
        QCOMPARE(collector.events.size(), 1);
        QVERIFY(std::holds_alternative<TaskSubmitted>(collector.events[0]));
    }

    void aSignalsReceiverWantsEveryKind()
    {
        TaskQueue queue;
        connect(&queue, &TaskQueue::idle, [] {});
        QVERIFY(!queue.wantedEvents().has<KeyChanged>());
        connect(&queue, &TaskQueue::happened, [] {});
        QVERIFY(queue.wantedEvents().has<KeyChanged>());
    }

    // The pool's places are found by a hash, and kinds that met in one would each get a copy.
    void likeTasksShareTheirOptionsHoweverTheyAreMixed()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        QSet<const TaskOptions *> distinct;
        connect(&queue, &TaskQueue::taskSubmitted,
                [&](const TaskSubmitted &e) { distinct.insert(e.options.get()); });
        constexpr int cameras = 200;
        for (int i = 0; i < 20 * cameras; ++i)
            queue.post([](const Attempt &) {}, {.subjects = {QString::number(i % cameras)}});
        QVERIFY(distinct.size() <= cameras + 1);
    }
};

CUEWATCH_TEST(ObserverTest)
#include "observertest.moc"
