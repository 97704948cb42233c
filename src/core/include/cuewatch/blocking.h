#pragma once

#include <cuewatch/detail/work.h>

#include <QPointer>
#include <QThreadPool>

namespace cue {

/// How blocking() runs its work.
struct BlockingOptions
{
    /// By default, a pool of the library's that has a thread for every call and that the program
    /// does not wait for when it ends. A pool of your own waits for its calls when it is destroyed.
    QPointer<QThreadPool> pool{};
    /// Whether a call that was given up on keeps its slot and its keys until it returns.
    bool holdsSlot = true;
};

namespace detail {

void runBlocking(const BlockingOptions &options, std::function<void()> call);

/// What blocking work returns to the queue, once it has handed its call to a thread.
template<typename T>
struct BlockingCall
{
};

template<typename T>
struct WorkAdapter<BlockingCall<T>>
{
    using Value = T;
    static void follow(BlockingCall<T> /*call*/, const Attempt & /*attempt*/) {}
};

/// Owns a result, and has it cleaned up unless it was taken.
template<typename T, typename CleanUp>
struct ResultGuard
{
    ~ResultGuard()
    {
        if (!result)
            return;
        runBlocking(options, [result = result, cleanUp = cleanUp, hold = hold.lock()] {
            (*cleanUp)(std::move(*result));
        });
    }

    std::shared_ptr<T> result;
    std::shared_ptr<CleanUp> cleanUp;
    BlockingOptions options;
    SlotHold::weak_type hold; ///< The clean-up of a late result is one more call in the same slot.
};

} // namespace detail

/// Makes work for a queue or a gate out of a function that returns only when it is done, such as a
/// call to a vendor's SDK. It runs on another thread, may take an AbortToken, and fails by
/// throwing.
///
/// A result that no future takes goes to \a cleanUp exactly once, on the pool. That happens when it
/// comes after the task has ended, or when nobody asks for the task's future. The clean-up of a
/// late result runs in the slot that its call kept; any other takes no slot. \a cleanUp must not
/// throw.
template<typename Function, typename CleanUp>
requires(!std::same_as<CleanUp, BlockingOptions>) auto blocking(Function function, CleanUp cleanUp,
                                                                const BlockingOptions &options = {})
{
    using T = detail::ReturnOf<Function>;
    static_assert(!std::is_same_v<T, detail::NotCallable>,
                  "Blocking work must take nothing, or a cue::AbortToken.");
    return
        [function = std::make_shared<Function>(std::move(function)),
         cleanUp = std::make_shared<CleanUp>(std::move(cleanUp)), options](const Attempt &attempt) {
            const SlotHold hold = options.holdsSlot ? attempt.holdSlot() : SlotHold();
            detail::runBlocking(options, [function, cleanUp, options, attempt, hold] {
                if (attempt.isAborted())
                    return;
                try {
                    if constexpr (std::is_void_v<T>) {
                        detail::callWork(*function, Attempt(attempt));
                        attempt.succeed();
                    } else {
                        auto guard = std::make_shared<detail::ResultGuard<T, CleanUp>>();
                        guard->result =
                            std::make_shared<T>(detail::callWork(*function, Attempt(attempt)));
                        guard->cleanUp = cleanUp;
                        guard->options = options;
                        guard->hold = hold;
                        auto take = [guard = std::move(guard)] {
                            return std::move(*std::exchange(guard->result, {}));
                        };
                        attempt.answer({.result = detail::Result<T>{hold, std::move(take)}});
                    }
                } catch (...) {
                    attempt.fail(std::current_exception());
                }
            });
            return detail::BlockingCall<T>();
        };
}

/// The same for work whose result needs no clean-up.
template<typename Function>
auto blocking(Function function, const BlockingOptions &options = {})
{
    return blocking(
        std::move(function), [](auto && /*result*/) {}, options);
}

} // namespace cue
