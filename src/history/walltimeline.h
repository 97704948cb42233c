#pragma once

#include <cuewatch/runrecord.h>

#include <QHash>
#include <QSet>

namespace cue {

/// When the windows of a run showed which camera, and when they lacked one.
class WallTimeline
{
public:
    using KeysByCamera = QHash<QString, QSet<QString>>;

    /// \a run must outlive this.
    explicit WallTimeline(const RunRecord &run);

    /// The windows of a batch that belong to each of its cameras, as far as that is known.
    KeysByCamera keysOf(const RecordedTask &task) const;
    /// For each camera, how long any window that should have shown it did not.
    QHash<QString, Time> timesNotShowing() const;

private:
    struct Period
    {
        QString camera;
        Time from{};
        Time until{};
    };
    using Periods = QHash<QString, QList<Period>>;

    static Periods mergedByCamera(const Periods &periods);
    QString shownAt(const QString &key, Time time) const;
    QList<Period> periodsAfterFailedPlays() const;

    const RunRecord &m_run;
    Periods m_shown;   ///< By key, oldest first.
    Periods m_missing; ///< The same, for the cameras that were wanted and not shown.
};

} // namespace cue
