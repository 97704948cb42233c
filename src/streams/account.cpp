#include "account.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace cue::streams {

Fault Account::logIn(const Login &login, const std::function<bool()> &isStopped,
                     const std::function<Fault()> &open)
{
    std::unique_lock lock(m_mutex);
    const quint64 acceptances = m_acceptances;
    if (login.repair || login.inBatch) {
        // Bounded, so that one channel that hangs does not hold up the rest of its recorder.
        const auto deadline = std::chrono::steady_clock::now() + 2s;
        while (m_runningLogins > 0 && m_acceptances == acceptances && !isStopped()
               && std::chrono::steady_clock::now() < deadline) {
            m_answered.wait_for(lock, 50ms);
        }
    }
    if (login.inBatch && m_rejections != login.rejections)
        return {Fault::WrongPassword};
    if (mustNotTry(login))
        return {Fault::RejectedBefore};

    ++m_runningLogins;
    lock.unlock();
    Fault fault = open();
    lock.lock();
    --m_runningLogins;
    record(login, fault);
    m_answered.notify_all();
    return fault;
}

bool Account::mustNotTry(const Login &login) const
{
    if (login.repair)
        return m_revoked || m_rejectedUrls.contains(login.url);
    return login.retry
           && std::find(m_rejectedUrls.begin(), m_rejectedUrls.end(), login.task)
                  != m_rejectedUrls.end();
}

void Account::record(const Login &login, const Fault &fault)
{
    if (!fault) {
        ++m_acceptances;
        m_rejectedUrls.remove(login.url);
        m_revoked = false;
    } else if (fault.isAboutLogin()) {
        ++m_rejections;
        m_rejectedUrls.insert(login.url, login.task);
        // A play can be rejected because this user may not see its path. A repair opens a path that
        // has worked before, so its rejection means that the password has changed for all paths.
        m_revoked |= login.repair;
    }
}

} // namespace cue::streams
