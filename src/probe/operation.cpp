#include <cuewatch/operation.h>

#include "merge/feedinbox.h"

namespace cue {

class Operation::State
{
public:
    State(std::shared_ptr<Feed> feed, const TaskOptions &options) : m_feed(std::move(feed))
    {
        const auto shown = std::make_shared<TaskOptions>(options);
        shown->retry.refuseIf = {};
        push(TaskSubmitted{.options = shown});
    }
    ~State() { end(TaskState::Cancelled, Outcome::Aborted, {}); }
    Q_DISABLE_COPY_MOVE(State)

    void start()
    {
        const std::lock_guard lock(m_mutex);
        if (m_hasEnded)
            return;
        endAttempt(Outcome::Aborted, {});
        m_isRunning = true;
        if (m_attempts < RetryPolicy::unlimited)
            ++m_attempts;
        push(AttemptStarted{.attempt = m_attempts});
    }

    void retry(const QString &error)
    {
        const std::lock_guard lock(m_mutex);
        if (endAttempt(Outcome::Error, error))
            push(RetryScheduled{.due = Time::max()});
    }

    void end(TaskState state, Outcome outcome, const QString &error)
    {
        const std::lock_guard lock(m_mutex);
        endAttempt(outcome, error);
        if (!std::exchange(m_hasEnded, true))
            push(TaskEnded{.state = state, .error = error, .attempts = m_attempts});
    }

private:
    // Returns whether one was running.
    bool endAttempt(Outcome outcome, const QString &error)
    {
        if (m_isRunning)
            push(AttemptEnded{.attempt = m_attempts, .outcome = outcome, .error = error});
        return std::exchange(m_isRunning, false);
    }

    template<typename Change>
    void push(Change change)
    {
        change.at = m_feed->inbox().now();
        change.task = m_id;
        m_feed->inbox().push(*m_feed, std::move(change));
    }

    static inline std::atomic<qint64> lastNumber = 0;
    const std::shared_ptr<Feed> m_feed;
    const TaskId m_id{++lastNumber};
    std::mutex m_mutex;
    int m_attempts = 0;
    bool m_isRunning = false;
    bool m_hasEnded = false;
};

Operation::Operation(std::shared_ptr<Feed> feed, const TaskOptions &options)
    : m_state(std::make_shared<State>(std::move(feed), options))
{}

void Operation::start() const
{
    if (m_state)
        m_state->start();
}

void Operation::retry(const QString &error) const
{
    if (m_state)
        m_state->retry(error);
}

void Operation::succeed() const
{
    if (m_state)
        m_state->end(TaskState::Succeeded, Outcome::Ok, {});
}

void Operation::fail(const QString &error) const
{
    if (m_state)
        m_state->end(TaskState::Failed, Outcome::Error, error);
}

void Operation::cancel() const
{
    if (m_state)
        m_state->end(TaskState::Cancelled, Outcome::Aborted, {});
}

} // namespace cue
