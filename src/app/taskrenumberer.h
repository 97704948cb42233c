#pragma once

#include <cuewatch/scenario.h>

#include <QCoreApplication>

namespace cue {

/// Some steps name a task by its number, and a change to the test can give that task another one.
/// This class corrects such steps. Repairs take numbers too, so it simulates the test to find them.
class TaskRenumberer
{
    Q_DECLARE_TR_FUNCTIONS(cue::TaskRenumberer)

public:
    /// Call it before the change. It gives each step of \a test a negative id in Step::line, which
    /// the change must keep.
    explicit TaskRenumberer(Scenario &test);

    /// Call it directly after the change. It puts the true lines back.
    void noteChanged(Scenario &test);
    /// Corrects the numbers in the steps of \a test, whose steps that make tasks must be the same
    /// as in noteChanged(). Returns why that cannot be done, or an empty string.
    QString renumber(Scenario &test) const;

private:
    std::optional<Scenario> m_before; ///< Nothing if there is no need to renumber.
    QList<int> m_oldStepIds;          ///< The ids of the steps that make tasks, in their order.
    QList<int> m_newStepIds;
};

} // namespace cue
