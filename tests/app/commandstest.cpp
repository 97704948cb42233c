#include "wallwidget.h"
#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>
#include <QToolButton>

// The commands, the clock and the panels.
class CommandsTest : public QObject
{
    Q_OBJECT

    static void runToEnd(WindowFixture &f)
    {
        f.press("F9");
        QTRY_VERIFY_WITH_TIMEOUT(f.clock().isStopped(), 60'000);
    }

private Q_SLOTS:
    void playsAndClosesSinglyAndInBatches()
    {
        WindowFixture f;
        f.clickTile(3);
        f.doubleClickCamera(u"yard"_s);
        f.clickTile(3);
        f.clickRow("cameraList", 0);
        f.clickRow("cameraList", 2, 0, Qt::ControlModifier);
        f.trigger("playBatchAction");
        f.clickTile(2);
        f.click("closeWindowButton");
        runToEnd(f);
        QCOMPARE(f.table(), u"play yard|Succeeded|1/6; play batch door, till|Succeeded|1/6; "
                            "close till|Succeeded|1/6"_s);
        QCOMPARE(f.tile(3), u"Window 3 shows yard"_s);
        f.clickTile(1);
        QCOMPARE(f.find<MonitorWidget>("monitor")->currentTask().number(), 2);
        f.clickTile(3, Qt::ControlModifier);
        f.click("closeBatchButton");
        runToEnd(f);
        QCOMPARE(f.tile(1) + f.tile(3), u"Window 1 is emptyWindow 3 is empty"_s);
    }

    void aCameraDraggedOntoATilePlaysThere()
    {
        WindowFixture f;
        auto *wall = f.find<WallWidget>("wall");
        const QAbstractItemModel *cameras = f.find<QAbstractItemView>("cameraList")->model();
        const std::unique_ptr<QMimeData> data(cameras->mimeData({cameras->index(2, 0)}));
        f.drop(data.get(), wall, wall->tileRect(4).center());
        QCOMPARE(f.tile(4), u"Window 4 is empty: opening till"_s);
    }

    void commandsTheQueueFromTheTable()
    {
        WindowFixture f;
        f.press("Ctrl+P");
        for (const QString &camera : f.run().cameraNames())
            f.doubleClickCamera(camera);
        f.clickRow("taskTable", 3);
        f.press("Ctrl+J");
        f.press("Ctrl+P");
        QCOMPARE(f.table(), u"play door|Queued|; play entrance|Queued|; play till|Queued|; "
                            "play yard|Running|1/6"_s);
        // Both go together, so the first never starts in the slot of the last.
        f.clickRow("taskTable", 0, 0, Qt::ControlModifier);
        f.press("Del");
        f.press("Ctrl+Shift+Del");
        f.clickRow("taskTable", 0);
        f.press("Ctrl+R");
        f.press("Ctrl+]");
        QCOMPARE(f.table(),
                 u"play door|Cancelled|; play entrance|Running|1/6; play till|Cancelled|; "
                 "play yard|Cancelled|1/6; play door|Running|1/6"_s);
    }

    void initCanBeAskedForAgainAfterADroppedConnection()
    {
        WindowFixture f;
        f.press("Ctrl+B");
        f.press("Ctrl+D");
        f.click("refuseButton");
        f.doubleClickCamera(u"door"_s);
        QCOMPARE(f.run().session().gate().state(), GateState::Failed);
        f.press("Ctrl+I");
        f.press("Ctrl+1");
        f.press("Ctrl+2");
        f.press("Ctrl+4");
        QCOMPARE(f.table(), u"play door|Running|2/6"_s);
    }

    void aGroupIsTextWhateverItLooksLike()
    {
        WindowFixture f;
        f.showTab(2);
        for (const QString &name : {u"12"_s, uR"(hall "A" [1]\)"_s}) {
            f.type(f.find("group"), name);
            QTRY_COMPARE(f.run().session().settings().queue.policy.group.value_or(QString()), name);
            QCOMPARE(f.find<QLineEdit>("group")->text(), name);
        }
    }

    void faultsAndPolicyChangeLiveAndOutlastARestart()
    {
        WindowFixture f;
        f.doubleClickCamera(u"door"_s);
        f.showTab(2);
        f.type(f.find("retries"), u"x"_s);
        QVERIFY(f.find<QLabel>("problemLabel", f.find("policyPanel"))
                    ->text()
                    .contains(u"whole number"));
        f.type(f.find("retries"), u"1"_s);
        f.showTab(1);
        f.find<QComboBox>("cameraBox")->setCurrentText(u"of till"_s);
        f.type(f.find("fail"), u"100%"_s);
        f.type(f.find("hang"), u"0.5"_s);
        QVERIFY(f.find<QLabel>("problemLabel", f.find("faultsPanel"))->text().contains(u"add up"));
        f.type(f.find("hang"), {});
        f.type(f.find("latency_ms"), u"50, 70"_s);
        f.doubleClickCamera(u"till"_s);
        runToEnd(f);
        QCOMPARE(f.table(), u"play door|Succeeded|1/6; play till|Failed|2/2"_s);

        f.willAnswer(QMessageBox::Discard);
        f.press("F5");
        QCOMPARE(f.find<QLineEdit>("latency_ms")->text(), u"50, 70"_s);
        f.find<QComboBox>("cameraBox")->setCurrentIndex(0);
        f.type(f.find("countBox"), u"1"_s);
        f.click("failNextButton");
        f.doubleClickCamera(u"door"_s);
        runToEnd(f);
        QCOMPARE(f.table(), u"play door|Succeeded|2/2"_s);
    }

    void aTypedValueAppliesBeforeAButtonOrAShortcutActs()
    {
        WindowFixture f;
        f.showTab(1);
        f.find("fail")->setFocus();
        QTest::keyClicks(f.find("fail"), u"1"_s);
        f.click("playButton");
        f.showTab(2);
        f.find("retries")->setFocus();
        QTest::keyClicks(f.find("retries"), u"2"_s);
        f.press("Ctrl+Return");
        runToEnd(f);
        QCOMPARE(f.table(), u"play door|Failed|6/6; play door|Failed|3/3"_s);
    }

    void theTailIsFollowedThroughAChangeOfFocus()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "[[step]]\ndo = 'work'\nrepeat = 500"));
        f.find("taskTable")->setFocus();
        f.settle();
        QVERIFY(f.find<MonitorWidget>("monitor")->monitorActions().followTail->isChecked());
    }

    void theClockStopsWhereItIsToldTo()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s,
                       "queue.backoff_ms = 300\nqueue.backoff_factor = 1\n"
                       "[[step]]\ndo = 'work'\nanswers = ['fail', 'hang', 'fail', 'ok']"));
        f.trigger("stopAtTimeoutAction");
        runToEnd(f);
        QCOMPARE(f.now(), 1500ms);
        QCOMPARE(f.find<MonitorWidget>("monitor")->currentTask().number(), 1);
        f.trigger("stopAtRetryAction");
        runToEnd(f);
        QCOMPARE(f.now(), 1800ms);
        f.trigger("stopAtFailureAction");
        f.clock().setSpeed(100);
        f.press("F8");
        QTRY_VERIFY(f.clock().isStopped());
        QCOMPARE(f.find<QLabel>("timeLabel", f.find("toolBar"))->text(), u"2.000 s"_s);
        f.press("F10");
        QCOMPARE(f.table(), u"work|Running|4/6"_s);
    }

    void theTimeMovesOnScreenWhileNothingIsDue()
    {
        WindowFixture f;
        runToEnd(f);
        const auto *label = f.find<QLabel>("timeLabel", f.find("toolBar"));
        f.press("F8");
        for (int i = 0; i < 2; ++i) {
            const QString before = label->text();
            QTRY_VERIFY(label->text() != before);
        }
        QVERIFY(!f.clock().hasMoreToDo());
    }

    void camerasAreListedAsPeopleSortThem()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s,
                       "cameras = { 'Cam 10' = {}, 'cam 3' = {}, 'Cam 2' = {}, b = {} }"));
        QCOMPARE(f.run().cameraNames().join(u','), u"b,Cam 2,cam 3,Cam 10"_s);
    }

    void aBatchNamesTheCamerasThatDoNotFit()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "control.layout = '1x2'"));
        f.trigger("playBatchAction");
        QCOMPARE(f.table(), u"play batch door, entrance|Running|1/6"_s);
        QCOMPARE(f.problem(),
                 u"The wall has room for only 2 of the 4 cameras. Not played: till, yard."_s);

        f.willAnswer(QMessageBox::Discard);
        f.open(f.write(u"b.toml"_s, "control.layout = '3x3'"));
        f.clickTile(9);
        f.trigger("playBatchAction");
        QVERIFY(f.problem().contains(u"does not use the selected windows"));
    }

    void theCallOnScreenIsTheOneThatAnAnswerGoesTo()
    {
        WindowFixture f;
        f.open(f.write(
            u"a.toml"_s,
            "control.by_hand = true\nstep = ["
            "{ do = 'answer', round = 1, attempt = 1, answer = 'ok' },"
            "{ do = 'play', round = 2, camera = 'door' },"
            "{ do = 'answer', at_ms = 2000, round = 1, task_id = 1, attempt = 3, answer = 'ok' },"
            "{ do = 'answer', at_ms = 2000, round = 2, task_id = 1, attempt = 1, answer = 'ok' "
            "}]"));
        auto *list = f.find<QAbstractItemView>("callList");
        f.press("F10");
        f.press("F10");
        QCOMPARE(list->model()->rowCount(), 1);
        QCOMPARE(list->model()->index(0, 1).data().toString(), u"2"_s);

        // The screen, and not only the model, must have changed.
        QWidget *view = list->viewport();
        const QImage shown = f.window->screen()
                                 ->grabWindow(f.window->winId())
                                 .copy({view->mapTo(f.window.get(), QPoint()), view->size()})
                                 .toImage();
        QCOMPARE(shown, view->grab().toImage().convertToFormat(shown.format()));
    }

    void oneSeedGivesOneRun()
    {
        WindowFixture f(u"webcontrol-queue"_s);
        runToEnd(f);
        const QString first = f.table();
        f.type(f.find("seedEdit"), u"4"_s);
        runToEnd(f);
        QVERIFY(f.table() != first);
        f.type(f.find("seedEdit"), u"3"_s);
        runToEnd(f);
        QCOMPARE(f.table(), first);
    }

    void theLayoutMenuClosesTheWindowsThatGo()
    {
        WindowFixture f;
        f.clickTile(3);
        f.doubleClickCamera(u"yard"_s);
        runToEnd(f);
        QMenu *menu = f.find<QToolButton>("layoutButton")->menu();
        QCOMPARE(menu->actions().at(1)->text(), u"1x2"_s);
        menu->actions().at(1)->trigger();
        f.settle();
        runToEnd(f);
        QCOMPARE(f.run().session().wall()->layout().windowCount(), 2);
        QCOMPARE(f.table(), u"play yard|Succeeded|1/6; close batch yard|Succeeded|1/6"_s);
    }

    void anUnmetExpectationLeadsToItsTask()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "step = [{ do = 'work', expect.attempts = 1 },"
                                    "{ do = 'work', expect.attempts = 2 }]"));
        f.showTab(3);
        const auto *summary = f.find<QLabel>("summaryLabel", f.find("expectationsPanel"));
        QCOMPARE(summary->text(), u"None has failed so far."_s);
        runToEnd(f);
        QTRY_COMPARE(summary->text(), u"Not met: 1 of 3."_s);
        f.clickRow("checkList", 1);
        QCOMPARE(f.find<MonitorWidget>("monitor")->currentTask().number(), 2);
    }

    void theVerdictOnManyUnfinishedTasksIsRight()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s,
                       "queue.paused = true\n"
                       "step = [{ do = 'work', repeat = 10001, expect.state = 'queued' },"
                       "{ do = 'work', expect.state = 'failed' }]"));
        const auto *summary = f.find<QLabel>("summaryLabel", f.find("expectationsPanel"));
        QTRY_COMPARE_WITH_TIMEOUT(summary->text(), u"Not met: 2 of 3."_s, 60'000);
        QCOMPARE(f.run().judge().unmetChecks().size(), 2);
        QCOMPARE(f.run().judge().check(0).status, Check::Status::Met);
        QCOMPARE(f.run().judge().check(1).problem, uR"(State: "queued", expected "failed")"_s);
    }

    void whatIsDoneWhileAScenarioIsWrittenStaysUnsaved()
    {
        WindowFixture f;
        f.doubleClickCamera(u"door"_s);
        const QString path = f.path(u"a.toml"_s);
        const auto write = f.run().scenarioWriter(path);
        f.doubleClickCamera(u"till"_s);
        f.run().adoptSaved(write({}).scenario, path);
        QCOMPARE(f.run().unsaved(), ScenarioRun::Unsaved::Steps);
    }

    void theHistorysCapacityAppliesToThisRunAndTheNext()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "[[step]]\ndo = 'work'\nrepeat = 50"));
        runToEnd(f);
        f.workspace.setHistoryCapacity(10);
        QCOMPARE(f.run().record().size(), 10);
        f.press("F5");
        runToEnd(f);
        QCOMPARE(f.run().record().size(), 10);
    }

    void aSweepOpensItsFirstFailingSeedWithOneClick()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "[[step]]\ndo = 'work'\nfail = 0.5"));
        f.trigger("sweepAction");
        f.find<QTabWidget>("modeTabs")->setCurrentIndex(1);
        f.type(f.find("lastSeedBox"), u"200"_s);
        auto *table = f.find<QTableWidget>("table");
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 18, 60'000);
        f.clickRow("table", 6, table->columnCount() - 2);
        runToEnd(f);
        QCOMPARE(f.table(), u"work|Failed|3/3"_s);
    }
};

CUEWATCH_TEST(CommandsTest)
#include "commandstest.moc"
