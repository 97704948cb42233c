#pragma once

#include <QByteArray>

#include <optional>

namespace cue {

/// Cuts the bytes of a connection into lines.
class LineBuffer
{
public:
    explicit LineBuffer(qsizetype maxLineBytes) : m_maxLineBytes(maxLineBytes) {}

    void append(const QByteArray &bytes);
    /// The next whole line that is not blank, without its line end.
    std::optional<QByteArray> take();
    /// Whether take() has met a line that is too long. It then gives no more.
    bool isOverlong() const { return m_searched - m_start > m_maxLineBytes; }

private:
    qsizetype m_maxLineBytes;
    QByteArray m_bytes;
    qsizetype m_start = 0;    ///< Of the next line.
    qsizetype m_searched = 0; ///< The search for a line end goes on from here.
};

} // namespace cue
