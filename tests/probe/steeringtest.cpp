#include "probe/faultinjector.h"
#include "proberig.h"

#include <cuewatch/blocking.h>
#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/wall.h>

#include <QJsonArray>

namespace cue::test {

class SteeringTest : public QObject
{
    Q_OBJECT

    using Kind = QueueCommand::Kind;
    using HandReply = wire::AnswerCall::Reply;

    struct Shop
    {
        Shop()
        {
            probe.allowControl();
            probe.add(&queue, u"video"_s);
        }
        TaskId post(const TaskOptions &options = {})
        {
            return queue.post(
                [this](const Attempt &attempt) {
                    ++runs;
                    attempt.succeed();
                },
                options);
        }

        int runs = 0;
        Probe probe{u"shop"_s};
        TaskQueue queue;
    };

    ProbeFolder m_folder;

private Q_SLOTS:
    void aWatcherOnlyLooksUntilItIsAllowedMore()
    {
        Probe probe(u"shop"_s);
        TaskQueue queue;
        probe.add(&queue, u"video"_s);
        Watcher watcher;
        for (const wire::Action &action :
             {wire::Action(QueueCommand{Kind::Pause}),
              wire::Action(wire::Fault{.behaviour{.fail = 1}}), wire::Action(wire::AnswerCall()),
              wire::Action(wire::Request::Reset)})
            QVERIFY(watcher.command(action).contains(u"allowControl"));
        QVERIFY(!queue.isPaused());
        QVERIFY(!watcher.attachment.steering().isAllowed);
        probe.allowControl();
        CUEWATCH_AWAIT(watcher.attachment.steering().isAllowed);
    }

    void commandsReachTheQueue()
    {
        Shop shop;
        Watcher watcher;
        QCOMPARE(watcher.command(QueueCommand{Kind::Pause}), QString());
        QStringList order;
        for (const QString &name : {u"a"_s, u"b"_s, u"c"_s}) {
            shop.queue.post([&order, name](const Attempt &attempt) {
                order.append(name);
                attempt.succeed();
            });
        }
        CUEWATCH_AWAIT(watcher.run().size() == 3);
        QCOMPARE(watcher.command(QueueCommand{Kind::Cancel, TaskId(1)}), QString());
        QCOMPARE(watcher.task(1).state, TaskState::Cancelled);
        QVERIFY(!watcher.command(QueueCommand{Kind::Cancel, TaskId(1)}).isEmpty());
        QCOMPARE(watcher.command(QueueCommand{Kind::Retry, TaskId(1)}), QString());
        QCOMPARE(watcher.task(4).copyOf, 1);
        QCOMPARE(watcher.command(QueueCommand{Kind::Jump, TaskId(3)}), QString());
        QCOMPARE(watcher.command(QueueCommand{Kind::Jump, TaskId(4), TaskId(2)}), QString());
        QCOMPARE(
            watcher.command(QueueCommand{.kind = Kind::Limit, .limit = 2, .queue = u"video"_s}),
            QString());
        QCOMPARE(shop.queue.limit(), 2);
        QCOMPARE(watcher.command(QueueCommand{Kind::Resume}), QString());
        CUEWATCH_AWAIT(shop.queue.isIdle());
        QCOMPARE(order.join(QString()), u"cab"_s);
    }

    void aFaultHitsOnlyWhatItChooses()
    {
        Shop shop;
        Watcher watcher;
        watcher.command(wire::Fault{.kind = u"play"_s, .count = 2, .behaviour{.fail = 1}});
        watcher.command(wire::Fault{.subject = u"yard"_s, .behaviour{.answers{Reply::Refuse}}});
        shop.post({.kind = u"close"_s});
        shop.post({.retry{.count = 5}, .kind = u"play"_s});
        shop.post({.retry{.count = 5}, .subjects{u"door"_s, u"yard"_s}});
        CUEWATCH_AWAIT(watcher.task(3).state == TaskState::Failed
                       && hasEnded(watcher.task(2).state));
        QCOMPARE(shop.runs, 2);
        QVERIFY(!watcher.task(1).hasWarning);
        QCOMPARE(watcher.task(2).attempts, 3);
        QCOMPARE(watcher.run().notes(watcher.task(2)).at(0).title, u"Injected fault"_s);
        QCOMPARE(watcher.run().error(watcher.task(3)), u"injected refusal"_s);

        watcher.command(wire::Fault{.subject = u"yard"_s});
        CUEWATCH_AWAIT(watcher.attachment.steering().faults.isEmpty());
    }

