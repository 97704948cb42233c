#pragma once

#include "bannerwidget.h"
#include "elidedlabel.h"
#include "plaintext.h"
#include "randomrun.h"
#include "tasktableview.h"

#include <cuewatch/monitorwidget.h>

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QTest>

namespace cue::test {

/// A monitor on screen, on a queue whose attempts wait for the test.
struct MonitorRig
{
    MonitorRig()
    {
        monitor.setQueue(&queue);
        monitor.resize(900, 560);
        monitor.show();
        monitor.activateWindow();
        if (!QTest::qWaitForWindowActive(&monitor))
            qFatal("The monitor's window did not become active");
    }

    template<typename Widget>
    Widget *part(const char *name) const
    {
        return monitor.findChild<Widget *>(QLatin1StringView(name));
    }

    void post(int count, const TaskOptions &options = {})
    {
        while (count-- > 0)
            ids << queue.post([this](const Attempt &attempt) { attempts << attempt; }, options);
        pass();
    }

    void pass(Time time = {})
    {
        clock.advance(time);
        monitor.refresh();
    }

    void click(int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        const QPoint centre = table->visualRect(table->model()->index(row, 1)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers, centre);
    }

    void click(const char *button, Qt::KeyboardModifiers modifiers = {}) const
    {
        auto *widget = part<QAbstractButton>(button);
        QTest::mouseClick(widget, Qt::LeftButton, modifiers, {8, widget->height() / 2});
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(monitor.focusWidget(), key, modifiers);
        pass();
    }

    /// The cells of a column, joined by "|".
    QString column(TaskColumn column) const { return columnOf(table, int(column)); }
    static QString columnOf(const QTableView *view, int column)
    {
        QStringList cells;
        for (int row = 0; row < view->model()->rowCount(); ++row)
            cells << view->model()->index(row, column).data().toString();
        return cells.join(u'|');
    }

    QList<qint64> selected() const
    {
        QList<qint64> numbers;
        for (const TaskId id : monitor.selectedTasks())
            numbers << id.number();
        return numbers;
    }

    VirtualClock clock;
    TaskQueue queue{clock};
    QList<TaskId> ids;
    QList<Attempt> attempts;
    MonitorWidget monitor;
    const MonitorActions &actions = monitor.monitorActions();
    TaskTableView *table = part<TaskTableView>("taskTable");
    QTableView *details = part<QTableView>("attemptTable");
    QAbstractItemModelTester tableTester{table->model()};
    QAbstractItemModelTester detailsTester{details->model()};
};

} // namespace cue::test
