#include "commandbinder.h"

#include "busycursor.h"

namespace cue {
namespace {
// A larger selection is not searched, at each frame, for a task to which a command applies.
constexpr qsizetype largestCheckedSelection = 500;
} // namespace

CommandBinder::CommandBinder(const MonitorActions &actions, TaskTableView *table, QObject *parent)
    : QObject(parent), m_actions(actions), m_model(table->tasks()), m_selection(table->selection())
{
    bindTaskActions();
    bindQueueActions();
    // The ids of another run name other tasks.
    connect(table->tasks(), &TaskTableModel::runReplaced, &m_work, &SlicedWork::cancel);
}

void CommandBinder::setTarget(History *history, TaskCommands *commands)
{
    m_work.cancel();
    m_history = history;
    m_commands = commands;
}

void CommandBinder::bindTaskActions()
{
    const auto lastFirst = [this] {
        std::vector<TaskId> tasks = m_selection->tasks();
        std::reverse(tasks.begin(), tasks.end());
        return tasks;
    };
    // From the bottom up, so that no selected task starts because the one ahead of it has gone.
    connect(m_actions.cancel, &QAction::triggered, this, [=, this] {
        applyToTasks(lastFirst(), tr("Cancelling tasks…"), &TaskCommands::cancel);
    });
    connect(m_actions.jump, &QAction::triggered, this,
            [=, this] { applyToTasks(lastFirst(), tr("Moving tasks…"), &TaskCommands::jump); });
    connect(m_actions.touch, &QAction::triggered, this, [this] {
        applyToTasks(m_selection->tasks(), tr("Touching tasks…"), &TaskCommands::touch);
    });
    connect(m_actions.retry, &QAction::triggered, this, [this] {
        applyToTasks(m_selection->tasks(), tr("Retrying tasks…"),
                     [this](TaskCommands &commands, TaskId id) {
                         commands.retry(id, m_history->recipe(id));
                     });
    });
    connect(m_actions.jumpBefore, &QAction::triggered, this, [this] {
        const TaskId before = m_selection->currentTask();
        std::vector<TaskId> tasks = m_selection->tasks();
        std::erase(tasks, before);
        applyToTasks(
            std::move(tasks), tr("Moving tasks…"),
            [before](TaskCommands &commands, TaskId id) { commands.jumpBefore(id, before); });
    });
}

void CommandBinder::bindQueueActions()
{
    const auto bind = [this](QAction *action, auto command) {
        connect(action, &QAction::triggered, this, [this, command](bool checked) {
            if (commands())
                command(*commands(), checked);
        });
    };
    bind(m_actions.pause, [](TaskCommands &commands, bool paused) { commands.setPaused(paused); });
    bind(m_actions.clear, [](TaskCommands &commands, bool) {
        const BusyCursor cursor;
        commands.clear();
    });
    bind(m_actions.requestInit, [](TaskCommands &commands, bool) { commands.requestInit(); });
}

void CommandBinder::applyToTasks(std::vector<TaskId> tasks, const QString &text,
                                 const Command &command)
{
    const QPointer<CommandBinder> alive(this);
    const size_t count = tasks.size();
    const QFuture<void> work =
        m_work.start(count, [this, command, tasks = std::move(tasks)](size_t i) {
            if (commands())
                command(*commands(), tasks[i]);
        });
    if (alive && !work.isFinished())
        Q_EMIT busy(text, work);
}

void CommandBinder::updateActions()
{
    static const RunRecord nothing;
    const RunRecord &run = commands() ? m_history->record() : nothing;
    const QSet<TaskId> &selected = m_selection->selectedIds();
    const auto anySelected = [&](qint64 candidates, auto applies) {
        if (selected.size() > largestCheckedSelection)
            return candidates > 0;
        return std::any_of(selected.begin(), selected.end(), [&](TaskId id) {
            const RecordedTask *task = run.find(id);
            return task && applies(*task) && m_model->rowOf(id) >= 0;
        });
    };
    const auto waits = [](const RecordedTask &task) {
        return task.state == TaskState::Queued || task.state == TaskState::Retrying;
    };
    const TaskCounts &counts = run.counts();
    const qint64 waiting = counts.unfinished() - counts.of(TaskState::Running);
    const RecordedTask *current = run.find(m_selection->currentTask());

    m_actions.cancel->setEnabled(anySelected(
        counts.unfinished(), [](const RecordedTask &task) { return !hasEnded(task.state); }));
    m_actions.jump->setEnabled(anySelected(waiting, waits));
    m_actions.jumpBefore->setEnabled(current && waits(*current)
                                     && anySelected(waiting, [&](const RecordedTask &task) {
                                            return waits(task) && task.id != current->id;
                                        }));
    m_actions.touch->setEnabled(
        anySelected(counts.of(TaskState::Queued),
                    [](const RecordedTask &task) { return task.state == TaskState::Queued; }));
    m_actions.retry->setEnabled(
        anySelected(counts.total() - counts.of(TaskState::Queued), [&](const RecordedTask &task) {
            return hasEnded(task.state)
                       ? m_history->recipe(task.id) || commands()->canRepeat(task.state)
                       : task.state == TaskState::Retrying && task.retryAt > m_history->now();
        }));

    const Conditions &conditions = m_history ? m_history->conditions() : nothing.conditions();
    bool hasQueue = false;
    bool isPaused = false;
    bool needsInit = false;
    for (const QueueConditions *each : conditions.queues()) {
        const GateState gate = each->gate ? each->gate->state : GateState::Open;
        hasQueue |= each->queue.limit > 0;
        isPaused |= each->queue.paused;
        needsInit |= gate == GateState::Failed || gate == GateState::Closed;
    }
    m_actions.pause->setEnabled(commands() && hasQueue);
    m_actions.pause->setChecked(isPaused);
    m_actions.clear->setEnabled(waiting > 0);
    m_actions.requestInit->setEnabled(commands() && needsInit);
}

} // namespace cue
