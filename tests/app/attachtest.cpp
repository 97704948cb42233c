#include "../probe/shopprocess.h"
#include "attachedrun.h"
#include "monitor/bannerwidget.h"
#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/probe.h>

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>
#include <QTreeWidget>

// Another process is involved, so these wait for it, and long enough for a busy machine.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

class AttachTest : public QObject
{
    Q_OBJECT

    static QString status(const WindowFixture &app)
    {
        return app.find<BannerWidget>("attachBanner")->text();
    }

private Q_SLOTS:
    void aHeldPlayLandsLateAndIsRepaired()
    {
        WindowFixture app;
        const test::ShopProcess shop({u"--allow-control"_s});
        app.trigger("attachAction");
        auto *programs = app.find<QTreeWidget>("programList");
        QCOMPARE(programs->topLevelItem(0)->text(0), u"shop"_s);
        QTest::keyClick(programs->window(), Qt::Key_Return);
        AWAIT(status(app).contains(u"act on the real program"));
        AWAIT(app.tile(2).contains(u"till"));
        app.window->activateWindow();

        QTest::keyClicks(app.find<QComboBox>("kindBox"), u"play"_s);
        QTest::keyClick(app.find<QComboBox>("holdBox"), Qt::Key_End);
        auto *held = app.find<QTreeWidget>("heldList");
        AWAIT(held->topLevelItemCount() > 0 && held->topLevelItem(0)->text(2) == u"late answer");
        QTest::keyClick(app.find<QComboBox>("holdBox"), Qt::Key_Home);

        // The close that follows the held play has to be over before the answer is released.
        const RunRecord &run = app.workspace.run().record();
        const TaskId play(held->topLevelItem(0)->text(0).section(u' ', 0, 0).mid(1).toLongLong());
        const auto hasSucceededSince = [&](bool isRepair) {
            for (const RecordedTask &task : run) {
                if (play < task.id && task.state == TaskState::Succeeded
                    && run.options(task).kind == u"close" && run.options(task).repair == isRepair)
                    return true;
            }
            return false;
        };
        AWAIT(hasSucceededSince(false) && run.conditions().keys.value(u"1"_s).wanted.isEmpty());
        QVERIFY(!hasSucceededSince(true));
        QCOMPARE(run.find(play)->state, TaskState::Failed);
        QCOMPARE(run.notes(*run.find(play)).at(0).title, u"Injected fault"_s);

        app.click("releaseButton");
        AWAIT(hasSucceededSince(true));
        QVERIFY(run.find(play)->hasLateAnswer);
        app.find<MonitorWidget>("monitor")->setFilterText(u"repair queue:video"_s);
        AWAIT(app.table().contains(u"repair: close door|Succeeded"));
    }

    void theViewOutlastsACrashAndGoesOn()
    {
        WindowFixture app;
        app.window->attach(u"shop"_s);
        QVERIFY(status(app).startsWith(u"Waiting for a program"));
        test::ShopProcess first;
        const RunRecord &run = app.workspace.run().record();
        AWAIT(run.size() >= 4);
        QVERIFY(status(app).contains(u"read-only"));
        QVERIFY(!app.find("holdBox")->isEnabled());
        QVERIFY(!app.find("limitBox")->isEnabled());
        QVERIFY(!app.find<MonitorWidget>("monitor")->monitorActions().pause->isEnabled());

        first.crash();
        AWAIT(status(app).contains(u"has crashed"));
        const qint64 before = run.size();
        QCOMPARE(run.counts().unfinished(), 0);
        const test::ShopProcess second;
        AWAIT(run.size() >= before + 4);
        QVERIFY(status(app).contains(second.id));
    }

    void commandsAndFaultsEndWithTheRun()
    {
        WindowFixture app;
        Probe probe(u"till"_s);
        probe.allowControl();
        TaskQueue scans;
        TaskQueue prints;
        probe.add(&scans, u"scans"_s);
        probe.add(&prints, u"prints"_s);
        app.window->attach(u"till"_s);
        AWAIT(app.find("holdBox")->isEnabled());

        app.trigger("failComingAction");
        AWAIT(!app.workspace.runAs<AttachedRun>()->attachment().steering().faults.isEmpty());
        prints.post([](const Attempt &attempt) { attempt.succeed(); });
        AWAIT(app.table().contains(u"Failed"));
        auto *monitor = app.find<MonitorWidget>("monitor");
        monitor->selectTask(TaskId(1));
        monitor->monitorActions().retry->trigger();
        AWAIT(app.table().contains(u"Succeeded"));
        app.trigger("raiseLimitAction");
        monitor->monitorActions().pause->trigger();
        AWAIT(scans.isPaused() && prints.isPaused());
        QCOMPARE(scans.limit(), 1);
        QCOMPARE(prints.limit(), 2);

        app.reopenWindow();
        QVERIFY(app.find("holdBox")->isVisible());
        app.open(u"empty-wall"_s);
        QVERIFY(!app.find("holdBox")->isVisible());
        QVERIFY(app.find("benchTabs")->isVisible());
        AWAIT(!prints.isPaused() && prints.limit() == 1);
    }
};

CUEWATCH_TEST(AttachTest)
#include "attachtest.moc"
