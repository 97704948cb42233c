#pragma once

#include "run.h"

namespace cue {

/// A run that was read from a recording.
class RecordedRun final : public Run
{
    Q_OBJECT

public:
    RecordedRun(const Recording &recording, QString path)
        : m_header(recording.header), m_path(std::move(path))
    {
        m_history.show(recording.record);
    }

    History *history() override { return &m_history; }
    RecordingHeader header() const override { return m_header; }
    QString source() const override { return m_path; }
    bool isLive() const override { return false; }
    QString emptyText() const override { return tr("No tasks yet. Move the slider on."); }

private:
    RecordingHeader m_header;
    QString m_path;
    History m_history;
};

} // namespace cue
