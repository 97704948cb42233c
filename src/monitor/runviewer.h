#pragma once

#include <cuewatch/history.h>

namespace cue {

/// Gives views either the history of a run, or that run as it was at an earlier moment.
class RunViewer : public QObject
{
    Q_OBJECT

public:
    /// Goes to the present of \a source.
    void setSource(History &source);
    /// Null once it has been destroyed.
    History *source() const { return m_source; }
    History *shown() { return m_moment ? &m_past : source(); }

    /// It has no value while the present is shown.
    std::optional<Moment> moment() const { return m_moment; }
    void setMoment(std::optional<Moment> moment);

Q_SIGNALS:
    /// It comes before momentChanged().
    void shownChanged(cue::History *history);
    void momentChanged();
    /// The source holds another run, or there is another source.
    void sourceReset();
    void sourceDestroyed();

private:
    QPointer<History> m_source;
    History m_past;
    std::optional<Moment> m_moment;
};

} // namespace cue
