#include "story.h"

#include <cuewatch/wording.h>

using namespace Qt::StringLiterals;

namespace cue {

QString Story::nameOf(const Call &call)
{
    if (call.kind == Call::Kind::Init)
        return tr("init");
    QStringList parts;
    for (const auto &[window, camera] : call.placements) {
        parts.append(call.kind == Call::Kind::Close
                         ? tr("close window %1").arg(window)
                         : tr("play %1 in window %2").arg(camera, QString::number(window)));
    }
    return parts.isEmpty() ? tr("work") : parts.join(", "_L1);
}

void Story::add(Time at, const QString &text, bool isFault)
{
    const QString line = isFault ? tr("FAULT: %1").arg(text) : text;
    m_lines.append({Wording::moment(at).rightJustified(9) + "  "_L1 + line, isFault});
}

QStringList Story::lines() const
{
    constexpr qsizetype kept = 12;
    const QString gap = u"      ..."_s;
    QStringList lines;
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        const bool isShownFault = m_lines[i].isFault && lines.size() < 4 * kept;
        if (i < kept || i >= m_lines.size() - kept || isShownFault)
            lines.append(m_lines[i].text);
        else if (lines.last() != gap)
            lines.append(gap);
    }
    return lines;
}

std::pair<QString, QString> Story::firstDifference(const Story &other) const
{
    const auto [mine, theirs] =
        std::ranges::mismatch(m_lines, other.m_lines, {}, &Line::text, &Line::text);
    return {mine == m_lines.end() ? QString() : mine->text.simplified(),
            theirs == other.m_lines.end() ? QString() : theirs->text.simplified()};
}

} // namespace cue
