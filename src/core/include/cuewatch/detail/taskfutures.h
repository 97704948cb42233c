#pragma once

#include <cuewatch/detail/work.h>
#include <cuewatch/events.h>

#include <QMutex>

#include <vector>

namespace cue::detail {

/// What a task's job needs of its futures, whatever the type of their result.
class TaskFuturesBase
{
public:
    TaskFuturesBase() = default;
    virtual ~TaskFuturesBase() = default;
    Q_DISABLE_COPY_MOVE(TaskFuturesBase)

    /// Whether the task has ended, which it does a moment before they are settled.
    bool hasEnded() const { return m_hasEnded; }
    void markAsEnded() { m_hasEnded = true; }
    /// Whether the user has cancelled any of them.
    virtual bool isCancelled() const = 0;
    virtual void setProgress(const TaskProgressed &progress) = 0;
    /// Finishes them. \a runsHandlers is asked before each, since a handler may change its answer.
    /// Where it says no, the continuations are cancelled and do not run.
    virtual void settle(Ending &&ending, const std::function<bool()> &runsHandlers) = 0;

protected:
    static void showProgress(QFutureInterfaceBase &future, const TaskProgressed &progress);
    /// Keeps \a object until the program ends, and never destroys it.
    static void keepForEver(std::shared_ptr<void> object);

private:
    std::atomic<bool> m_hasEnded = false;
};

/// The futures of one task. A QFuture can have one continuation only, so each request gets a future
/// of its own. Any thread may ask for one.
template<typename T>
class TaskFutures final : public TaskFuturesBase
{
public:
    QFuture<T> future()
    {
        const QMutexLocker lock(&m_mutex);
        if (m_only)
            return *m_only;
        QFutureInterface<T> future;
        future.reportStarted();
        showProgress(future, m_progress);
        if (m_isSettled) {
            fill(future);
            future.reportFinished();
        } else {
            m_waiting.push_back(future);
        }
        if constexpr (!isShareable)
            m_only = future.future();
        return future.future();
    }

    bool isCancelled() const override
    {
        const QMutexLocker lock(&m_mutex);
        return std::ranges::any_of(m_waiting, &QFutureInterfaceBase::isCanceled);
    }

    void setProgress(const TaskProgressed &progress) override
    {
        const QMutexLocker lock(&m_mutex);
        m_progress = progress;
        for (QFutureInterface<T> &future : m_waiting)
            showProgress(future, progress);
    }

    void settle(Ending &&ending, const std::function<bool()> &runsHandlers) override
    {
        QMutexLocker lock(&m_mutex);
        m_isSettled = true;
        if constexpr (!std::is_void_v<T>) {
            if (auto *result = std::any_cast<Result<T>>(&ending.answer.result))
                m_take = std::move(result->take);
            else if (ending.state == TaskState::Succeeded)
                ending = {TaskState::Failed, {}, {Outcome::Error, missingResultError()}};
        }
        if (ending.state != TaskState::Succeeded)
            m_error = std::make_exception_ptr(TaskError(ending));
        auto waiting = std::exchange(m_waiting, {});
        for (QFutureInterface<T> &future : waiting)
            fill(future);
        lock.unlock();
        for (QFutureInterface<T> &future : waiting)
            runsHandlers() ? QPromise<T>(future).finish() : finishWithoutHandlers(future);
    }

private:
    static constexpr bool isShareable = std::is_void_v<T> || std::is_copy_constructible_v<T>;

    void fill(QFutureInterface<T> &future)
    {
        if (future.isCanceled())
            return;
        if (m_error)
            return future.reportException(m_error);
        if constexpr (!isShareable)
            future.reportAndMoveResult(m_take());
        if constexpr (isShareable && !std::is_void_v<T>) {
            if (!m_value)
                m_value.emplace(std::exchange(m_take, {})());
            future.reportResult(*m_value);
        }
    }

    // A promise that is destroyed after its future has finished discards the continuation.
    static void finishWithoutHandlers(QFutureInterface<T> &future)
    {
        future.QFutureInterfaceBase::reportFinished();
        auto promise = std::make_shared<QPromise<T>>(future);
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0) && (!defined(QT_NO_DEBUG) || defined(QT_FORCE_ASSERTS))
        // Discarding it cancels the next one of a chain, in which these versions of Qt assert that
        // its context still exists.
        keepForEver(std::move(promise));
#endif
    }

    mutable QMutex m_mutex;
    std::vector<QFutureInterface<T>> m_waiting;
    std::optional<QFuture<T>> m_only; ///< A result that cannot be copied has one future.
    TaskProgressed m_progress;
    bool m_isSettled = false;
    std::exception_ptr m_error;
    std::function<T()> m_take;
    std::optional<std::conditional_t<std::is_void_v<T>, std::monostate, T>> m_value;
};

} // namespace cue::detail
