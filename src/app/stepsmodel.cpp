#include "stepsmodel.h"

#include "icons.h"
#include "liverun.h"
#include "monitor/plaintext.h"
#include "scenariowording.h"

#include <cuewatch/wording.h>

#include <numeric>

namespace cue {

void StepsModel::setRun(LiveRun *run)
{
    beginResetModel();
    m_run = run;
    m_order.resize(size_t(run ? run->session().stepCount() : 0));
    std::iota(m_order.begin(), m_order.end(), 0);
    const auto byTime = [this](int one, int other) { return isEarlier(one, other); };
    if (!std::ranges::is_sorted(m_order, byTime))
        std::ranges::sort(m_order, byTime);
    m_expected = run ? ScenarioWording::values(
                     runExpectationInfo(), runExpectationValues(run->session().scenario()->expect))
                     : QString();
    endResetModel();
    if (!run)
        return;
    connect(run, &ScenarioRun::performed, this, &StepsModel::addPerformed);
    connect(run, &ScenarioRun::progressed, this, [this] {
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, TextColumn));
    });
}

bool StepsModel::isEarlier(int one, int other) const
{
    const Step &first = m_run->session().step(one);
    const Step &second = m_run->session().step(other);
    return std::tie(first.at, first.round, one) < std::tie(second.at, second.round, other);
}

// Steps that are performed together have one time and one round, so their rows are neighbours.
void StepsModel::addPerformed()
{
    std::vector<int> added(size_t(m_run->session().stepCount()) - m_order.size());
    if (added.empty())
        return;
    std::iota(added.begin(), added.end(), int(m_order.size()));
    const int row = rowOf(added.front());
    beginInsertRows({}, row, row + int(added.size()) - 1);
    m_order.insert(m_order.begin() + row, added.begin(), added.end());
    endInsertRows();
}

int StepsModel::rowOf(int stepIndex) const
{
    const auto byTime = [this](int one, int other) { return isEarlier(one, other); };
    return int(std::ranges::lower_bound(m_order, stepIndex, byTime) - m_order.begin());
}

std::optional<int> StepsModel::stepIndex(int row) const
{
    return row >= 0 && row < std::ssize(m_order) ? std::optional(m_order[size_t(row)])
                                                 : std::nullopt;
}

bool StepsModel::isPending(std::optional<int> stepIndex) const
{
    if (!stepIndex)
        return !m_run->judge().isConcluded();
    const Step &step = m_run->session().step(*stepIndex);
    const Submission &task = step.submission();
    return step.at + (task.copies() - 1) * task.every > m_run->history()->now();
}

int StepsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_order.size()) + int(!m_expected.isEmpty());
}

int StepsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant StepsModel::data(const QModelIndex &index, int role) const
{
    const std::optional<int> place = stepIndex(index.row());
    const auto text = [&] {
        return place ? ScenarioWording::step(m_run->session().step(*place))
                     : tr("Expect: %1").arg(m_expected);
    };
    const bool isTime = index.column() == TimeColumn;
    switch (role) {
    case Qt::DisplayRole:
        if (!isTime)
            return onOneLine(text());
        return place ? Wording::moment(m_run->session().step(*place).at) : tr("at the end");
    case Qt::DecorationRole:
        return isTime ? iconOf(isPending(place) ? Glyph::Pending : Glyph::Past) : QVariant();
    case Qt::AccessibleDescriptionRole:
        return isPending(place) ? tr("Still to come") : tr("Past");
    case Qt::ToolTipRole:
        return plainToolTip(text() + u'\n' + data(index, Qt::AccessibleDescriptionRole).toString());
    default:
        return {};
    }
}

QVariant StepsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == TimeColumn ? tr("At") : tr("Step");
}

} // namespace cue
