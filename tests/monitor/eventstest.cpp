#include "detailsdelegate.h"
#include "eventview.h"
#include "monitorrig.h"
#include "summaryview.h"
#include "testregistry.h"

#include <QComboBox>
#include <QTabBar>

using namespace cue;
using namespace cue::test;

class EventsTest : public QObject
{
    Q_OBJECT

    static void clickRow(QTableView *view, int row)
    {
        const QModelIndex index = view->model()->index(row, 0);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    }

    static QString marked(const QTableView *view)
    {
        return view->currentIndex().siblingAtColumn(1).data().toString();
    }

private Q_SLOTS:
    void aLiveRunGoesOnBehindAnEarlierMoment()
    {
        MonitorRig rig;
        auto *events = rig.part<EventView>("eventView");
        const QAbstractItemModelTester tester(events->model());
        rig.post(2, {.retry = {.count = 1}});
        rig.attempts[0].fail(u"busy"_s);
        rig.pass();
        rig.attempts[1].succeed();
        rig.pass();
        QCOMPARE(rig.column(TaskColumn::State), u"Succeeded|Running"_s);

        rig.click("nextProblemButton");
        QCOMPARE(marked(events), u"#1 task: attempt 1 failed (busy)"_s);
        QCOMPARE(rig.column(TaskColumn::State), u"Retrying|Queued"_s);
        QCOMPARE(rig.selected(), QList<qint64>{1});
        QVERIFY(events->isVisible() && !rig.actions.cancel->isEnabled());
        rig.click("previousEventButton");
        QCOMPARE(rig.column(TaskColumn::State), u"Running|Queued"_s);

        rig.post(1);
        QCOMPARE(rig.column(TaskColumn::State), u"Running|Queued"_s);
        QVERIFY(rig.part<BannerWidget>("momentBanner")->isVisible());
        rig.actions.showPresent->trigger();
        QCOMPARE(rig.column(TaskColumn::State), u"Succeeded|Running|Queued"_s);
        QVERIFY(rig.actions.pause->isEnabled());
        QVERIFY(!rig.part<BannerWidget>("momentBanner")->isVisible());
    }

    void stepsReachEveryEventAndThenThePresent()
    {
        MonitorRig rig;
        auto *events = rig.part<EventView>("eventView");
        rig.post(3, {.keys = {u"1"_s}});
        clickRow(events, 0);
        for (int row = 1; row < events->model()->rowCount(); ++row) {
            rig.actions.nextEvent->trigger();
            QCOMPARE(events->currentIndex().row(), row);
        }
        rig.actions.nextEvent->trigger();
        QVERIFY(!rig.monitor.moment());
    }

    void aLongRunIsPutInOrderOnAnotherThread()
    {
        MonitorRig rig;
        rig.post(2500);
        rig.attempts[0].fail(u"busy"_s);
        rig.pass();
        rig.actions.nextProblem->trigger();
        QTRY_COMPARE(marked(rig.part<EventView>("eventView")), u"#1 task: failed (busy)"_s);
        rig.monitor.setQueue(nullptr);
        QVERIFY(!rig.monitor.moment());
        QCOMPARE(rig.part<EventView>("eventView")->model()->rowCount(), 0);
    }

    void aRealRunShowsTheTimeOfDay()
    {
        MonitorRig rig;
        const QDateTime start({2026, 5, 4}, {10, 0});
        rig.monitor.setFacts([start] { return ReportFacts{{.startedAt = start}}; });
        rig.post(1, {.timeout = 1s});
        rig.pass(1s);
        rig.click("nextProblemButton");
        const QModelIndex time = rig.part<EventView>("eventView")->currentIndex();
        QCOMPARE(time.data().toString(), u"10:00:01.000"_s);
        QCOMPARE(time.data(Qt::ToolTipRole).toString(), u"2026-05-04 10:00:01.000"_s);
        QVERIFY(rig.part<BannerWidget>("momentBanner")->text().contains(u"2026-05-04 10:00:01"));
        rig.actions.showSummary->trigger();
        QCOMPARE(rig.columnOf(rig.part<SummaryView>("summaryView"), 4), u"10:00:01.000"_s);
    }

    void aHistoryMayGoWhileItsPastIsShown()
    {
        MonitorRig rig;
        auto history = std::make_unique<History>();
        history->append(TaskSubmitted{1s, TaskId(1), optionsNamed(u"one"_s)});
        rig.monitor.setHistory(history.get());
        rig.monitor.showMoment(Moment{1s});
        history.reset();
        QVERIFY(!rig.monitor.moment());
        QCOMPARE(rig.table->model()->rowCount(), 0);
    }

