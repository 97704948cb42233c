#pragma once

#include "pagewall.h"

#include <QCoreApplication>

#include <array>
#include <optional>

namespace cue::standin {

/// Judges a page by what its windows show. A window that the page's own calls have left wrong is a
/// mistake once it has stayed so for the repair period, or when the page goes.
class OutcomeChecker
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::OutcomeChecker)

public:
    OutcomeChecker(const PageWall &wall, Journal &journal);

    /// Looks at the wall, which may have changed.
    void check();
    /// Reports every window that is wrong now, however briefly it has been.
    void reportAll() { reportWrongSince(Time::max()); }
    /// How many windows are wrong, and have not been reported yet.
    int wrongWindows() const;

private:
    struct Finding
    {
        Mistake mistake = Mistake::GhostVideo;
        CallId call; ///< The call whose landing made the window wrong.
        QString text;
    };
    struct WindowState
    {
        std::optional<Time> wrongSince;
        TaskId blamed; ///< The task that was last reported for this window.
    };

    std::optional<Finding> examine(int window) const;
    std::optional<Finding> examineOrder(int window) const;
    std::optional<Finding> examineDuplicates(int window) const;
    void reportWrongSince(Time time);

    const PageWall &m_wall;
    Journal &m_journal;
    std::array<WindowState, Layout::mostWindows> m_windows;
    Alarm m_alarm;
};

} // namespace cue::standin
