#include "monitorrig.h"
#include "testfiles.h"
#include "testregistry.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPromise>
#include <QTemporaryDir>
#include <QToolButton>

using namespace cue;
using namespace cue::test;

class CommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cancelsAndRetriesASelection()
    {
        MonitorRig rig;
        rig.post(4);
        QVERIFY(!rig.actions.cancel->isEnabled());
        rig.click(1);
        rig.click(3, Qt::ShiftModifier);
        rig.click(2, Qt::ControlModifier);
        QCOMPARE(rig.selected(), QList<qint64>({2, 4}));
        QVERIFY(!rig.actions.retry->isEnabled());
        rig.press(Qt::Key_Delete);
        QCOMPARE(rig.column(TaskColumn::State), u"Running|Cancelled|Queued|Cancelled"_s);
        QVERIFY(!rig.actions.cancel->isEnabled());

        rig.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(rig.column(TaskColumn::Number), u"1|2|3|4|5|6"_s);
        rig.click(5);
        rig.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(rig.monitor.currentTask().number(), 4);
        rig.press(Qt::Key_Delete, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rig.queue.unfinishedCount(), 1);
        QVERIFY(!rig.actions.clear->isEnabled());
    }

    void jumpsInTheOrderShown()
    {
        MonitorRig rig;
        QList<qint64> started;
        connect(&rig.queue, &TaskQueue::attemptStarted, this,
                [&](const AttemptStarted &event) { started << event.task.number(); });
        rig.post(6);
        rig.click(4);
        rig.press(Qt::Key_Down, Qt::ShiftModifier);
        rig.press(Qt::Key_J, Qt::ControlModifier);
        rig.click(3);
        QVERIFY(!rig.actions.jumpBefore->isEnabled());
        rig.click(1, Qt::ControlModifier);
        rig.press(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        while (!rig.queue.isIdle()) {
            rig.attempts.last().succeed();
            rig.pass();
        }
        QCOMPARE(started, QList<qint64>({1, 5, 6, 4, 2, 3}));
    }

    void touchesFromTheContextMenu()
    {
        MonitorRig rig;
        rig.queue.pause();
        rig.post(2, {.timeToLive = 1s});
        rig.pass(900ms);
        rig.click(1);
        QContextMenuEvent request(QContextMenuEvent::Mouse, {20, 30}, {20, 30});
        QCoreApplication::sendEvent(rig.table->viewport(), &request);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(rig.actions.touch).center());
        rig.pass(200ms);
        QCOMPARE(rig.column(TaskColumn::Why), u"expired while queued|the queue is paused"_s);
    }

    void theBannerOffersTheNextAction()
    {
        MonitorRig rig;
        const auto *banner = rig.part<BannerWidget>("queueBanner");
        const auto clickBanner = [&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QTest::mouseClick(banner->findChildren<QToolButton *>().constLast(), Qt::LeftButton);
            rig.pass();
        };
        Gate gate(rig.clock);
        gate.setInit([&](const Attempt &attempt) { rig.attempts << attempt; });
        rig.queue.setGate(&gate);
        gate.open();
        rig.post(4);
        QCOMPARE(banner->text(), u"Initialising (attempt 1 of 3). 4 tasks are waiting."_s);
        rig.attempts.last().fail(u"<b>no plugin</b>"_s);
        rig.pass(1s);
        QCOMPARE(
            banner->text(),
            u"Init failed on attempt 1 of 3: <b>no plugin</b>. Next attempt in 2.0 s. 4 tasks are waiting."_s);
        rig.pass(1min);
        QCOMPARE(banner->severity(), BannerWidget::Severity::Error);
        clickBanner();
        QCOMPARE(gate.state(), GateState::Opening);
        rig.attempts.last().succeed();
        rig.pass();
        QVERIFY(banner->isHidden());

        rig.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(rig.queue.isPaused() && banner->isVisible());
        clickBanner();
        QVERIFY(!rig.queue.isPaused() && banner->isHidden() && !rig.actions.pause->isChecked());
    }

    void theBannerSaysWhoseBreakerIsOpen()
    {
        MonitorRig rig;
        const auto *banner = rig.part<BannerWidget>("queueBanner");
        rig.queue.setBreaker(1, 5s);
        rig.post(2, {.group = u"nvr"_s});
        rig.attempts.last().fail();
        rig.pass(1s);
        QVERIFY2(banner->text().contains(u"breaker of nvr. Next trial in 4.0 s."_s),
                 qPrintable(banner->text()));
        rig.post(1);
        rig.attempts.last().fail();
        rig.pass();
        QVERIFY(banner->text().contains(u"no task without a group"_s));
    }

    void commandsGoThroughTheProgramsOwn()
    {
        struct Journal : TaskCommands
        {
            void cancel(TaskId id) override { cancelled << id; }
            QList<TaskId> cancelled;
        } journal;
        MonitorRig rig;
        History history;
        history.attach(&rig.queue);
        rig.monitor.setHistory(&history);
        rig.post(2);
        rig.click(1);
        for (const QAction *action :
             {rig.actions.cancel, rig.actions.jump, rig.actions.pause, rig.actions.clear})
            QVERIFY(!action->isEnabled());

        rig.monitor.setHistory(&history, &journal);
        rig.press(Qt::Key_Delete);
        QCOMPARE(journal.cancelled, QList{rig.ids[1]});
        QCOMPARE(rig.queue.unfinishedCount(), 2);
    }

    void aHugeSelectionIsCommandedWhole()
    {
        MonitorRig rig;
        rig.post(20'000);
        rig.press(Qt::Key_A, Qt::ControlModifier);
        rig.click(19'999, Qt::ControlModifier);
        rig.press(Qt::Key_Delete);
        QTRY_COMPARE_WITH_TIMEOUT(rig.queue.unfinishedCount(), 1, 60'000);
        QVERIFY(rig.queue.state(rig.ids.last()));
    }

    void aHugeBacklogIsClearedOfAllButTheRunning()
    {
        MonitorRig rig;
        rig.queue.setLimit(2);
        rig.post(20'003);
        rig.clock.advance(0ms);
        rig.actions.clear->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(rig.queue.unfinishedCount(), 2, 60'000);
        QCOMPARE(rig.queue.runningCount(), 2);
    }

    void copiesAndExportsWhatIsShown()
    {
        MonitorRig rig;
        rig.post(1, {.name = u"=door"_s});
        rig.post(1, {.name = u"till"_s});
        rig.monitor.setKeysTitle(u"Window"_s);
        rig.click(0);
        rig.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 u"#\tTask\tWindow\tState\tAttempt\tWhy\n1\t'=door\t\tRunning\t1/1\t\n"_s);

        const QTemporaryDir folder;
        rig.monitor.setFilterText(u"till"_s);
        QCOMPARE(rig.monitor.exportCsv(folder.filePath(u"rows"_s)).result(), QString());
        const QByteArray csv = contentsOf(folder.filePath(u"rows"_s));
        QVERIFY(csv.contains("till") && !csv.contains("door"));
        rig.monitor.exportTrace(folder.filePath(u"missing/trace"_s));
        const auto *banner = rig.part<BannerWidget>("workBanner");
        QTRY_VERIFY(banner->text().startsWith(u"Cannot write"_s));
        QVERIFY(banner->isVisible());
    }

    void anExportSaysWhatWasEvicted()
    {
        MonitorRig rig;
        rig.monitor.history()->setCapacity(2);
        rig.queue.pause();
        rig.post(5);
        rig.queue.clear();
        const QTemporaryDir folder;
        rig.monitor.exportCsv(folder.filePath(u"rows.csv"_s));
        QTRY_VERIFY(rig.part<BannerWidget>("workBanner")->text().endsWith(u"3 of 5."_s));
    }

    void anExportWaitsForASlowFilter()
    {
        MonitorRig rig;
        rig.post(1, {.name = u"door"_s});
        rig.post(1, {.name = u"till"_s});
        rig.table->tasks()->setCostLimit(0);
        rig.monitor.setFilterText(u"till"_s);
        const QTemporaryDir folder;
        QCOMPARE(rig.monitor.exportCsv(folder.filePath(u"rows"_s)).result(), QString());
        const QByteArray csv = contentsOf(folder.filePath(u"rows"_s));
        QVERIFY(csv.contains("till") && !csv.contains("door"));
    }

    void watchingKeepsNoResult()
    {
        MonitorRig rig;
        std::weak_ptr<int> result;
        rig.queue.submit([&result] {
            const auto value = std::make_shared<int>(1);
            result = value;
            QPromise<std::shared_ptr<int>> promise;
            promise.start();
            promise.addResult(value);
            promise.finish();
            return promise.future();
        });
        const auto hasEnded = [&rig] {
            rig.pass();
            return rig.column(TaskColumn::State) == u"Succeeded";
        };
        QTRY_VERIFY(hasEnded());
        QTRY_VERIFY(result.expired());
        rig.click(0);
        QVERIFY(rig.actions.retry->isEnabled());
    }

    void outlivesItsQueueAndItsHistory()
    {
        MonitorRig rig;
        auto queue = std::make_unique<TaskQueue>();
        queue->post([](const Attempt &) {});
        rig.monitor.setQueue(queue.get());
        rig.click(0);
        queue.reset();
        QTRY_COMPARE(rig.column(TaskColumn::State), u"Cancelled"_s);
        rig.pass();
        QVERIFY(!rig.actions.retry->isEnabled() && !rig.actions.pause->isEnabled());

        auto history = std::make_unique<History>();
        history->append(TaskSubmitted{{}, TaskId(1), optionsNamed({})});
        rig.monitor.setHistory(history.get());
        QCOMPARE(rig.table->model()->rowCount(), 1);
        history.reset();
        QCOMPARE(rig.table->model()->rowCount(), 0);
    }
};

CUEWATCH_TEST(CommandsTest)
#include "commandstest.moc"
