#pragma once

#include "tasktracker.h"

namespace cue::standin {

/// The tasks of a page's own queue, as the script cuewatch.js reports them over a socket of its
/// own. It posts events to the journal, which its caller flushes.
class ReportedTasks
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::ReportedTasks)

public:
    explicit ReportedTasks(Journal &journal) : m_journal(journal), m_tasks(journal) {}
    /// Ends every task.
    ~ReportedTasks();
    Q_DISABLE_COPY_MOVE(ReportedTasks)

    /// Takes any text at all, and ignores what is not a report.
    void receive(const QString &frame);
    const TaskTracker &tasks() const { return m_tasks; }

private:
    Journal &m_journal;
    TaskTracker m_tasks;
};

} // namespace cue::standin