    void aDelayedAnswerLandsLate()
    {
        Shop shop;
        Watcher watcher;
        watcher.command(wire::Fault{.behaviour{.latency{.min = 400ms}}});
        shop.post({.timeout = 1ms});
        CUEWATCH_AWAIT(watcher.task(1).hasLateAnswer);
        QCOMPARE(shop.runs, 1);
        const RecordedAttempt attempt = watcher.run().attempts(watcher.task(1)).at(0);
        QVERIFY(attempt.late && attempt.late->at - attempt.startedAt >= 399ms);
    }

    void aHeldAnswerKeepsItsResult()
    {
        Shop shop;
        Watcher watcher;
        watcher.command(wire::Fault{.hold = wire::Hold::Call});
        std::atomic<bool> hasRun = false;
        const QFuture<int> result =
            shop.queue.submit(blocking([&] { return hasRun = true, 42; })).future();
        CUEWATCH_AWAIT(watcher.held().size() == 1);
        const wire::HeldAttempt held = watcher.held().first();
        QCOMPARE(held.task, TaskId(1));
        QVERIFY(!hasRun);

        QCOMPARE(watcher.command(wire::AnswerCall{held.call, HandReply::Hold}), QString());
        CUEWATCH_AWAIT(hasRun && watcher.held().value(0).hold == wire::Hold::Answer);
        QVERIFY(watcher.command(wire::AnswerCall{held.call, HandReply::Fail}).contains(u"has run"));
        QVERIFY(!result.isFinished());
        QCOMPARE(watcher.command(wire::AnswerCall{held.call}), QString());
        CUEWATCH_AWAIT(result.isFinished() && watcher.held().isEmpty());
        QCOMPARE(result.result(), 42);
    }

    void workThatWasGivenUpOnNeverStarts()
    {
        Shop shop;
        Watcher watcher;
        watcher.command(wire::Fault{.behaviour{.hang = 1}});
        const TaskId task = shop.post();
        CUEWATCH_AWAIT(watcher.held().size() == 1);
        shop.queue.cancel(task);
        QCOMPARE(watcher.command(wire::Request::Reset), QString());
        CUEWATCH_AWAIT(watcher.held().isEmpty());
        QCOMPARE(shop.runs, 0);
    }

    void aWallHearsAHeldAnswerLate_data()
    {
        QTest::addColumn<bool>("losesConnection");
        QTest::newRow("and repairs its window") << false;
        QTest::newRow("unless the connection went") << true;
    }

    void aWallHearsAHeldAnswerLate()
    {
        QFETCH(bool, losesConnection);
        RealClock clock;
        SimulatedControl control(clock);
        Gate gate;
        Shop shop;
        Wall wall(shop.queue, gate, control);
        wall.setPolicy([](const WallRequest &request) {
            return TaskOptions{.timeout = request.isPlay() ? 200ms : 0ms};
        });
        gate.open();
        Watcher watcher;
        watcher.command(wire::Fault{.kind = u"play"_s, .hold = wire::Hold::Answer});
        wall.play(u"door"_s, 1);
        wall.close(1);
        CUEWATCH_AWAIT(watcher.task(2).state == TaskState::Succeeded
                       && watcher.held().value(0).isGivenUp);
        if (losesConnection)
            control.dropConnection();
        QCOMPARE(watcher.command(wire::AnswerCall()), QString());
        QCOMPARE(watcher.task(1).hasLateAnswer, !losesConnection);
        if (!losesConnection) {
            CUEWATCH_AWAIT(watcher.task(3).state == TaskState::Succeeded);
            QVERIFY(watcher.run().options(watcher.task(3)).repair);
        }
        QCOMPARE(wall.shown(1), QString());
    }

