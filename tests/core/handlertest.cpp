#include "queuefixture.h"

// Rule 18, and the order of signals.
class HandlerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void signalsComeInTheOrderOfTheChanges()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        QStringList order;
        const auto note = [&](const char *name) {
            return [&order, name] { order.append(QLatin1StringView(name)); };
        };
        connect(&queue, &TaskQueue::taskSubmitted, note("submitted"));
        connect(&queue, &TaskQueue::attemptStarted, note("started"));
        connect(&queue, &TaskQueue::attemptEnded, note("attempt"));
        connect(&queue, &TaskQueue::retryScheduled, note("retry"));
        connect(&queue, &TaskQueue::taskEnded, note("ended"));
        connect(&queue, &TaskQueue::idle, note("idle"));
        const auto work = [&] {
            note("work")();
            return QFuture<void>();
        };
        queue.submit(work, {.retry = {.count = 1}}).future().onFailed(note("future"));
        clock.runToEnd();
        QCOMPARE(order.join(u' '),
                 u"submitted started work attempt retry started work attempt future ended idle"_s);
    }

    void workAddedByAFinishedTasksHandlerDelaysIdle()
    {
        QueueFixture f;
        int left = 2;
        connect(&f.queue, &TaskQueue::taskEnded, [&] {
            if (left-- > 0)
                f.addTimed('b');
        });
        f.addTimed('a');
        QCOMPARE(f.startsToEnd(), u"a@0 b@100 b@200"_s);
        QCOMPARE(f.idleCount, 1);
    }

    void aTaskCancelledAsItStartsNeverRuns()
    {
        QueueFixture f;
        connect(&f.queue, &TaskQueue::attemptStarted,
                [&](const auto &e) { f.queue.cancel(e.task); });
        f.add('a');
        f.settle();
        QVERIFY(f.attempts.isEmpty());
        QCOMPARE(f.logged(), u"0 a aborted, 0 a cancelled"_s);
    }

    void workThatSubmitsDoesNotStartItsTaskInside()
    {
        QueueFixture f;
        f.queue.setLimit(2);
        bool startedInside = true;
        f.queue.post([&](const Attempt &) {
            f.add('a');
            startedInside = f.attempts.contains('a');
        });
        f.settle();
        QVERIFY(!startedInside);
        QVERIFY(f.attempts.contains('a'));
    }

    // Every kind of callback counts down, so each run deletes the queue from another one.
    void anyCallbackMayDeleteTheQueue()
    {
        int runs = 0;
        for (bool deleted = true; deleted; ++runs) {
            VirtualClock clock;
            auto *queue = new TaskQueue(clock);
            int countdown = runs;
            const auto tick = [&] {
                if (countdown-- == 0)
                    delete std::exchange(queue, nullptr);
            };
            connect(queue, &TaskQueue::happened, tick);
            connect(queue, &TaskQueue::taskEnded, tick);
            connect(queue, &TaskQueue::idle, tick);
            queue->setBreaker(2, 1s);

            TaskOptions options{.timeout = 1s, .retry = {.count = 1}, .keys = {u"x"_s}};
            options.retry.refuseIf = [&](const Answer &) { return tick(), false; };
            QList<QFuture<void>> futures;
            for (int i = 0; i < 2 && queue; ++i) {
                const auto work = [&, hangs = i == 0](const AbortToken &token) {
                    token.onAbort(tick);
                    tick();
                    auto promise = std::make_shared<QPromise<void>>();
                    if (hangs)
                        clock.callAt(clock.now() + 5s, Phase::Answer, [promise] {});
                    return promise->future();
                };
                futures.append(queue->submit(work, options).future().onFailed(tick));
            }
            clock.runToEnd();
            deleted = !queue;
            countdown = -1;
            delete queue;
            for (const QFuture<void> &future : std::as_const(futures))
                QVERIFY2(future.isFinished(), QByteArray::number(runs).constData());
        }
        QVERIFY(runs > 25);
    }

    void aMillionTasksUseNoMoreStackThanOne()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        int ran = 0;
        QSet<const void *> depths;
        const auto work = [&](const Attempt &attempt) {
            if (++ran % 1000 == 0)
                depths.insert(&attempt);
            attempt.succeed();
        };
        for (int i = 0; i < 1'000'000; ++i)
            queue.post(work);
        clock.runToEnd();
        QCOMPARE(ran, 1'000'000);
        QCOMPARE(depths.size(), 1);
    }

    void aChainOfHandlersThatCancelDoesNotRecurse()
    {
        QueueFixture f;
        int left = 50'000;
        connect(&f.queue, &TaskQueue::idle, [&] {
            if (left-- > 0)
                f.queue.cancel(f.add('a'));
        });
        f.queue.cancel(f.add('a'));
        QCOMPARE(f.idleCount, 50'001);
    }
};

CUEWATCH_TEST(HandlerTest)
#include "handlertest.moc"
