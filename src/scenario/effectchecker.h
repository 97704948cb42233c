#pragma once

#include <cuewatch/scenario.h>

#include <QCoreApplication>
#include <QMap>
#include <QSet>

#include <map>

namespace cue {

/// Tells, without a run, whether a setting can have any effect on a scenario.
class EffectChecker
{
    Q_DECLARE_TR_FUNCTIONS(cue::EffectChecker)

public:
    /// \a settings have one value for each of the \a varied dotted keys. \a steps must outlive
    /// this.
    EffectChecker(const std::vector<Step> &steps, const Settings &settings,
                  const QStringList &varied);

    /// Why no value of the dotted \a key can change a run, or an empty string if one may.
    QString whyNoEffect(const QString &key) const;

private:
    /// A task that a run may have. A repair has no step.
    struct Task
    {
        WallRequest request;
        const Step *step = nullptr;
    };
    /// Nothing if the key does not concern a task. Otherwise, as whyNoEffect().
    using Finding = std::optional<QString>;

    bool hasGroups() const;
    QString replacedAtStart(const QString &key) const;
    Finding checkTasks(const std::vector<Task> &tasks, const QString &key) const;
    Finding checkPolicy(const Task &task, const QString &key) const;
    Finding checkBehaviour(const Call &call, const Step *step, const QString &key) const;
    QList<Call> callsOf(const Task &task, const QString &key) const;
    QString switchedOff(const QString &key, const QStringList &tables, const Step *step) const;
    std::pair<QString, QString> lookUp(const QString &name, const QStringList &tables,
                                       const Step *step) const;

    const std::vector<Step> &m_steps;
    Settings m_settings;
    std::map<QString, QString> m_values; ///< With the defaults.
    std::vector<Task> m_tasks;
    std::vector<Task> m_repairs;
    /// A disconnect or retry step causes tasks that have no step of their own.
    bool m_hasIndirectTasks = false;
    /// The cameras that are played, by the dotted key of their `close` table.
    QMap<QString, QString> m_playedByCloseTable;
    /// The last parts of the keys that are varied, or set by a step.
    QSet<QString> m_changingNames;
    /// The last parts of the keys that a step unsets.
    QSet<QString> m_unsetNames;
};

} // namespace cue
