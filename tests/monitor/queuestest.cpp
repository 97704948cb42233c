#include "monitor/bannerwidget.h"
#include "monitor/tasktableview.h"
#include "testregistry.h"

#include <cuewatch/monitorwidget.h>

#include <QThread>

using namespace cue;
using namespace Qt::StringLiterals;

class QueuesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void severalQueuesOfAnyThreadShareTheTable()
    {
        QThread thread;
        auto *onOtherThread = new TaskQueue;
        onOtherThread->setObjectName(u"uploads"_s);
        onOtherThread->post([](const Attempt &attempt) { attempt.leaveUnanswered(); });
        onOtherThread->moveToThread(&thread);
        connect(&thread, &QThread::finished, onOtherThread, &QObject::deleteLater);
        thread.start();
        const auto stop = qScopeGuard([&] {
            thread.quit();
            thread.wait();
        });

        MonitorWidget monitor;
        monitor.show();
        const auto *table = monitor.findChild<TaskTableView *>();
        monitor.setQueue(onOtherThread);
        QTRY_COMPARE(table->tasks()->rowCount(), 1);
        QVERIFY(table->isColumnHidden(int(TaskColumn::Queue)));

        TaskQueue onThisThread;
        onThisThread.pause();
        onThisThread.post([](const Attempt &attempt) { attempt.succeed(); });
        monitor.addQueue(&onThisThread, u"video"_s);
        QTRY_COMPARE(table->tasks()->rowCount(), 2);
        QVERIFY(!table->isColumnHidden(int(TaskColumn::Queue)));
        QVERIFY(monitor.findChild<BannerWidget *>(u"queueBanner"_s)->text().startsWith(u"video"));

        monitor.setFilterText(u"queue:uploads"_s);
        QCOMPARE(table->tasks()->rowCount(), 1);
        QCOMPARE(table->tasks()->index(0, int(TaskColumn::Queue)).data(), u"uploads"_s);
        monitor.selectTask(TaskId(1));
        monitor.monitorActions().cancel->trigger();
        QTRY_COMPARE(monitor.history()->record().find(TaskId(1))->state, TaskState::Cancelled);
        QCOMPARE(onThisThread.unfinishedCount(), 1);
    }
};

CUEWATCH_TEST(QueuesTest)
#include "queuestest.moc"
