#pragma once

#include <cuewatch/scenario.h>

#include <QCoreApplication>

namespace cue {

/// Keeps the steps that name a task by its number with that task while a test is changed. Repairs
/// take numbers too, so only a simulated run can tell which task has which.
class TaskRenumberer
{
    Q_DECLARE_TR_FUNCTIONS(cue::TaskRenumberer)

public:
    /// Call it before the change. It marks the steps of \a test in Step::line, which the change
    /// must keep.
    explicit TaskRenumberer(Scenario &test);

    /// Call it directly after the change. It takes the marks off.
    void noteChanged(Scenario &test);
    /// Gives the numbers of the changed test to its steps. Its steps that make tasks must be those
    /// of noteChanged(). Returns why that cannot be done, or an empty string.
    QString renumber(Scenario &test) const;

private:
    std::optional<Scenario> m_before; ///< Nothing if there is no need to renumber.
    QList<int> m_oldMarks;            ///< Of the steps that make tasks, in their order.
    QList<int> m_newMarks;
};

} // namespace cue
