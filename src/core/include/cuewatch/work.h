#pragma once

// Adapts the two styles of work, callback and future, to Job.

#include <cuewatch/job.h>
#include <cuewatch/taskerror.h>

#include <QFuture>
#include <QPromise>

#include <type_traits>

namespace cue::detail {

template<typename Work>
auto callWork(Work &work, const AbortToken &token)
{
    if constexpr (std::is_invocable_v<Work &, AbortToken>)
        return work(token);
    else
        return work();
}

template<typename Future>
struct FutureValue
{
    static_assert(sizeof(Future *) == 0, "Work must return a QFuture. For a callback, use post().");
};
template<typename T>
struct FutureValue<QFuture<T>>
{
    using Type = T;
};

/// The T of the QFuture<T> that Work returns.
template<typename Work>
using ResultOf = typename FutureValue<decltype(callWork(std::declval<Work &>(),
                                                        std::declval<AbortToken>()))>::Type;

/// Finishes \a promise, with a TaskError unless the task succeeded.
void settle(QPromise<void> &promise, const Ending &ending);

void failAsCancelled(const Attempt &attempt);
void failAsEmpty(const Attempt &attempt);

template<typename T>
void answerFromFinished(QFuture<T> future, const Attempt &attempt)
{
    if (future.isCanceled()) {
        // A future that holds an exception also reports that it is cancelled.
        try {
            future.waitForFinished();
        } catch (...) {
            return attempt.fail(std::current_exception());
        }
        failAsCancelled(attempt);
    } else if constexpr (std::is_void_v<T>) {
        attempt.succeed();
    } else if (future.isResultReadyAt(0)) {
        attempt.answer({.result = std::move(future)});
    } else {
        failAsEmpty(attempt);
    }
}

/// Answers \a attempt when \a future finishes. Uses up the future's one continuation.
template<typename T>
void answerFrom(QFuture<T> future, const Attempt &attempt)
{
    if (future.isFinished())
        return answerFromFinished(std::move(future), attempt);
    future.then([attempt](QFuture<T> done) { answerFromFinished(std::move(done), attempt); })
        .onCanceled([attempt] { failAsCancelled(attempt); });
}

template<typename Work>
class CallbackJob final : public Job
{
public:
    explicit CallbackJob(Work work) : m_work(std::move(work)) {}
    void start(Attempt attempt) override { m_work(std::move(attempt)); }

private:
    Work m_work;
};

/// Runs callback-style work, and settles a promise with the task's end.
template<typename T>
class PromiseJob : public Job
{
public:
    PromiseJob() { m_promise.start(); }
    QFuture<T> future() const { return m_promise.future(); }

    void settle(Ending &&ending) final
    {
        if (ending.state != TaskState::Succeeded) {
            m_promise.setException(std::make_exception_ptr(TaskError(ending)));
        } else if constexpr (!std::is_void_v<T>) {
            auto &future = std::any_cast<QFuture<T> &>(ending.answer.result);
            if constexpr (std::is_copy_constructible_v<T>)
                m_promise.addResult(future.result());
            else
                m_promise.addResult(future.takeResult());
        }
        m_promise.finish();
    }

private:
    QPromise<T> m_promise;
};

template<typename Work>
class FutureJob final : public PromiseJob<ResultOf<Work>>
{
public:
    explicit FutureJob(Work work) : m_work(std::move(work)) {}
    void start(Attempt attempt) override { answerFrom(callWork(m_work, attempt), attempt); }

private:
    Work m_work;
};

/// A copy of an ended task, with the same work and a future of its own.
template<typename T>
class RepeatedJob final : public PromiseJob<T>
{
public:
    explicit RepeatedJob(std::shared_ptr<Job> work) : m_work(std::move(work)) {}
    void start(Attempt attempt) override { m_work->start(std::move(attempt)); }
    std::shared_ptr<Recipe> recipe(const std::shared_ptr<Job> &) const override { return m_work; }

private:
    std::shared_ptr<Job> m_work;
};

} // namespace cue::detail
