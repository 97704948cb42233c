#pragma once

#include <QCoreApplication>
#include <QFlags>
#include <QString>

#include <chrono>
#include <optional>

namespace cue {

/// What can go wrong in a run. Each counts as one fault.
enum class FaultKind : quint8 {
    Fail = 1, ///< A call fails.
    Hang = 2, ///< A call never answers.
    Late = 4, ///< A call succeeds late, between any two later events.
    Drop = 8, ///< The control's connection drops, between any two events.
};
Q_DECLARE_FLAGS(FaultKinds, FaultKind)

} // namespace cue

// Inside the namespace these would hide Qt's own operators, such as that of Qt::CTRL | Qt::Key_N.
Q_DECLARE_OPERATORS_FOR_FLAGS(cue::FaultKinds)

namespace cue {

/// How far a search goes. It tries every run without a fault, then every run with one, and so on.
/// If a limit stops that, it goes on with random runs, and shrinks a failure that they find.
struct SearchOptions
{
    int faults = 3; ///< The most that one run may have. Unless it is 0, some fault must be tried.
    FaultKinds kinds = FaultKind::Fail | FaultKind::Hang | FaultKind::Late | FaultKind::Drop;
    /// In real time. The last quarter is kept for random runs, and shrinking may add a quarter.
    std::chrono::milliseconds timeLimit{20'000};
    qint64 maxRuns = 1'000'000; ///< Before the random runs.
    qint64 randomRuns = 10'000;
    quint64 seed = 1; ///< Of the random runs.
};

/// What a search covered, and whether it found a failure.
struct SearchResult
{
    Q_DECLARE_TR_FUNCTIONS(cue::SearchResult)

public:
    /// What kept a search from trying every run, other than a failure.
    enum class Limit : quint8 { None, Time, Runs, Cancelled };

    /// Every run with up to this many faults has passed; -1 if not even those without a fault have.
    int completeFaults = -1;
    qint64 completeRuns = 0; ///< How many runs those are.
    qint64 furtherRuns = 0;  ///< Those with one fault more that were tried, a failed one included.
    qint64 randomRuns = 0;   ///< These may repeat others.
    Limit limit = Limit::None;
    /// Some moments were left out, in long stretches in which only timers fired.
    bool hasSkippedTicks = false;
    std::optional<int> faults; ///< Those of the failing run, if one was found.
    QString error;             ///< Why the search could not be made, or cannot be trusted.

    qint64 runs() const { return completeRuns + furtherRuns + randomRuns; }
    /// No run failed, and there was no error or cancellation. See limit for whether all were tried.
    bool passed() const
    {
        return !faults && error.isEmpty() && runs() > 0 && limit != Limit::Cancelled;
    }
    /// Whether a failure was found, and no run with fewer faults fails.
    bool isSmallest() const
    {
        return faults && *faults <= (hasSkippedTicks ? 0 : completeFaults + 1);
    }
    /// What was covered, in sentences: "All 3,604 runs with up to 3 faults passed."
    QString summary() const;
};

} // namespace cue
