#include "monitorrig.h"
#include "symbols.h"
#include "testregistry.h"

#include <cuewatch/playback.h>
#include <cuewatch/queueextension.h>

#include <QAbstractEventDispatcher>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>

using namespace cue;
using namespace cue::test;

class ViewTest : public QObject
{
    Q_OBJECT

    static qsizetype timersOf(QObject *root)
    {
        qsizetype count = 0;
        for (QObject *object : root->findChildren<QObject *>())
            count += QAbstractEventDispatcher::instance()->registeredTimers(object).size();
        return count;
    }

private Q_SLOTS:
    void chipsAndTextFilter()
    {
        MonitorRig rig;
        QVERIFY(rig.table->placeholder().startsWith(u"No tasks yet"_s));
        rig.post(2, {.kind = u"play"_s, .subjects = {u"door"_s}});
        rig.post(2, {.kind = u"play"_s, .subjects = {u"yard"_s}});
        rig.attempts.last().fail();
        rig.pass();
        QCOMPARE(rig.part<QWidget>("queuedChip")->accessibleName(), u"Queued 2"_s);
        QVERIFY(rig.part<QWidget>("warnedChip")->isHidden());
        rig.click("failedChip");
        QCOMPARE(rig.column(TaskColumn::Number), u"1"_s);
        rig.click("queuedChip", Qt::ControlModifier);
        QCOMPARE(rig.column(TaskColumn::Number), u"1|3|4"_s);
        rig.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(rig.monitor.focusWidget(), u"camera:yard"_s);
        QVERIFY(rig.monitor.statusText().startsWith(u"2 of 4 shown"_s));
        QTest::keyClicks(rig.monitor.focusWidget(), u" -play"_s);
        QVERIFY(rig.table->placeholder().startsWith(u"No task matches"_s));

        rig.monitor.selectTask(rig.ids[1]);
        QCOMPARE(rig.column(TaskColumn::Number), u"1|2|3|4"_s);
        QCOMPARE(rig.selected(), QList<qint64>{2});
    }

