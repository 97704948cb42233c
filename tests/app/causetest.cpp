#include "commandline.h"
#include "monitor/loadchart.h"
#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTabBar>
#include <QToolButton>
#include <QToolTip>

// The walks through docs/finding-a-cause.md. CUEWATCH_SCREENSHOTS=FOLDER saves their pictures.
class CauseTest : public QObject
{
    Q_OBJECT

    static void photograph(const WindowFixture &f, const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("CUEWATCH_SCREENSHOTS");
            !folder.isEmpty()) {
            QTest::qWait(300);
            QVERIFY(f.window->grab().save(folder + u'/' + name + ".png"_L1));
        }
    }

    static void clickPaneTab(const WindowFixture &f, int index)
    {
        auto *tabs = f.find<QTabBar>("paneTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    static QString markedEvent(const WindowFixture &f)
    {
        const QModelIndex index = f.find<QAbstractItemView>("eventView")->currentIndex();
        return index.siblingAtColumn(0).data().toString() + u' '
               + index.siblingAtColumn(1).data().toString();
    }

private Q_SLOTS:
    void theGhostOfASavedTestIsSeenAndReported()
    {
        const QString file = cue::test::sourcePath(u"tests/app/ghost.toml"_s);
        WindowFixture f(file);
        f.trigger("runToEndAction");
        QTRY_COMPARE(f.table().count(u"Succeeded"), 3);
        QTRY_VERIFY(f.run().judge().isConcluded());
        QCOMPARE(f.tile(1), u"Window 1 is empty"_s);

        for (int problem = 0; problem < 4; ++problem)
            f.click("nextProblemButton");
        QVERIFY(markedEvent(f).startsWith(u"2.000 s Ghost: window 1 shows door"));
        QVERIFY(f.tile(1).startsWith(u"Window 1 shows door"));
        QCOMPARE(f.table(), u"play door|Succeeded|3/6; close door|Succeeded|2/6"_s);
        photograph(f, u"cause-ghost"_s);
        f.click("previousEventButton");
        QCOMPARE(f.tile(1), u"Window 1 is empty"_s);
        f.click("nextEventButton");

        QApplication::clipboard()->clear();
        clickPaneTab(f, 1);
        f.click("reportButton");
        QTRY_VERIFY(QApplication::clipboard()->text().contains(u"**Ghost: window 1"));
        const auto report = cue::test::runCommandLine({u"report"_s, file});
        QCOMPARE(report.status, 0);
        QVERIFY(report.out.contains("**Passed.**"));
        QCOMPARE(QApplication::clipboard()->text(), QString::fromUtf8(report.out));

        QTest::mouseClick(f.find("momentBanner")->findChildren<QToolButton *>().last(),
                          Qt::LeftButton);
        QCOMPARE(f.table().count(u"Succeeded"), 3);
        QCOMPARE(f.tile(1), u"Window 1 is empty"_s);
    }

    void theWorstCameraAndTheSecondOutageOfABusyDayAreFound()
    {
        WindowFixture f(u"busy-shop-day"_s);
        f.trigger("runToEndAction");
        QTRY_VERIFY_WITH_TIMEOUT(f.run().judge().verdict(), 300'000);
        auto *monitor = f.find<MonitorWidget>("monitor");
        const QAbstractItemModel *summary = f.find<QAbstractItemView>("summaryView")->model();
        clickPaneTab(f, 1);
        QTRY_COMPARE_WITH_TIMEOUT(summary->index(0, 2).data().toString(), u"72"_s, 60'000);
        QCOMPARE(summary->index(0, 0).data().toString(), u"vault"_s);
        f.clickRow("summaryView", 0);
        QCOMPARE(monitor->filterText(), u"camera:\"vault\""_s);
        QTRY_COMPARE(f.table().count(u"play vault|Failed"), 72);
        photograph(f, u"cause-summary"_s);

        auto *chart = f.find<LoadChart>("chart");
        const QPoint mark(chart->xOf(6h) + 2, 20);
        QMouseEvent hover(QEvent::MouseMove, mark, chart->mapToGlobal(mark), {}, {}, {});
        QCoreApplication::sendEvent(chart, &hover);
        QVERIFY2(QToolTip::text().contains(u"connection lost"), qPrintable(QToolTip::text()));
        QToolTip::hideText();
        QTest::mouseClick(chart, Qt::LeftButton, {}, mark);
        QTRY_VERIFY_WITH_TIMEOUT(markedEvent(f).startsWith(u"6:00:00.000 Outage"), 60'000);
        QVERIFY(f.tile(1).startsWith(u"Window 1 is empty"));
        monitor->setFilterText({});
        photograph(f, u"cause-outage"_s);

        clickPaneTab(f, 1);
        QTest::keyClick(f.find("topicBox"), Qt::Key_End);
        QCOMPARE(summary->rowCount(), 2);
        f.clickRow("summaryView", 0);
        QCOMPARE(monitor->shownHistory()->now(), 45s);
    }

    void theFilterFindsTheErrorsOfEarlierTries()
    {
        WindowFixture f(u"retry-storm"_s);
        f.trigger("runToEndAction");
        QTRY_VERIFY(f.run().judge().verdict());
        f.type(f.find("filterEdit"), u"\"timed out\""_s);
        QTRY_COMPARE(f.find<QAbstractItemView>("taskTable")->model()->rowCount(), 21);
    }

    void aRecordingPlaysToItsEndAndHasAReport()
    {
        WindowFixture f;
        const QString file = cue::test::sourcePath(u"tests/history/fixtures/ghost.jsonl"_s);
        f.open(file);
        QTRY_COMPARE(f.table().count(u"Succeeded"), 3);
        f.find<QComboBox>("playSpeedBox")->setCurrentIndex(1);
        QTest::mouseClick(f.find("playRecordingButton"), Qt::LeftButton);
        QCOMPARE(f.table(), u"play door|Running|1/6"_s);
        QTRY_COMPARE(f.table().count(u"Succeeded"), 3);
        QVERIFY(!f.find<QAction>("playRecordingAction")->isChecked());

        const auto report = cue::test::runCommandLine({u"report"_s, file, u"--task"_s, u"3"_s});
        QCOMPARE(report.status, 0);
        QVERIFY(report.out.contains("## The story of #3 repair: close door"));
        QCOMPARE(cue::test::runCommandLine({u"report"_s, file, u"--task"_s, u"4"_s}).status, 2);
    }

    void aReportGivesTheActualValueOfAnUnmetExpectation()
    {
        WindowFixture f;
        const QString file =
            f.write(u"unmet.toml"_s,
                    R"(step = [{ do = "play", camera = "door", expect = { attempts = 7 } }])");
        const auto report = cue::test::runCommandLine({u"report"_s, file});
        QCOMPARE(report.status, 1);
        QVERIFY2(report.out.contains("1, expected 7"), report.out);
        QVERIFY(report.out.contains("## The story of #1 play door"));
    }
};

CUEWATCH_TEST(CauseTest)
#include "causetest.moc"
