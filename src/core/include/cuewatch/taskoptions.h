#pragma once

#include <cuewatch/attempt.h>

#include <QStringList>

#include <chrono>
#include <concepts>
#include <limits>

namespace cue {

/// Picks out errors that a retry cannot cure. Assign it any callable `bool(const Answer &)`.
/// If that throws, the error stays an error.
class RefusalTest
{
public:
    RefusalTest() = default;
    template<std::predicate<const Answer &> Predicate>
    requires(!std::same_as<Predicate, RefusalTest>) RefusalTest(Predicate predicate)
        : m_test(std::make_shared<Test>(std::move(predicate)))
    {}

    bool operator()(const Answer &answer) const { return m_test && (*m_test)(answer); }
    bool operator==(const RefusalTest &) const = default;
    size_t hash() const { return std::hash<Test *>()(m_test.get()); }

private:
    using Test = std::function<bool(const Answer &)>;
    std::shared_ptr<Test> m_test;
};

enum class RetryPosition : quint8 {
    Keep, ///< A retry runs before everything that was submitted later.
    Back, ///< A retry goes behind the tasks of its priority.
};

struct RetryPolicy
{
    static constexpr int unlimited = std::numeric_limits<int>::max();

    int count = 0;                        ///< 5 retries are 6 attempts.
    std::chrono::milliseconds backoff{0}; ///< The wait before the first retry.
    double backoffFactor = 2.0;           ///< Multiplies the wait for each further retry.
    std::chrono::milliseconds backoffMax{30'000};
    double jitter = 0.0; ///< From 0 to 1: the share of the wait that chance may take off.
    RetryPosition position = RetryPosition::Keep;
    RefusalTest refuseIf{}; ///< Turns the errors that it picks into refusals.

    /// The wait before retry number \a retry, before jitter.
    std::chrono::milliseconds delayBefore(int retry) const;

    bool operator==(const RetryPolicy &) const = default;
};

/// How one task is run and shown. A task keeps the options that it was submitted with.
struct TaskOptions
{
    std::chrono::milliseconds timeout{0}; ///< For each attempt. Zero: none.
    RetryPolicy retry{};
    std::chrono::milliseconds timeToLive{0}; ///< How long it may stay queued. Zero: for ever.
    int priority = 0;                        ///< Higher runs first.
    QStringList keys{}; ///< Tasks that share a key run one by one, in order of submission.
    /// How long after its submission an unfinished task fails, in any state. Zero: never.
    std::chrono::milliseconds deadline{0};
    /// Such as its recorder or host. Each group has its own limit and its own breaker.
    QString group{};

    /// Whether an abort cancels the future that the work returned. This hides a late success.
    bool cancelsWork = false;
    bool repair = false; ///< Expiry, capacity and the deadline leave a repair alone.
    bool yields = false; ///< Can be superseded even when the queue's supersede is off.

    QString name{};         ///< For people: "lobby alarm".
    QString kind{};         ///< For people: "play".
    QStringList subjects{}; ///< For people: what the task is about, such as its cameras.
    QString queue{};        ///< For people: its queue. A watcher of several queues fills this in.

    bool operator==(const TaskOptions &) const = default;
    /// Equal for equal options.
    size_t hash() const;
};

} // namespace cue
