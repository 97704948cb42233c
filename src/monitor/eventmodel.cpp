#include "eventmodel.h"

#include "plaintext.h"
#include "symbols.h"

#include <algorithm>

namespace cue {
namespace {

Symbol symbolOfProblem(const Event &event)
{
    return std::visit(Overloaded{[](const AttemptEnded &end) { return symbolOf(end.outcome); },
                                 [](const TaskEnded &end) { return symbolOf(end.state); },
                                 [](const LateAnswer &) { return Symbol::Late; },
                                 [](const auto &) { return Symbol::Warning; }},
                      event);
}

} // namespace

void EventModel::show(const Chronicle &chronicle, bool onlyProblems)
{
    replace(onlyProblems ? std::ssize(chronicle.problems()) : chronicle.size(), [&] {
        m_chronicle = chronicle;
        m_hasOnlyProblems = onlyProblems;
    });
}

qsizetype EventModel::chronicleRow(int row) const
{
    return m_hasOnlyProblems ? m_chronicle.problems()[row] : row;
}

int EventModel::rowAt(Moment moment) const
{
    const qsizetype row = m_chronicle.rowAt(moment);
    const std::vector<qsizetype> &problems = m_chronicle.problems();
    return int(m_hasOnlyProblems ? std::ranges::upper_bound(problems, row) - problems.begin() - 1
                                 : row);
}

int EventModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const qsizetype row = chronicleRow(index.row());
    const bool isText = index.column() == Text;
    if (role == Qt::DisplayRole)
        return isText ? m_chronicle.text(row) : timeText(m_chronicle.moment(row).at);
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role == Qt::ToolTipRole)
        return isText ? plainToolTip(m_chronicle.text(row))
                      : EventWording::time(m_chronicle.moment(row).at, m_startedAt);
    if (role == symbolRole && isText && m_chronicle.concern(row) != Concern::None)
        return int(symbolOfProblem(m_chronicle.event(row)));
    return {};
}

QVariant EventModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == At ? tr("At") : tr("Event");
}

} // namespace cue
