#pragma once

#include <cuewatch/random.h>

#include <QList>

#include <chrono>

namespace cue {

/// What the simulated control does with a call.
enum class Reply : quint8 { Ok, Fail, Refuse, Hang };

/// How long a call takes to answer.
struct Latency
{
    using Milliseconds = std::chrono::milliseconds;

    /// One for each attempt, and the last repeats. If it is empty, min and max apply.
    QList<Milliseconds> perAttempt;
    Milliseconds min{0};
    Milliseconds max{0};

    /// The latency of attempt number \a attempt, counted from 1.
    Milliseconds draw(int attempt, Random &random) const;

    bool operator==(const Latency &) const = default;
};

/// How the calls of one kind behave.
struct Behaviour
{
    Latency latency;
    double fail = 0.0; ///< The chance of an error.
    double hang = 0.0; ///< The chance of no answer.
    /// One for each attempt, in place of the chances, and the last repeats.
    QList<Reply> answers;
    std::chrono::milliseconds retryAfter{0}; ///< The wait that an error asks for.

    /// The reply to attempt number \a attempt, counted from 1.
    Reply draw(int attempt, Random &random) const;
};

} // namespace cue
