#pragma once

#include <cuewatch/runrecord.h>

#include <QHash>

namespace cue {

/// Reads a run's events in order, and finds out why windows went wrong and why repairs were made.
/// A source reports the change of a window directly before the event that brought it about.
class CauseFinder
{
public:
    explicit CauseFinder(const RunRecord &run) : m_run(run) {}

    void read(qsizetype row, Moment moment, const Event &event);
    /// By row, the row of its cause.
    const QHash<qsizetype, qsizetype> &causes() const { return m_causes; }

private:
    void readKey(qsizetype row, const KeyChanged &change);
    void readLateSuccess(qsizetype row, TaskId id, Moment moment);
    void readRepair(qsizetype row, const TaskOptions &options);

    const RunRecord &m_run;
    QHash<qsizetype, qsizetype> m_causes;
    QHash<QString, QString> m_actual; ///< By key.
    /// The rows, since the last event of another kind, in which a key came to hold the wrong thing.
    QList<std::pair<qsizetype, KeyChanged>> m_unexplained;
    QHash<QString, qsizetype> m_disturbances; ///< By key, the latest since the last outage.
    std::optional<qsizetype> m_outage;
};

} // namespace cue
