#include <cuewatch/gate.h>
#include <cuewatch/queueextension.h>
#include <cuewatch/taskcommands.h>

namespace cue {

void TaskCommands::cancel(TaskId id)
{
    if (m_queue)
        m_queue->cancel(id);
}

void TaskCommands::retry(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    if (m_queue)
        QueueExtension(*m_queue).retry(id, recipe);
}

void TaskCommands::jump(TaskId id)
{
    if (m_queue)
        m_queue->jump(id);
}

void TaskCommands::jumpBefore(TaskId id, TaskId before)
{
    if (m_queue)
        m_queue->jump(id, before);
}

void TaskCommands::touch(TaskId id)
{
    if (m_queue)
        m_queue->touch(id);
}

void TaskCommands::clear()
{
    if (m_queue)
        m_queue->clear();
}

void TaskCommands::setPaused(bool paused)
{
    if (m_queue)
        m_queue->setPaused(paused);
}

void TaskCommands::requestInit()
{
    if (m_queue && m_queue->gate())
        m_queue->gate()->open();
}

} // namespace cue
