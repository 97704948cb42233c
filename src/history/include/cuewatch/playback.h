#pragma once

#include <cuewatch/history.h>

namespace cue {

/// Makes a History show a finished run as it was at any moment, as under a slider.
class Playback : public QObject
{
    Q_OBJECT

public:
    explicit Playback(QObject *parent = nullptr) : QObject(parent) {}

    /// Shows \a record as it was at its end.
    void setRecord(const RunRecord &record);
    /// The whole run, whose startTime() and endTime() bound the position.
    const RunRecord &record() const { return m_record; }

    /// What views attach to. It is reset at each move, and its now() is the position.
    History *history() { return &m_history; }
    Time position() const { return m_history.now(); }

public Q_SLOTS:
    /// Shows the run once everything at \a time had happened.
    void seek(cue::Time time);

Q_SIGNALS:
    /// Comes after the history's reset().
    void positionChanged(cue::Time position);

private:
    RunRecord m_record;
    History m_history{this};
};

} // namespace cue
