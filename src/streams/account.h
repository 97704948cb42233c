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
/// after a few bad logins, so this decides who may try. It is thread-safe, and works on the workers
/// so that a rejection counts even if its call was given up on.
class Account
{
public:
    /// The circumstances of one opening.
    struct Login
    {
        QString url;
        TaskId task;
        bool repair = false;
        bool retry = false;
        bool inBatch = false;
        /// As the call was made. A batch's last worker may start after its first was rejected.
        quint64 rejections = 0;
    };

    quint64 rejections() const { return m_rejections; }

    /// Runs \a open, unless that would repeat a rejected login with nobody asking. Repairs and
    /// batches come in crowds, so they first wait a moment to see how a login under way fares.
    Fault logIn(const Login &login, const std::function<bool()> &isStopped,
                const std::function<Fault()> &open);

private:
    bool isBarred(const Login &login) const;
    void record(const Login &login, const Fault &fault);

    std::mutex m_mutex;
    std::condition_variable m_answered;
    int m_underWay = 0;
    quint64 m_acceptances = 0;
    std::atomic<quint64> m_rejections = 0;
    QHash<QString, TaskId> m_rejectedUrls; // With the task that tried.
    bool m_revoked = false;
};

} // namespace cue::streams
