#pragma once

#include "feedinbox.h"

namespace cue {

/// The outcome of a command, shared by the threads that carry it out. When the last reference
/// goes, the callback is called on the merger's thread with the first error, or an empty string.
class Completion
{
public:
    Completion(std::shared_ptr<FeedInbox> inbox, std::function<void(const QString &error)> done)
        : m_inbox(std::move(inbox)), m_done(std::move(done))
    {}
    ~Completion()
    {
        m_inbox->post([done = std::move(m_done), error = m_error] { done(error); });
    }
    Q_DISABLE_COPY_MOVE(Completion)

    void setError(const QString &error)
    {
        const std::lock_guard lock(m_mutex);
        if (m_error.isEmpty())
            m_error = error;
    }

private:
    std::shared_ptr<FeedInbox> m_inbox;
    std::function<void(const QString &)> m_done;
    std::mutex m_mutex;
    QString m_error;
};

} // namespace cue