    void theSelectionFollowsTheTask()
    {
        MonitorRig rig;
        rig.post(3);
        const QSignalSpy changes(&rig.monitor, &MonitorWidget::currentTaskChanged);
        const QHeaderView *header = rig.table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(int(TaskColumn::State)) + 20, 8});
        QCOMPARE(rig.column(TaskColumn::Number), u"2|3|1"_s);
        rig.click(0);
        rig.attempts.last().succeed();
        rig.pass();
        QCOMPARE(rig.column(TaskColumn::Number), u"3|2|1"_s);
        QVERIFY(rig.table->selectionModel()->isRowSelected(1));
        rig.click("queuedChip");
        QVERIFY(rig.selected().isEmpty());
        rig.click("allChip");
        QCOMPARE(rig.selected(), QList<qint64>{2});
        QCOMPARE(rig.table->currentIndex().row(), 1);
        QCOMPARE(changes.size(), 1);

        rig.monitor.history()->setCapacity(1);
        rig.attempts.last().succeed();
        rig.pass();
        rig.attempts.last().succeed();
        rig.post(3);
        QVERIFY(rig.selected().isEmpty() && !rig.monitor.currentTask().isValid());
    }

    void detailsShowAttemptsPartsAndNotes()
    {
        MonitorRig rig;
        rig.monitor.setKeysTitle(u"Window"_s);
        rig.post(1, {.timeout = 1s, .retry = {.count = 2}, .name = u"<i>a</i>"_s});
        rig.click(0);
        rig.pass(1200ms);
        rig.attempts[0].fail(u"too late"_s);
        rig.pass(100ms);
        QueueExtension(rig.queue).report(PartAnswered{rig.clock.now(), rig.ids[0], 2, u"3"_s});
        QueueExtension(rig.queue).report(TaskNoted{rig.clock.now(), rig.ids[0], 0,
                                                   TaskNoted::Kind::Warning, u"Odd"_s, u"Cure"_s});
        rig.pass();
        QCOMPARE(rig.columnOf(rig.details, 0), u"Odd|Attempt 1|Late answer|Attempt 2|Window 3"_s);
        QCOMPARE(rig.columnOf(rig.details, 3), u"|Timed out|Error|Running|OK"_s);
        QCOMPARE(rig.columnOf(rig.details, 4), u"Cure|timed out|too late||"_s);
        QCOMPARE(rig.part<ElidedLabel>("headingLabel")->text(),
                 u"#1 <i>a</i> — Running: times out in 0.7 s"_s);
        QVERIFY(rig.table->model()
                    ->index(0, 1)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains(u"&lt;i&gt;"_s));
        QVERIFY(rig.part<QWidget>("warnedChip")->isVisible());
    }

    void followsTheTailUntilTheUserScrolls()
    {
        MonitorRig rig;
        QScrollBar *bar = rig.table->verticalScrollBar();
        const auto topTask = [&] {
            return rig.table->model()->index(bar->value(), 0).data().toInt();
        };
        rig.monitor.history()->setCapacity(1);
        rig.post(100);
        QVERIFY(bar->value() > 0 && bar->value() == bar->maximum());
        QTest::keyClick(bar, Qt::Key_PageUp);
        QVERIFY(!rig.actions.followTail->isChecked());
        const int top = topTask();
        for (int i = 0; i < 20; ++i)
            rig.queue.cancel(rig.ids[i]);
        rig.post(50);
        QCOMPARE(topTask(), top);
        rig.press(Qt::Key_End);
        rig.post(50);
        QVERIFY(rig.actions.followTail->isChecked());
        QCOMPARE(bar->value(), bar->maximum());
    }

    void theViewEndsWithItsRowsWhenSomeLeave()
    {
        MonitorRig rig;
        rig.monitor.setFilterText(u"state:unfinished"_s);
        rig.post(100);
        const QHeaderView *rows = rig.table->verticalHeader();
        for (int left = 80; left >= 0; left -= 20) {
            for (int i = 0; i < 20; ++i)
                rig.queue.cancel(rig.ids[left + i]);
            rig.monitor.refresh();
            QCOMPARE(rows->count(), left);
            QCOMPARE(rows->length(), left * rows->defaultSectionSize());
        }
    }

    void freezingHoldsThePictureAndNotTheQueue()
    {
        MonitorRig rig;
        rig.post(2);
        rig.click("freezeBox");
        rig.attempts.last().succeed();
        rig.post(1);
        QCOMPARE(rig.column(TaskColumn::State), u"Running|Queued"_s);
        QCOMPARE(rig.attempts.size(), 2);
        QVERIFY(rig.monitor.statusText().startsWith(u"View frozen"_s));
        rig.click("freezeBox");
        QCOMPARE(rig.column(TaskColumn::State), u"Succeeded|Running|Queued"_s);
    }

    void theTimelineZoomsAndPansAndFailuresWin()
    {
        MonitorRig rig;
        rig.post(1, {.retry = {.count = 1}});
        rig.attempts.last().fail();
        rig.pass();
        rig.attempts.last().succeed();
        rig.pass(100s);
        rig.post(1);
        TimelineHeader *timeline = rig.table->timeline();
        const QRect cell =
            rig.table->visualRect(rig.table->model()->index(0, int(TaskColumn::Timeline)));
        const QImage picture = rig.table->viewport()->grab().toImage();
        const QPoint start(TimelineHeader::plotArea(cell).left(), cell.center().y() + 3);
        QCOMPARE(picture.pixelColor(start * picture.devicePixelRatio()), colourOf(Symbol::Failed));

        const TimeAxis fitted = timeline->axis();
        QVERIFY(fitted.from <= 0s && fitted.to() > 100s);
        rig.click("zoomInButton");
        QCOMPARE(timeline->axis().span, fitted.span / 2);
        const Time from = timeline->axis().from;
        const QPoint grip = timeline->timelineRect().center();
        QTest::mousePress(timeline->viewport(), Qt::LeftButton, {}, grip);
        QTest::mouseMove(timeline->viewport(), grip + QPoint(40, 0));
        QTest::mouseRelease(timeline->viewport(), Qt::LeftButton, {}, grip + QPoint(40, 0));
        QVERIFY(timeline->axis().from < from);
        QVERIFY(rig.table->tasks()->order() == TaskOrder());
        rig.click("fitBox");
        QVERIFY(timeline->axis() == fitted);
    }

    void runsATimerOnlyWhileSomethingChanges()
    {
        MonitorRig rig;
        rig.post(1, {.timeout = 10s});
        QTRY_COMPARE(timersOf(&rig.monitor), 0);
        rig.clock.advance(2s);
        rig.monitor.timeMoved();
        QTRY_COMPARE(rig.column(TaskColumn::Why), u"times out in 8.0 s"_s);

        TaskQueue real;
        rig.monitor.setQueue(&real);
        real.post([&](const Attempt &attempt) { rig.attempts << attempt; }, {.timeout = 1h});
        QTRY_COMPARE(rig.column(TaskColumn::State), u"Running"_s);
        const Time shown = rig.table->tasks()->now();
        QTRY_VERIFY(rig.table->tasks()->now() > shown + 200ms);
        rig.attempts.last().succeed();
        QTRY_COMPARE(rig.column(TaskColumn::State), u"Succeeded"_s);
        QTRY_COMPARE(timersOf(&rig.monitor), 0);
        rig.monitor.timeMoved();
        QCOMPARE(timersOf(&rig.monitor), 0);
    }

    void aSliderKeepsTheSelection()
    {
        MonitorRig rig;
        rig.post(1);
        rig.pass(1s);
        rig.attempts.last().succeed();
        rig.post(1);
        Playback playback;
        playback.setRecord(rig.monitor.history()->record());
        rig.monitor.setHistory(playback.history());
        rig.click(1);
        playback.seek(500ms);
        QCOMPARE(rig.column(TaskColumn::State), u"Running"_s);
        playback.seek(1s);
        QCOMPARE(rig.selected(), QList<qint64>{2});
        QCOMPARE(rig.columnOf(rig.details, 0), u"Attempt 1"_s);
    }

    void restoresItsLayout()
    {
        QByteArray state;
        {
            MonitorRig before;
            before.table->sortByColumn(int(TaskColumn::Number), Qt::DescendingOrder);
            before.table->showColumn(int(TaskColumn::Took));
            before.actions.showChart->trigger();
            state = before.monitor.saveState();
        }
        MonitorRig rig;
        rig.post(2);
        QVERIFY(!rig.monitor.restoreState(state.left(20)));
        QVERIFY(rig.monitor.restoreState(state));
        QCOMPARE(rig.column(TaskColumn::Number), u"2|1"_s);
        QVERIFY(!rig.table->isColumnHidden(int(TaskColumn::Took)));
        QVERIFY(rig.part<QWidget>("chart")->isHidden());
    }

    void everyControlHasANameAndIsReachedByTab()
    {
        MonitorRig rig;
        rig.post(1);
        QSet<QWidget *> reached;
        for (int i = 0; i < 3 * 30; ++i) {
            rig.part<QTabBar>("paneTabs")->setCurrentIndex(i / 30);
            QWidget *widget = rig.monitor.focusWidget();
            const auto *button = qobject_cast<QAbstractButton *>(widget);
            QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                     qPrintable(widget->objectName()));
            reached << widget;
            rig.press(Qt::Key_Tab);
        }
        for (const char *name :
             {"filterEdit", "freezeBox", "failedChip", "taskTable", "paneTabs", "eventView",
              "nextProblemButton", "summaryView", "topicBox", "reportButton", "attemptTable"})
            QVERIFY2(reached.contains(rig.part<QWidget>(name)), name);
        QCOMPARE(rig.table->horizontalScrollBar()->maximum(), 0);
    }
};

CUEWATCH_TEST(ViewTest)
#include "viewtest.moc"
