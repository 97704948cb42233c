#include "causefinder.h"

#include <cuewatch/eventwording.h>

namespace cue {

void CauseFinder::read(qsizetype row, Moment moment, const Event &event)
{
    if (const auto *key = std::get_if<KeyChanged>(&event)) {
        readKey(row, *key);
        return;
    }
    const auto readLate = [&](const LateAnswer &late) {
        if (late.outcome == Outcome::Ok)
            readLateSuccess(row, late.task, moment);
    };
    const auto readPart = [&](const PartAnswered &part) {
        if (part.late && part.outcome == Outcome::Ok)
            readLateSuccess(row, part.task, moment);
    };
    const auto readGate = [&](const GateChanged &gate) {
        if (concernOf(event) == Concern::None || gate.retryAt || gate.state == GateState::Failed)
            return;
        m_outage = row;
        m_disturbances.clear();
        for (const auto &[keyRow, change] : std::as_const(m_unexplained)) {
            if (change.actual.isEmpty())
                m_causes.insert(keyRow, row);
        }
    };
    const auto readSubmission = [&](const TaskSubmitted &submitted) {
        if (submitted.options->repair && !submitted.copyOf.isValid())
            readRepair(row, *submitted.options);
    };
    std::visit(Overloaded{readLate, readPart, readGate, readSubmission, [](const auto &) {}},
               event);
    // In an outage, the lost attempts and their retries come between the windows and the gate.
    const auto *end = std::get_if<AttemptEnded>(&event);
    if (!std::holds_alternative<RetryScheduled>(event) && !(end && end->outcome == Outcome::Lost))
        m_unexplained.clear();
}

void CauseFinder::readKey(qsizetype row, const KeyChanged &change)
{
    const bool hasChanged = std::exchange(m_actual[change.key], change.actual) != change.actual;
    if (!hasChanged || change.actual == change.wanted)
        return;
    if (change.fault.isEmpty())
        m_unexplained.emplace_back(row, change);
    else
        m_disturbances.insert(change.key, row);
}

void CauseFinder::readLateSuccess(qsizetype row, TaskId id, Moment moment)
{
    const RecordedTask &task = *m_run.find(id);
    const QStringList &keys = m_run.options(task).keys;
    for (const QString &key : keys)
        m_disturbances.insert(key, row);
    // While its task goes on, a late answer does only what the task was to do anyway.
    if (task.end() > moment)
        return;
    for (const auto &[keyRow, change] : std::as_const(m_unexplained)) {
        if (keys.contains(change.key))
            m_causes.insert(keyRow, row);
    }
}

void CauseFinder::readRepair(qsizetype row, const TaskOptions &options)
{
    std::optional<qsizetype> cause = m_outage;
    for (const QString &key : options.keys) {
        if (const auto found = m_disturbances.constFind(key); found != m_disturbances.cend())
            cause = *found;
    }
    if (cause)
        m_causes.insert(row, *cause);
}

} // namespace cue
