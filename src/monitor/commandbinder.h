#pragma once

#include "slicedwork.h"
#include "tasktableview.h"

#include <cuewatch/monitoractions.h>
#include <cuewatch/taskcommands.h>

namespace cue {

/// Turns the actions on tasks and on the queue into TaskCommands, and enables those that apply.
class CommandBinder : public QObject
{
    Q_OBJECT

public:
    CommandBinder(const MonitorActions &actions, TaskTableView *table, QObject *parent = nullptr);

    void setTarget(History *history, TaskCommands *commands);
    void updateActions();

Q_SIGNALS:
    /// A command on a large selection goes on in slices.
    void busy(const QString &text, const QFuture<void> &work);

private:
    using Command = std::function<void(TaskCommands &, TaskId)>;

    TaskCommands *commands() const
    {
        return m_history && m_commands && m_commands->isAvailable() ? m_commands : nullptr;
    }
    void applyToTasks(std::vector<TaskId> tasks, const QString &text, const Command &command);
    void bindTaskActions();
    void bindQueueActions();

    MonitorActions m_actions;
    const TaskTableModel *m_model;
    TaskSelectionModel *m_selection;
    QPointer<History> m_history;
    TaskCommands *m_commands = nullptr;
    SlicedWork m_work;
};

} // namespace cue
