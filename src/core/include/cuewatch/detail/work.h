#pragma once

// Turns each kind of work into a call that answers an Attempt. Nothing here is for users to name.

#include <cuewatch/job.h>
#include <cuewatch/taskerror.h>

#include <QFuture>
#include <QPromise>

#include <type_traits>

namespace cue::detail {

/// What Answer::result holds for work whose result is a T.
template<typename T>
struct Result
{
    /// It is destroyed after take, which may need it to clean up an unwanted result.
    SlotHold hold;
    std::function<T()> take; ///< It is called at most once, when a future wants the result.
};

/// Specialised for each type that work may return. It has the type of the task's result as Value,
/// and a function `follow(Returned, const Attempt &)` that answers the attempt in due course.
template<typename Returned>
struct WorkAdapter
{
};

template<typename Returned>
concept Adaptable = requires
{
    typename WorkAdapter<Returned>::Value;
};

/// Stands for what a callable returns that cannot be called as work.
struct NotCallable
{
};

template<typename Work>
auto callWork(Work &work, Attempt &&attempt)
{
    if constexpr (std::is_invocable_v<Work &, Attempt>)
        return work(std::move(attempt));
    else if constexpr (std::is_invocable_v<Work &>)
        return work();
    else
        return NotCallable();
}

template<typename Work>
using ReturnOf = decltype(callWork(std::declval<Work &>(), Attempt()));

/// Work that takes a token cannot answer. The braces keep a generic lambda from being tried.
template<typename Work>
concept TakesToken = requires(Work &work, const AbortToken &token)
{
    work({token});
};

template<typename Work, typename Returned = ReturnOf<Work>>
struct WorkTraits
{
    using Value = void;
    static constexpr bool isValid = std::is_invocable_v<Work &, Attempt> && !TakesToken<Work>;
};
template<typename Work, Adaptable Returned>
struct WorkTraits<Work, Returned>
{
    using Value = typename WorkAdapter<Returned>::Value;
    static constexpr bool isValid = true;
};

/// The type of the result of a task that runs Work.
template<typename Work>
using ResultOf = typename WorkTraits<Work>::Value;

template<typename Work>
class WorkJob final : public Job
{
public:
    explicit WorkJob(Work work) : m_work(std::move(work)) {}

    void start(Attempt attempt) override
    {
        if constexpr (Adaptable<ReturnOf<Work>>)
            WorkAdapter<ReturnOf<Work>>::follow(callWork(m_work, Attempt(attempt)), attempt);
        else
            callWork(m_work, std::move(attempt));
    }

private:
    Work m_work;
};

template<typename Work>
std::shared_ptr<Job> makeJob(Work work)
{
    static_assert(WorkTraits<Work>::isValid,
                  "Work must take a cue::Attempt, return a QFuture, return a QNetworkReply (with "
                  "<cuewatch/network.h>), or be wrapped in cue::blocking().");
    return std::make_shared<WorkJob<Work>>(std::move(work));
}

/// Finishes \a promise, with a TaskError unless the task succeeded.
void settle(QPromise<void> &promise, const Ending &ending);

void failAsCancelled(const Attempt &attempt);
/// The error of work that succeeded and gave no result, although its task has one.
QString missingResultError();

template<typename T>
struct WorkAdapter<QFuture<T>>
{
    using Value = T;

    /// Uses up the one continuation that \a future can have.
    static void follow(QFuture<T> future, const Attempt &attempt)
    {
        if (future.isFinished())
            return answer(std::move(future), attempt);
        attempt.watch(QFuture<void>(future));
        future.then([attempt](QFuture<T> done) { answer(std::move(done), attempt); })
            .onCanceled([attempt] { failAsCancelled(attempt); });
    }

private:
    static void answer(QFuture<T> future, const Attempt &attempt)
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
            const auto take = [future]() mutable {
                if constexpr (std::is_copy_constructible_v<T>)
                    return future.result();
                else
                    return future.takeResult();
            };
            attempt.answer({.result = Result<T>{{}, take}});
        } else {
            attempt.fail(missingResultError());
        }
    }
};

} // namespace cue::detail
