#include "workers.h"

#include <QCoreApplication>

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <list>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace cue::streams {
namespace {

constexpr std::chrono::milliseconds exitGrace{500};

// QThreadPool and QThread are not used, because they cannot leave a running thread behind.
class Workers
{
public:
    static Workers &instance()
    {
        // Never destroyed: a worker that was left behind may still come back to it.
        static auto *const workers = new Workers;
        return *workers;
    }

    bool start(std::function<void()> work, std::function<void()> stop)
    {
        const std::scoped_lock lock(m_mutex);
        const auto worker = m_running.insert(m_running.end(), {.stop = std::move(stop)});
        try {
            worker->thread = std::thread([this, worker, work = std::move(work)]() mutable {
                std::exchange(work, {})();
                retire(worker);
            });
        } catch (const std::system_error &) {
            m_running.erase(worker);
            return false;
        }
        return true;
    }

private:
    struct Worker
    {
        std::thread thread;
        std::function<void()> stop;
        bool leftBehind = false;
    };

    struct ExitGuard
    {
        ~ExitGuard() { instance().finish(); }
    };

    Workers()
    {
        const auto hook = [] { instance().finish(); };
        qAddPostRoutine(hook);
        // A program may also call exit() with its application object alive. The workers must then
        // end before the static objects that they use, and exit() destroys the thread-local objects
        // of its thread before any static one. std::atexit() is only for an exit() on another
        // thread, since its handler runs after the destructors of all later static objects.
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  [] { thread_local const ExitGuard guard; });
        std::atexit(hook);
    }

    // A thread cannot join itself, so each joins the one that finished before it.
    void retire(std::list<Worker>::iterator worker)
    {
        std::unique_lock lock(m_mutex);
        if (worker->leftBehind)
            worker->thread.detach();
        else
            swap(worker->thread, m_lastFinished);
        std::thread previous = std::move(worker->thread);
        m_running.erase(worker);
        m_retired.notify_all();
        lock.unlock();
        if (previous.joinable())
            previous.join();
    }

    void finish()
    {
        std::unique_lock lock(m_mutex);
        for (const Worker &worker : m_running)
            worker.stop();
        m_retired.wait_for(lock, exitGrace,
                           [this] { return std::ranges::all_of(m_running, &Worker::leftBehind); });
        for (Worker &worker : m_running)
            worker.leftBehind = true;
        if (m_lastFinished.joinable())
            m_lastFinished.join();
    }

    std::mutex m_mutex;
    std::condition_variable m_retired;
    std::list<Worker> m_running;
    std::thread m_lastFinished;
};

} // namespace

bool startWorker(std::function<void()> work, std::function<void()> stop)
{
    return Workers::instance().start(std::move(work), std::move(stop));
}

} // namespace cue::streams
