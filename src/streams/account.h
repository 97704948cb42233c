#pragma once

#include "fault.h"

#include <cuewatch/types.h>

#include <QHash>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace cue::streams {

/// One user and password on one server, which many cameras may share. Cameras lock a client out
/// after a few bad logins, so this decides who may try. It is thread-safe. The worker threads call
/// it, so that a rejection is counted even if its play has been aborted.
class Account
{
public:
    /// One attempt to log in.
    struct Login
    {
        QString url;
        TaskId task;
        bool repair = false;
        bool retry = false;
        bool inBatch = false;
        /// The value of rejections() when the play was called. The last worker of a batch may start
        /// only after the first one was rejected.
        quint64 rejections = 0;
    };

    quint64 rejections() const { return m_rejections; }

    /// Runs \a open, unless a retry or a repair would repeat a login that was rejected. Repairs and
    /// batches start many logins at once, so they first wait a moment for one that is running.
    Fault logIn(const Login &login, const std::function<bool()> &isStopped,
                const std::function<Fault()> &open);

private:
    bool mustNotTry(const Login &login) const;
    void record(const Login &login, const Fault &fault);

    std::mutex m_mutex;
    std::condition_variable m_answered;
    int m_runningLogins = 0;
    quint64 m_acceptances = 0;
    std::atomic<quint64> m_rejections = 0;
    QHash<QString, TaskId> m_rejectedUrls; // With the task that tried.
    bool m_revoked = false; // A repair was rejected, and no login has been accepted since.
};

} // namespace cue::streams