    void allIsTakenBack_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"the watcher goes", "the watcher freezes", "the probe goes"})
            QTest::newRow(cause) << QString::fromLatin1(cause);
    }

    void allIsTakenBack()
    {
        QFETCH(QString, cause);
        auto probe = std::make_unique<Probe>(u"shop"_s);
        probe->allowControl();
        TaskQueue queue;
        probe->add(&queue, u"video"_s);
        RawWatcher watcher;
        watcher.ask(R"({"command":"limit","limit":2})");
        watcher.ask(R"({"command":"fault","kind":"a","hold":"call"})");
        watcher.ask(R"({"command":"fault","kind":"b","hold":"answer"})");
        int succeeded = 0;
        connect(&queue, &TaskQueue::taskEnded,
                [&](const TaskEnded &end) { succeeded += end.state == TaskState::Succeeded; });
        for (const QString &kind : {u"a"_s, u"b"_s, u"a"_s})
            queue.post(succeedAtOnce, {.kind = kind});
        CUEWATCH_AWAIT(queue.runningCount() == 2);
        watcher.ask(R"({"command":"pause"})");
        QCOMPARE(watcher.ask(R"({"command":"state"})")[u"held"].toArray().size(), 2);

        if (cause == u"the watcher goes") {
            watcher.abort();
        } else if (cause == u"the probe goes") {
            probe.reset();
        } else {
            watcher.write("{\"command\":\"ping\",\"lease_ms\":20}\n");
            QVERIFY(!watcher.next(u"expired"_s).isEmpty());
        }
        CUEWATCH_AWAIT(succeeded == 3);
        QVERIFY(!queue.isPaused());
        QCOMPARE(queue.limit(), 1);
    }

    void aQueueMayGoWhileItsAttemptsAreHeld()
    {
        Probe probe(u"shop"_s);
        probe.allowControl();
        auto queue = std::make_unique<TaskQueue>();
        queue->setLimit(2);
        probe.add(queue.get(), u"video"_s);
        Watcher watcher;
        watcher.command(wire::Fault{.hold = wire::Hold::Call});
        for (int i = 0; i < 2; ++i)
            queue->post([&queue](const Attempt &) { queue.reset(); });
        CUEWATCH_AWAIT(watcher.held().size() == 2);
        QCOMPARE(watcher.command(wire::AnswerCall()), QString());
        CUEWATCH_AWAIT(watcher.held().isEmpty() && watcher.run().counts().unfinished() == 0);
        QVERIFY(!queue);
    }

    void aSourceThatIsNoQueueCanBeSteered()
    {
        struct Server : EventSource
        {
            Clock *clock() const override { return &time; }
            std::vector<Event> snapshot() const override { return {}; }
            mutable RealClock time;
        } server;
        Probe probe(u"shop"_s);
        probe.allowControl();
        probe.add(&server, u"plugin"_s);
        auto *injector = server.findChild<FaultInjector *>();
        int drops = 0;
        injector->servePages({[] { return wire::Pages(); }, [&drops] { ++drops; }, [] {}});

        RawWatcher watcher;
        QVERIFY(!watcher.ask(R"({"command":"disconnect"})").contains(u"error"));
        QCOMPARE(drops, 1);
        watcher.ask(R"({"command":"fault","count":1,"fail":1})");
        QString error;
        const AttemptSource call(1, [&error](const Answer &answer) { error = answer.error; });
        QVERIFY(injector->inject({}, {}, call.attempt(), succeedAtOnce));
        QVERIFY(!injector->inject({}, {}, call.attempt(), succeedAtOnce));
        CUEWATCH_AWAIT(error == u"injected failure");

        Q_EMIT server.happened(KeyChanged{{}, u"1"_s, u"door"_s});
        QCOMPARE(watcher.ask(R"({"command":"state"})")[u"wall"].toObject(),
                 (QJsonObject{{u"1"_s, u"door"_s}}));
    }
};

CUEWATCH_TEST(SteeringTest)

} // namespace cue::test

#include "steeringtest.moc"
