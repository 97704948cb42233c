#include "queuefixture.h"

#include <cuewatch/queueextension.h>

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
        QVERIFY(QueueExtension(queue).wantedEvents().has<TaskEnded>());
        QVERIFY(!QueueExtension(queue).wantedEvents().has<TaskSubmitted>());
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
        QVERIFY(!QueueExtension(queue).wantedEvents().has<KeyChanged>());
        connect(&queue, &TaskQueue::happened, [] {});
        QVERIFY(QueueExtension(queue).wantedEvents().has<KeyChanged>());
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

    // A history finds options by their hash, and would compare each with all that share one.
    void everyOptionCountsInTheHash()
    {
        const QList<TaskOptions> all{{},
                                     {.timeout = 1s},
                                     {.retry = {.count = 1}},
                                     {.retry = {.backoff = 1s}},
                                     {.retry = {.backoffFactor = 3}},
                                     {.retry = {.backoffMax = 1s}},
                                     {.retry = {.jitter = 0.5}},
                                     {.retry = {.position = RetryPosition::Back}},
                                     {.retry = {.refuseIf = [](const Answer &) { return true; }}},
                                     {.retry = {.refuseIf = [](const Answer &) { return true; }}},
                                     {.timeToLive = 1s},
                                     {.priority = 1},
                                     {.keys = {u"a"_s}},
                                     {.deadline = 1s},
                                     {.group = u"a"_s},
                                     {.cancelsWork = true},
                                     {.repair = true},
                                     {.yields = true},
                                     {.name = u"a"_s},
                                     {.kind = u"a"_s},
                                     {.subjects = {u"a"_s}}};
        QSet<size_t> hashes;
        for (const TaskOptions &options : all) {
            QCOMPARE(TaskOptions(options).hash(), options.hash());
            hashes.insert(options.hash());
        }
        QCOMPARE(hashes.size(), all.size());
    }
};

CUEWATCH_TEST(ObserverTest)
#include "observertest.moc"
