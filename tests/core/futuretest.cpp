#include "queuefixture.h"

namespace {

struct Promises
{
    QFuture<int> next()
    {
        made.push_back(std::make_unique<QPromise<int>>());
        made.back()->start();
        return made.back()->future();
    }
    void keep(size_t index, int value)
    {
        made[index]->addResult(value);
        made[index]->finish();
    }
    void breakWith(size_t index, const std::exception_ptr &exception)
    {
        made[index]->setException(exception);
        made[index]->finish();
    }

    std::vector<std::unique_ptr<QPromise<int>>> made;
};

} // namespace

// Rule 17.
class FutureTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theResultIsThatOfTheAttemptThatWon()
    {
        QueueFixture f;
        Promises promises;
        QList<AbortToken> tokens;
        const Task<int> task = f.queue.submit(
            [&](const AbortToken &token) {
                tokens.append(token);
                return promises.next();
            },
            {.timeout = 1s, .retry = {.count = 1}});
        f.clock.advanceTo(1500ms);
        QVERIFY(tokens[0].isAborted() && !promises.made[0]->isCanceled());
        promises.keep(0, 7);
        promises.keep(1, 8);
        QCOMPARE(task.future().result(), 7);
    }

    void resultsMayBeVoidOrMoveOnly()
    {
        QueueFixture f;
        const Task<void> nothing = f.queue.submit([&f] {
            QPromise<void> promise;
            promise.start();
            promise.finish();
            return f.queue.isIdle() ? QFuture<void>() : promise.future();
        });
        const auto unique = f.queue.submit([value = std::make_unique<int>(3)]() mutable {
            QPromise<std::unique_ptr<int>> promise;
            promise.start();
            promise.addResult(std::move(value));
            promise.finish();
            return promise.future();
        });
        f.settle();
        QCOMPARE(messageOf(nothing.future()), u"finished"_s);
        QCOMPARE(*unique.future().takeResult(), 3);
    }

    void everyWayOfGoingWrongIsAnError()
    {
        QueueFixture f;
        f.queue.setLimit(9);
        Promises promises;
        QList<QFuture<int>> futures;
        for (int i = 0; i < 4; ++i)
            futures.append(f.queue.submit([&] { return promises.next(); }).future());
        futures.append(f.queue.submit([] { return QFuture<int>(); }).future());
        futures.append(
            f.queue.submit([]() -> QFuture<int> { throw std::logic_error("thrown"); }).future());
        f.settle();
        promises.breakWith(0, std::make_exception_ptr(std::range_error("stored")));
        promises.made[1].reset();
        promises.made[2]->future().cancel();
        promises.made[2]->finish();
        promises.made[3]->finish();

        const QString cancelled = u"the work's future was cancelled"_s;
        QStringList messages;
        for (const QFuture<int> &future : std::as_const(futures)) {
            messages.append(messageOf(future));
            QVERIFY(errorOf(future) && errorOf(future)->outcome() == Outcome::Error);
        }
        QCOMPARE(messages, (QStringList{u"stored"_s, cancelled, cancelled,
                                        u"the work's future finished without a result"_s, cancelled,
                                        u"thrown"_s}));
        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                 std::rethrow_exception(errorOf(futures[0])->cause()));
    }

    void aRefusalIsNotRetried()
    {
        QueueFixture f;
        Promises promises;
        const auto task = f.queue.submit([&] { return promises.next(); }, {.retry = {.count = 5}});
        f.settle();
        promises.breakWith(0, std::make_exception_ptr(Refusal(u"密码错误"_s)));
        QCOMPARE(messageOf(task.future()), u"密码错误"_s);
        QCOMPARE(errorOf(task.future())->outcome(), Outcome::Refused);
    }

    void futuresTellWhichEndItWas()
    {
        QueueFixture f;
        f.queue.pause();
        const auto work = [] { return QFuture<int>(); };
        const auto expired = f.queue.submit(work, {.timeToLive = 1s});
        const auto cleared = f.queue.submit(work);
        f.clock.runToEnd();
        f.queue.clear();
        QCOMPARE(errorOf(expired.future())->state(), TaskState::Dropped);
        QCOMPARE(errorOf(expired.future())->reason(), DropReason::Expired);
        QCOMPARE(errorOf(cleared.future())->state(), TaskState::Cancelled);
    }

    void destructionSettlesEverythingAndOutlivesWorkInFlight()
    {
        VirtualClock clock;
        Promises promises;
        auto queue = std::make_unique<TaskQueue>(clock);
        bool aborted = false;
        const auto work = [&](const AbortToken &token) {
            token.onAbort([&] { aborted = true; });
            return promises.next();
        };
        const auto running = queue->submit(work, {.timeout = 1s});
        const auto queued = queue->submit(work);
        QFuture<int> submittedMeanwhile;
        queued.future().onFailed([&, dying = queue.get()](const TaskError &) {
            submittedMeanwhile = dying->submit(work).future();
            return 0;
        });
        const QFuture<void> idle = queue->whenIdle();
        clock.advance(0ms);
        queue.reset();

        QVERIFY(aborted);
        QVERIFY(idle.isFinished());
        QCOMPARE(messageOf(running.future()), u"cancelled"_s);
        QCOMPARE(messageOf(submittedMeanwhile), u"cancelled"_s);
        promises.keep(0, 1);
        QVERIFY(!clock.nextDue());
    }

    void aHandleRetriesItsEndedTask()
    {
        QueueFixture f;
        Promises promises;
        const Task<int> first = f.queue.submit([&] { return promises.next(); });
        QVERIFY(f.queue.retry(first).id() == first.id());
        f.queue.cancel(first.id());
        const Task<int> second = f.queue.retry(first);
        f.settle();
        promises.keep(0, 4);
        QCOMPARE(second.future().result(), 4);
        QCOMPARE(messageOf(first.future()), u"cancelled"_s);
    }
};

CUEWATCH_TEST(FutureTest)
#include "futuretest.moc"
