#include <cuewatch/loadseries.h>

#include <algorithm>

namespace cue {
namespace {

LoadSeries::Span mergedSpan(const LoadSeries::Span &a, const LoadSeries::Span &b)
{
    return {std::max(a.queued, b.queued), std::max(a.running, b.running), a.failures + b.failures};
}

} // namespace

QList<LoadSeries::Span> LoadSeries::spans() const
{
    if (m_now == Time::min())
        return {};
    return m_closed + QList{mergedSpan(m_open, m_load)};
}

void LoadSeries::settle(Time time)
{
    if (m_now == Time::min())
        m_start = time;
    m_now = time;
    m_open = mergedSpan(m_open, m_load);
    while (time - m_start >= m_step * (m_closed.size() + 1)) {
        m_closed.append(m_open);
        // The load lasted into the next span only if that starts before it changes.
        m_open = time - m_start > m_step * m_closed.size() ? m_load : Span();
        if (m_closed.size() == maxSpans) {
            for (qsizetype i = 0; i < maxSpans / 2; ++i)
                m_closed[i] = mergedSpan(m_closed.at(2 * i), m_closed.at(2 * i + 1));
            m_closed.resize(maxSpans / 2);
            m_step *= 2;
        }
    }
}

void LoadSeries::rewind(Time time)
{
    const qsizetype index = std::max(time - m_start, Time(0)) / m_step;
    if (index < m_closed.size()) {
        m_open = m_closed.at(index);
        m_closed.resize(index);
        m_now = time;
    }
}

} // namespace cue
