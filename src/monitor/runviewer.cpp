#include "runviewer.h"

namespace cue {

void RunViewer::setSource(History &source)
{
    if (m_source)
        m_source->disconnect(this);
    m_source = &source;
    connect(&source, &History::reset, this, [this] {
        setMoment({});
        Q_EMIT sourceReset();
    });
    connect(&source, &QObject::destroyed, this, &RunViewer::sourceDestroyed);
    if (m_moment)
        setMoment({});
    else
        Q_EMIT shownChanged(&source);
    Q_EMIT sourceReset();
}

void RunViewer::setMoment(std::optional<Moment> moment)
{
    if (!m_source || moment == m_moment)
        return;
    const bool wasPast = std::exchange(m_moment, moment).has_value();
    if (moment)
        m_past.show(m_source->record().rewound(*moment));
    if (wasPast != moment.has_value())
        Q_EMIT shownChanged(shown());
    if (!m_moment)
        m_past.clear();
    Q_EMIT momentChanged();
}

} // namespace cue
