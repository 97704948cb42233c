#pragma once

#include "run.h"

#include <cuewatch/playback.h>

namespace cue {

/// A run that was read from a recording. It can be shown as it was at any moment.
class RecordedRun final : public Run
{
    Q_OBJECT

public:
    RecordedRun(const Recording &recording, QString path)
        : m_header(recording.header), m_path(std::move(path))
    {
        m_playback.setRecord(recording.record);
    }

    Playback &playback() { return m_playback; }

    History *history() override { return m_playback.history(); }
    const RunRecord &record() override { return m_playback.record(); }
    RecordingHeader header() const override { return m_header; }
    QString source() const override { return m_path; }
    bool isLive() const override { return false; }
    QString emptyText() const override { return tr("No tasks yet. Move the slider on."); }

private:
    RecordingHeader m_header;
    QString m_path;
    Playback m_playback;
};

} // namespace cue
