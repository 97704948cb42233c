#include "proberig.h"

#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/wall.h>
#include <cuewatch/why.h>

namespace cue::test {

class WatchTest : public QObject
{
    Q_OBJECT

    ProbeFolder m_folder;

private Q_SLOTS:
    void aLateWatcherSeesThePastAndCountsTheRest()
    {
        Probe probe(u"shop"_s);
        TaskQueue queue;
        probe.add(&queue, u"video"_s);
        queue.post([](const Attempt &attempt) { attempt.fail(u"long ago"_s); });
        for (int i = 0; i < Probe::keptTasks + 1; ++i)
            queue.post(succeedAtOnce);
        queue.post([](const Attempt &attempt) { attempt.fail(u"<b>门口</b>\n"_s); });
        queue.post(neverAnswer);
        CUEWATCH_AWAIT(queue.waitingCount() == 0);
        RawWatcher().ask(R"({"command":"state"})");

        Watcher watcher;
        CUEWATCH_AWAIT(watcher.task(Probe::keptTasks + 4).state == TaskState::Running);
        QCOMPARE(watcher.run().size(), Probe::keptTasks + 1);
        QCOMPARE(watcher.run().counts().of(TaskState::Succeeded), Probe::keptTasks + 1);
        QCOMPARE(watcher.run().counts().of(TaskState::Failed), 2);
        QCOMPARE(watcher.run().error(watcher.task(Probe::keptTasks + 3)), u"<b>门口</b>\n"_s);
        QCOMPARE(watcher.attachment.header().title, u"shop"_s);
        const QDateTime start = watcher.attachment.header().startedAt.value_or(QDateTime());
        QVERIFY(
            qAbs(start.addMSecs(watcher.history.now() / 1ms).secsTo(QDateTime::currentDateTime()))
            < 30);
    }

    void queuesOfSeveralThreadsShareOneRun()
    {
        Probe probe(u"shop"_s);
        TaskQueue onThisThread;
        onThisThread.pause();
        onThisThread.post(succeedAtOnce);
        probe.add(&onThisThread, u"video"_s);

        QThread thread;
        auto *onOtherThread = new TaskQueue;
        onOtherThread->post(neverAnswer, {.keys = {u"a"_s}});
        onOtherThread->post(neverAnswer, {.keys = {u"a"_s}});
        onOtherThread->moveToThread(&thread);
        connect(&thread, &QThread::finished, onOtherThread, &QObject::deleteLater);
        probe.add(onOtherThread, u"video"_s);
        thread.start();
        auto stop = qScopeGuard([&] {
            thread.quit();
            thread.wait();
        });

        Watcher watcher;
        CUEWATCH_AWAIT(watcher.task(2).state == TaskState::Running);
        QCOMPARE(watcher.run().options(watcher.task(1)).queue, u"video"_s);
        QCOMPARE(watcher.run().options(watcher.task(3)).queue, u"video 2"_s);
        QCOMPARE(whyOf(watcher.run(), watcher.task(1), {}).kind, Why::Kind::Pause);
        QCOMPARE(whyOf(watcher.run(), watcher.task(3), {}).behind, TaskId(2));

        thread.quit();
        CUEWATCH_AWAIT(watcher.task(3).state == TaskState::Cancelled);
        QCOMPARE(watcher.task(1).state, TaskState::Queued);
    }

    void wallsThatCameFirstAreShownSideBySide()
    {
        struct Screen
        {
            RealClock clock;
            SimulatedControl control{clock};
            TaskQueue queue;
            Gate gate;
            Wall wall{queue, gate, control, Layout(1, 2)};
        } front, back;
        front.gate.open();
        back.gate.open();
        front.wall.play(u"door"_s, 1);
        back.wall.play(u"yard"_s, 1);
        CUEWATCH_AWAIT(front.queue.isIdle() && back.queue.isIdle());

        Probe probe(u"shop"_s);
        probe.add(&front.queue, u"front"_s);
        probe.add(&back.queue, u"back"_s);
        Watcher watcher;
        const auto &conditions = [&]() -> const Conditions & { return watcher.run().conditions(); };
        CUEWATCH_AWAIT(conditions().keys.size() == 2);
        QCOMPARE(conditions().layout.layout, u"2x2"_s);
        QCOMPARE(conditions().keys[u"1"_s].actual, u"door"_s);
        QCOMPARE(conditions().keys[u"back 1"_s].actual, u"yard"_s);
        QVERIFY(conditions().of(u"back"_s).gate);
    }

    void aProgramReportsItsOwnOperations()
    {
        Probe probe(u"shop"_s);
        Watcher watcher;
        const Operation upload = probe.report({.kind = u"upload"_s});
        upload.start();
        upload.retry(u"busy"_s);
        upload.start();
        upload.succeed();
        upload.fail(u"too late"_s);
        probe.report({.queue = u"mail"_s}).start();

        CUEWATCH_AWAIT(watcher.task(2).state == TaskState::Cancelled);
        QCOMPARE(watcher.task(1).state, TaskState::Succeeded);
        QCOMPARE(watcher.run().attempts(watcher.task(1)).size(), 2U);
        QCOMPARE(watcher.run().attempts(watcher.task(1)).front().error, u"busy"_s);
        QCOMPARE(watcher.run().options(watcher.task(2)).queue, u"mail"_s);
    }

    void theRunOutlastsItsProgramAndGoesOnWithTheNext()
    {
        TaskQueue queue;
        auto probe = std::make_unique<Probe>(u"shop"_s);
        probe->add(&queue, u"video"_s);
        const Operation survivor = probe->report({});
        Watcher watcher;
        CUEWATCH_AWAIT(watcher.run().size() == 1);
        const TaskId hung = queue.post(neverAnswer);
        probe.reset();
        survivor.succeed();
        CUEWATCH_AWAIT(watcher.attachment.status() == Attachment::Status::Ended);
        QCOMPARE(watcher.task(2).state, TaskState::Cancelled);
        QVERIFY(watcher.task(2).hasWarning);
        QVERIFY(Programs::find().programs.isEmpty());

        probe = std::make_unique<Probe>(u"shop"_s);
        probe->add(&queue, u"video"_s);
        probe->allowControl();
        watcher.attach(u"shop"_s);
        CUEWATCH_AWAIT(watcher.run().size() == 3);
        QVERIFY(watcher.task(3).submittedAt >= watcher.task(2).endedAt);
        QCOMPARE(watcher.attachment.send(QueueCommand{.task = TaskId(1)}), 0);
        QCOMPARE(watcher.command(QueueCommand{.task = TaskId(3)}), QString());
        QVERIFY(!queue.state(hung));
    }

    void watchingKeepsNoWorkAlive()
    {
        Probe probe(u"shop"_s);
        probe.allowControl();
        TaskQueue queue;
        probe.add(&queue, u"video"_s);
        const auto token = std::make_shared<int>();
        queue.post([token](const Attempt &attempt) { attempt.succeed(); },
                   {.retry = {.refuseIf = [token](const Answer &) { return false; }}});
        CUEWATCH_AWAIT(queue.isIdle());
        QCOMPARE(token.use_count(), 1);
    }
};

CUEWATCH_TEST(WatchTest)

} // namespace cue::test

#include "watchtest.moc"
