#include "linebuffer.h"

#include <utility>

namespace cue {

void LineBuffer::append(const QByteArray &bytes)
{
    m_bytes.remove(0, m_start);
    m_searched -= std::exchange(m_start, 0);
    m_bytes += bytes;
}

std::optional<QByteArray> LineBuffer::take()
{
    while (true) {
        const qsizetype end = m_bytes.indexOf('\n', m_searched);
        m_searched = end < 0 ? m_bytes.size() : end;
        if (end < 0 || isOverlong())
            return std::nullopt;
        QByteArray line = m_bytes.sliced(m_start, end - m_start).trimmed();
        m_start = m_searched = end + 1;
        if (!line.isEmpty())
            return line;
    }
}

} // namespace cue
