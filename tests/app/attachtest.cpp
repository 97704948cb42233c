#include "../probe/proberig.h"
#include "../probe/shopprocess.h"
#include "attachedrun.h"
#include "monitor/bannerwidget.h"
#include "monitor/tasktableview.h"
#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/probe.h>

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>
#include <QTreeWidget>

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
        CUEWATCH_AWAIT(status(app).contains(u"act on the real program"));
        CUEWATCH_AWAIT(app.tile(1).contains(u"till"));
        app.window->activateWindow();

        QTest::keyClicks(app.find<QComboBox>("kindBox"), u"play"_s);
        QTest::keyClicks(app.find<QComboBox>("subjectBox"), u"door"_s);
        QTest::keyClick(app.find<QComboBox>("holdBox"), Qt::Key_End);
        auto *held = app.find<QTreeWidget>("heldList");
        CUEWATCH_AWAIT(held->topLevelItemCount() > 0
                       && held->topLevelItem(0)->text(2) == u"late answer");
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
        CUEWATCH_AWAIT(hasSucceededSince(false));
        QVERIFY(!hasSucceededSince(true));
        QCOMPARE(run.find(play)->state, TaskState::Failed);
        const auto *table = app.find<TaskTableView>("taskTable");
        QCOMPARE(table->tasks()->text(*run.find(play), TaskColumn::Why),
                 u"Injected fault · timed out"_s);

        app.click("releaseButton");
        CUEWATCH_AWAIT(hasSucceededSince(true));
        QVERIFY(run.find(play)->hasLateAnswer);
        app.find<MonitorWidget>("monitor")->setFilterText(u"repair queue:video"_s);
        CUEWATCH_AWAIT(app.table().contains(u"repair: close door|Succeeded"));

        const QDateTime submitted = app.workspace.run()
                                        .header()
                                        .startedAt.value_or(QDateTime())
                                        .addMSecs(run.find(play)->submittedAt / 1ms)
                                        .toLocalTime();
        QCOMPARE(table->tasks()->text(*run.find(play), TaskColumn::Submitted),
                 submitted.toString(u"HH:mm:ss.zzz"));
        QVERIFY(!table->timeline()->ticks().empty());
        const QString tick = table->timeline()->ticks().at(0).label;
        QVERIFY2(QTime::fromString(tick, Qt::ISODateWithMs).isValid(), qPrintable(tick));

        auto *monitor = app.find<MonitorWidget>("monitor");
        monitor->setFilterText(u"#%1"_s.arg(play.number()));
        QFile csv(app.path(u"play.csv"_s));
        QCOMPARE(monitor->exportCsv(csv.fileName()).result(), QString());
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QVERIFY(csv.readLine().endsWith(",warnings,queue,submitted_at\r\n"));
        QVERIFY(QString::fromUtf8(csv.readLine())
                    .endsWith(u"\"Injected fault\",\"video\",\"%1\"\r\n"_s.arg(
                        submitted.toString(u"yyyy-MM-dd HH:mm:ss.zzz"))));
    }

    void theViewOutlastsACrashAndGoesOn()
    {
        WindowFixture app;
        app.window->attach(u"shop"_s);
        QVERIFY(status(app).startsWith(u"Waiting for a program"));
        const QString path = app.path(u"shop.jsonl"_s);
        QVERIFY(app.workspace.startRecording(path).contains(u"once the program has started"));
        test::ShopProcess first;
        CUEWATCH_AWAIT(status(app).contains(u"read-only"));
        const RunRecord &run = app.workspace.run().record();
        CUEWATCH_AWAIT(run.size() >= 4);
        QCOMPARE(app.workspace.startRecording(path), QString());
        QVERIFY(!app.find("holdBox")->isEnabled());
        QVERIFY(!app.find("limitBox")->isEnabled());
        QVERIFY(!app.find<MonitorWidget>("monitor")->monitorActions().pause->isEnabled());

        first.crash();
        CUEWATCH_AWAIT(status(app).contains(u"has crashed"));
        const qint64 before = run.size();
        QCOMPARE(run.counts().unfinished(), 0);
        const test::ShopProcess second;
        CUEWATCH_AWAIT(run.size() >= before + 4);
        QVERIFY(status(app).contains(second.id));

        QCOMPARE(app.workspace.finishRecording(), QString());
        const Recording recording = loadRecording(path);
        QCOMPARE(recording.error + recording.notice, QString());
        QCOMPARE(recording.header.title, u"shop"_s);
        QVERIFY(recording.record.counts() == run.counts());
    }

    void kindsAreOfferedInWordsAndSentAsTheProgramNamesThem()
    {
        WindowFixture app;
        Probe probe(u"till"_s);
        probe.allowControl();
        TaskQueue queue;
        probe.add(&queue, u"video"_s);
        app.window->attach(u"till"_s);
        CUEWATCH_AWAIT(app.find("holdBox")->isEnabled());
        for (const QString &kind : {u"play_batch"_s, u"print_receipt"_s})
            queue.post([](const Attempt &attempt) { attempt.succeed(); }, {.kind = kind});
        auto *box = app.find<QComboBox>("kindBox");
        CUEWATCH_AWAIT(box->count() == 2);
        QCOMPARE(box->itemText(0), u"play batch"_s);
        QCOMPARE(box->itemText(1), u"print_receipt"_s);

        // The last of these is a kind that the program has not used yet.
        for (const QString &text : {box->itemText(0), box->itemText(1), u"close batch"_s}) {
            box->setCurrentText(text);
            app.trigger("failComingAction");
        }
        const Attachment &attachment = app.workspace.runAs<AttachedRun>()->attachment();
        CUEWATCH_AWAIT(attachment.steering().faults.size() == 3);
        QStringList kinds;
        for (const wire::Fault &fault : attachment.steering().faults)
            kinds.append(fault.kind);
        kinds.sort();
        QCOMPARE(kinds.join(u' '), u"close_batch play_batch print_receipt"_s);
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
        CUEWATCH_AWAIT(app.find("holdBox")->isEnabled());

        app.trigger("failComingAction");
        CUEWATCH_AWAIT(
            !app.workspace.runAs<AttachedRun>()->attachment().steering().faults.isEmpty());
        prints.post([](const Attempt &attempt) { attempt.succeed(); });
        CUEWATCH_AWAIT(app.table().contains(u"Failed"));
        auto *monitor = app.find<MonitorWidget>("monitor");
        monitor->selectTask(TaskId(1));
        monitor->monitorActions().retry->trigger();
        CUEWATCH_AWAIT(app.table().contains(u"Succeeded"));
        app.trigger("raiseLimitAction");
        monitor->monitorActions().pause->trigger();
        CUEWATCH_AWAIT(scans.isPaused() && prints.isPaused());
        QCOMPARE(scans.limit(), 1);
        QCOMPARE(prints.limit(), 2);

        app.reopenWindow();
        QVERIFY(app.find("holdBox")->isVisible());
        app.window->openFirst({}, {});
        QVERIFY(!app.window->findChild<QWidget *>(u"holdBox"_s));
        QVERIFY(app.find("testTabs")->isVisible());
        CUEWATCH_AWAIT(!prints.isPaused() && prints.limit() == 1);
    }
};

CUEWATCH_TEST(AttachTest)
#include "attachtest.moc"
