#include <cuewatch/playback.h>

namespace cue {

void Playback::setRecord(const RunRecord &record)
{
    m_record = record;
    m_history.show(m_record);
    Q_EMIT positionChanged(position());
}

void Playback::seek(Time time)
{
    time = std::clamp(time, m_record.startTime(), m_record.endTime());
    if (time == position())
        return;
    m_history.show(m_record.rewound(time));
    Q_EMIT positionChanged(time);
}

} // namespace cue