    void aRowOfTheSummaryFindsItsTasks()
    {
        MonitorRig rig;
        auto *summary = rig.part<SummaryView>("summaryView");
        const QAbstractItemModelTester tester(summary->model());
        rig.queue.setLimit(3);
        rig.post(1, {.kind = u"play_batch"_s, .subjects = {u"door"_s, u"aisle 1"_s}});
        rig.post(1, {.timeout = 1s, .retry = {.count = 1}, .subjects = {u"aisle 1"_s}});
        rig.post(1, {.subjects = {u"the \"vault\""_s}});
        rig.attempts[2].refuse(u"no"_s);
        rig.pass(1s);
        rig.attempts[3].succeed();
        rig.pass();
        rig.actions.showSummary->trigger();
        const auto tasksOf = [&](int topic, int row) {
            rig.part<QComboBox>("topicBox")->setCurrentIndex(topic);
            clickRow(summary, row);
            return summary->model()->index(row, 0).data().toString() + u": "_s
                   + rig.column(TaskColumn::Number);
        };
        QCOMPARE(tasksOf(0, 0), u"the \"vault\": 3"_s);
        QCOMPARE(tasksOf(0, 1), u"aisle 1: 1|2"_s);
        QCOMPARE(tasksOf(1, 0), u"(none): 2|3"_s);
        QCOMPARE(tasksOf(1, 1), u"play batch: 1"_s);
        QCOMPARE(tasksOf(2, 0), u"refused: no: 3"_s);
        QCOMPARE(tasksOf(2, 1), u"timed out: 2"_s);
        rig.monitor.setFilterText(u"timed out"_s);
        QCOMPARE(rig.column(TaskColumn::Number), u"2"_s);
    }

    void withoutCamerasTheSummaryStartsWithKinds()
    {
        MonitorRig rig;
        rig.post(2, {.kind = u"upload"_s});
        rig.actions.showSummary->trigger();
        auto *summary = rig.part<SummaryView>("summaryView");
        QCOMPARE(rig.columnOf(summary, 0), u"upload"_s);
        QTest::keyClick(rig.part<QComboBox>("topicBox"), Qt::Key_Up);
        rig.post(1);
        QCOMPARE(summary->model()->rowCount(), 0);
    }

    void notesNeverOverlapInTheDetails()
    {
        MonitorRig rig;
        rig.post(1);
        const QString text(1500, u'x');
        QueueExtension(rig.queue).report(
            TaskNoted{rig.clock.now(), rig.ids[0], 0, TaskNoted::Kind::Detail, {}, text});
        rig.click(0);
        const DetailsModel::Entry note{.text = text, .isNote = true};
        for (const int width : {900, 1400, 950}) {
            rig.monitor.resize(width, 560);
            QTRY_COMPARE(rig.details->horizontalHeader()->length(),
                         rig.details->viewport()->width());
            QTRY_COMPARE(rig.details->rowHeight(1),
                         DetailsDelegate::heightOfNote(note, rig.details->font(),
                                                       rig.details->viewport()->width()));
        }
    }

    void everyControlSaysWhatItDoes()
    {
        MonitorRig rig;
        rig.post(1);
        QStringList silent;
        for (const QWidget *widget : rig.monitor.findChildren<QWidget *>()) {
            const bool isControl = widget->inherits("QAbstractButton")
                                   || widget->inherits("QComboBox")
                                   || widget->inherits("QLineEdit");
            // Qt's own helpers have no name, or one that starts with "qt_" or "Scroll".
            const QString name = widget->objectName();
            if (isControl && !name.isEmpty() && !name.startsWith(u"qt_")
                && !name.startsWith(u"Scroll") && widget->toolTip().isEmpty())
                silent << name;
        }
        QCOMPARE(silent.join(u' '), QString());
    }

    void theDetailsComeWithATaskAndGoWithIt()
    {
        MonitorRig rig;
        rig.post(1);
        QVERIFY(!rig.details->isVisible());
        rig.click(0);
        QVERIFY(rig.details->isVisible());
        rig.press(Qt::Key_Escape);
        QVERIFY(rig.part<EventView>("eventView")->isVisible());
    }

    void aLongTitleTakesTheRoomOfAnEmptyWhy()
    {
        MonitorRig rig;
        const int task = int(TaskColumn::Task);
        const int usual = rig.table->columnWidth(task);
        rig.post(1, {.name = u"opening: entrance, till and yard"_s});
        QVERIFY(rig.table->columnWidth(task) > usual);
        MonitorWidget next;
        QVERIFY(next.restoreState(rig.monitor.saveState()));
        QCOMPARE(next.findChild<TaskTableView *>()->columnWidth(task), usual);
        rig.attempts[0].fail(QString(60, u'e'));
        rig.pass();
        QCOMPARE(rig.table->columnWidth(task), usual);
    }
};

CUEWATCH_TEST(EventsTest)
#include "eventstest.moc"
