#pragma once

#include "io/outputfile.h"

#include <cuewatch/recording.h>

// The members of each kind of line, listed once for the encoder and the decoder. A member is
// required(), or optional() and then left out when it has the value that a new event has.

namespace cue::format {

inline constexpr QLatin1StringView name("cuewatch-recording");
inline constexpr QLatin1StringView endWord("end");
/// A recording replaces only another recording, whatever the name of the file.
inline constexpr FileFormat file{.start = R"({"format":"cuewatch-recording")"};

/// The first line.
struct Header
{
    RecordingHeader about;
    TaskCounts evicted;
    qint64 evictedEvents = 0;
};

/// By index in Event.
inline constexpr std::array<std::string_view, std::variant_size_v<Event>> eventWords{
    "submitted", "blocked", "started", "answered", "retry", "late",  "ended",    "part",
    "note",      "gate",    "queue",   "layout",   "key",   "group", "progress", "gap"};

/// The word for each value of an enumeration, from zero up to its last.
template<typename Enum>
QLatin1StringView wordOf(Enum value)
{
    if constexpr (std::is_same_v<Enum, TaskNoted::Kind>)
        return QLatin1StringView(value == TaskNoted::Kind::Warning ? "warning" : "detail");
    else if constexpr (std::is_same_v<Enum, RetryPosition>)
        return QLatin1StringView(value == RetryPosition::Back ? "back" : "keep");
    else
        return word(value);
}
inline constexpr std::tuple lastValues{
    TaskState::Dropped,     Outcome::Aborted,         DropReason::Superseded, GateState::Failed,
    BreakerState::HalfOpen, TaskNoted::Kind::Warning, RetryPosition::Back};

/// Calls \a codec for each member of \a line, which is const when it is being written.
template<typename Codec, typename Line>
void describe(Codec &codec, Line &line)
{
    using Type = std::remove_const_t<Line>;
    static const Type fresh;
    if constexpr (requires { line.task; })
        codec.required("task", line.task);
    if constexpr (requires { line.attempt; })
        codec.optional("attempt", line.attempt, 0);
    if constexpr (requires { line.key; })
        codec.required("key", line.key);
    if constexpr (requires { line.state; })
        codec.required("state", line.state);
    if constexpr (requires { line.outcome; })
        codec.required("outcome", line.outcome);
    if constexpr (requires { line.error; })
        codec.optional("error", line.error, fresh.error);
    if constexpr (requires { line.queue; })
        codec.optional("queue", line.queue, fresh.queue);

    if constexpr (std::is_same_v<Type, TaskSubmitted>) {
        codec.optional("copy_of", line.copyOf, fresh.copyOf);
        codec.required("options", line.options);
    } else if constexpr (std::is_same_v<Type, TaskBlocked>) {
        codec.optional("behind", line.behind, fresh.behind);
    } else if constexpr (std::is_same_v<Type, RetryScheduled>) {
        codec.optional("due_us", line.due, notYet);
    } else if constexpr (std::is_same_v<Type, TaskEnded>) {
        codec.optional("reason", line.reason, fresh.reason);
        codec.optional("attempts", line.attempts, 0);
    } else if constexpr (std::is_same_v<Type, PartAnswered>) {
        codec.optional("late", line.late, false);
    } else if constexpr (std::is_same_v<Type, TaskNoted>) {
        codec.required("kind", line.kind);
        codec.optional("title", line.title, fresh.title);
        codec.optional("text", line.text, fresh.text);
    } else if constexpr (std::is_same_v<Type, GateChanged>) {
        codec.optional("max_attempts", line.maxAttempts, 0);
        codec.optional("retry_us", line.retryAt, fresh.retryAt);
    } else if constexpr (std::is_same_v<Type, QueueChanged>) {
        codec.required("limit", line.limit);
        codec.optional("paused", line.paused, false);
        codec.optional("min_gap_ms", line.minGap, fresh.minGap);
        codec.optional("breaker", line.breaker, fresh.breaker);
        codec.optional("breaker_until_us", line.breakerUntil, fresh.breakerUntil);
        codec.optional("group_limit", line.groupLimit, 0);
        codec.optional("held_slots", line.heldSlots, 0);
    } else if constexpr (std::is_same_v<Type, GroupChanged>) {
        codec.required("group", line.group);
        codec.optional("full", line.isFull, false);
        codec.optional("breaker", line.breaker, fresh.breaker);
        codec.optional("breaker_until_us", line.breakerUntil, fresh.breakerUntil);
    } else if constexpr (std::is_same_v<Type, TaskProgressed>) {
        codec.optional("value", line.value, 0);
        codec.optional("minimum", line.minimum, 0);
        codec.optional("maximum", line.maximum, 0);
        codec.optional("text", line.text, fresh.text);
    } else if constexpr (std::is_same_v<Type, TasksMissed>) {
        codec.optional("succeeded", line.succeeded, fresh.succeeded);
        codec.optional("failed", line.failed, fresh.failed);
        codec.optional("cancelled", line.cancelled, fresh.cancelled);
        codec.optional("dropped", line.dropped, fresh.dropped);
        codec.optional("retried", line.retried, fresh.retried);
        codec.optional("warned", line.warned, fresh.warned);
    } else if constexpr (std::is_same_v<Type, LayoutChanged>) {
        codec.required("layout", line.layout);
        codec.required("keys", line.keys);
    } else if constexpr (std::is_same_v<Type, KeyChanged>) {
        codec.optional("actual", line.actual, fresh.actual);
        codec.optional("wanted", line.wanted, fresh.wanted);
        codec.optional("fault", line.fault, fresh.fault);
    } else if constexpr (std::is_same_v<Type, TaskOptions>) {
        codec.optional("name", line.name, fresh.name);
        codec.optional("kind", line.kind, fresh.kind);
        codec.optional("subjects", line.subjects, fresh.subjects);
        codec.optional("keys", line.keys, fresh.keys);
        codec.optional("priority", line.priority, 0);
        codec.optional("timeout_ms", line.timeout, fresh.timeout);
        codec.optional("ttl_ms", line.timeToLive, fresh.timeToLive);
        codec.optional("deadline_ms", line.deadline, fresh.deadline);
        codec.optional("group", line.group, fresh.group);
        codec.optional("retries", line.retry.count, 0);
        codec.optional("backoff_ms", line.retry.backoff, fresh.retry.backoff);
        codec.optional("backoff_factor", line.retry.backoffFactor, fresh.retry.backoffFactor);
        codec.optional("backoff_max_ms", line.retry.backoffMax, fresh.retry.backoffMax);
        codec.optional("jitter", line.retry.jitter, fresh.retry.jitter);
        codec.optional("retry_position", line.retry.position, fresh.retry.position);
        codec.optional("repair", line.repair, false);
        codec.optional("yields", line.yields, false);
    } else if constexpr (std::is_same_v<Type, Header>) {
        codec.optional("title", line.about.title, fresh.about.title);
        codec.optional("seed", line.about.seed, fresh.about.seed);
        codec.optional("started", line.about.startedAt, fresh.about.startedAt);
        describe(codec, line.evicted);
        codec.optional("evicted_events", line.evictedEvents, fresh.evictedEvents);
    } else if constexpr (std::is_same_v<Type, TaskCounts>) {
        const qint64 none = 0;
        codec.optional("evicted_succeeded", line.states[size_t(TaskState::Succeeded)], none);
        codec.optional("evicted_failed", line.states[size_t(TaskState::Failed)], none);
        codec.optional("evicted_cancelled", line.states[size_t(TaskState::Cancelled)], none);
        codec.optional("evicted_dropped", line.states[size_t(TaskState::Dropped)], none);
        codec.optional("evicted_retried", line.retried, none);
        codec.optional("evicted_warned", line.warned, none);
    }
}

} // namespace cue::format
