#pragma once

#include "merge/queuecommand.h"

#include <cuewatch/taskcommands.h>

#include <functional>

namespace cue {

/// Passes each command on as a value, for queues on other threads or in another program.
class ForwardedCommands : public TaskCommands
{
public:
    using Kind = QueueCommand::Kind;

    explicit ForwardedCommands(std::function<void(const QueueCommand &)> send)
        : m_send(std::move(send))
    {}

    bool canRepeat(TaskState state) const override { return state != TaskState::Succeeded; }
    void cancel(TaskId id) override { m_send({Kind::Cancel, id}); }
    void retry(TaskId id, const std::shared_ptr<Recipe> & /*recipe*/) override
    {
        m_send({Kind::Retry, id});
    }
    void jump(TaskId id) override { m_send({Kind::Jump, id}); }
    void jumpBefore(TaskId id, TaskId before) override { m_send({Kind::Jump, id, before}); }
    void touch(TaskId id) override { m_send({Kind::Touch, id}); }
    void clear() override { m_send({Kind::Clear}); }
    void setPaused(bool paused) override { m_send({paused ? Kind::Pause : Kind::Resume}); }
    void requestInit() override { m_send({Kind::Init}); }

private:
    std::function<void(const QueueCommand &)> m_send;
};

} // namespace cue
