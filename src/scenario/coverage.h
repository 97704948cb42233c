#pragma once

#include "faultlayers.h"

#include <cuewatch/scenario.h>
#include <cuewatch/simulatedcontrol.h>

#include <QCoreApplication>

#include <map>

namespace cue {

/// Finds the faults and the steps of a scenario that reach nothing in a run, such as the faults of
/// a camera whose name is misspelt.
class Coverage
{
    Q_DECLARE_TR_FUNCTIONS(cue::Coverage)

public:
    /// \a script and \a control must outlive this. \a settings are those at the start.
    Coverage(const std::vector<Step> &script, const Settings &settings,
             const SimulatedControl &control);

    /// Call it directly before the step at \a index is applied for the first time.
    void noteStep(int index);
    /// The step at \a index has had an effect.
    void noteReached(int index);
    /// A call has taken its behaviour from \a layers. \a origin is its step's index, or negative.
    void noteCall(const FaultLayers &layers, int origin);

    /// One line for each thing that has reached nothing so far.
    QStringList warnings() const;

private:
    /// One key of a step's own table, or else of a camera's or the control's.
    struct Fault
    {
        int step = -1;
        QString camera;
        Call::Kind kind = Call::Kind::Work;
        FaultKey key = FaultKey::Latency;

        bool operator<(const Fault &other) const
        {
            return std::tie(step, camera, kind, key)
                   < std::tie(other.step, other.camera, other.kind, other.key);
        }
    };

    void addFaults(const Settings &settings, int line);
    void addFaults(const BehaviourSettings &table, Fault fault, int line);
    QString describe(const Fault &fault, int line) const;
    QString describeFailuresLeft(int index) const;

    const std::vector<Step> &m_script;
    const SimulatedControl &m_control;
    std::vector<bool> m_isReached; ///< By step.
    /// The faults in force that no call has taken, with the line of the step that gave them, or 0.
    std::map<Fault, int> m_unused;
    std::map<QString, int> m_lastFailNext; ///< The step's index, by camera.
    QStringList m_replaced;                ///< Warnings of what a later step has replaced.
};

} // namespace cue
