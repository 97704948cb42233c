#include "summarytable.h"

#include <cuewatch/wording.h>

#include <QLocale>

namespace cue {

QString SummaryTable::title(Topic topic)
{
    static constexpr std::array titles{QT_TR_NOOP("By camera"), QT_TR_NOOP("By kind"),
                                       QT_TR_NOOP("By error"), QT_TR_NOOP("Outages")};
    return tr(titles[size_t(topic)]);
}

QStringList SummaryTable::columns() const
{
    if (m_topic == Topic::Outages)
        return {tr("Outage"), tr("From"), tr("Lasted"), tr("Cause")};
    const QString name = m_topic == Topic::Cameras ? tr("Camera")
                         : m_topic == Topic::Kinds ? tr("Kind")
                                                   : tr("Error");
    QStringList columns{name,
                        tr("Tasks"),
                        tr("Failed"),
                        tr("Failed attempts"),
                        tr("First failure"),
                        tr("Last failure"),
                        tr("Time p95")};
    if (m_topic == Topic::Cameras)
        columns << tr("Not showing");
    return columns;
}

bool SummaryTable::isText(int column) const
{
    return column == (m_topic == Topic::Outages ? 3 : 0);
}

const QList<Tally> &SummaryTable::tallies() const
{
    return m_topic == Topic::Cameras ? m_summary.cameras
           : m_topic == Topic::Kinds ? m_summary.kinds
                                     : m_summary.errors;
}

qsizetype SummaryTable::rowCount() const
{
    return m_topic == Topic::Outages ? m_summary.outages.size() : tallies().size();
}

SummaryTable::Cell SummaryTable::cell(qsizetype row, int column) const
{
    return m_topic == Topic::Outages ? outageCell(row, column) : tallyCell(tally(row), column);
}

SummaryTable::Cell SummaryTable::timeCell(Time time) const
{
    return time == notYet ? Cell{{}, -1} : Cell{m_timeText(time), time.count()};
}

SummaryTable::Cell SummaryTable::tallyCell(const Tally &tally, int column) const
{
    const auto count = [](qint64 number) { return Cell{QLocale().toString(number), number}; };
    const auto length = [](Time time) { return Cell{Wording::duration(time), time.count()}; };
    switch (column) {
    case 0:
        if (tally.name.isEmpty())
            return {tr("(none)")};
        return {m_topic == Topic::Kinds ? Wording::kind(tally.name) : tally.name};
    case 1:
        return count(tally.tasks);
    case 2:
        return count(tally.failedTasks);
    case 3:
        return count(tally.failedAttempts);
    case 4:
        return timeCell(tally.firstFailure);
    case 5:
        return timeCell(tally.lastFailure);
    case 6:
        return tally.attemptP95 ? length(*tally.attemptP95) : Cell{{}, -1};
    default:
        // Some sources do not know what a window should show, so zero may not be true.
        return tally.notShowing == Time::zero() ? Cell() : length(tally.notShowing);
    }
}

SummaryTable::Cell SummaryTable::outageCell(qsizetype row, int column) const
{
    const auto &[start, end, error, queue] = outage(row);
    switch (column) {
    case 0:
        return {QString::number(row + 1), row};
    case 1:
        return timeCell(start.at);
    case 2:
        return {end == notYet ? tr("not over") : Wording::duration(end - start.at),
                (end - start.at).count()};
    default:
        const QString cause = Wording::failure(Outcome::Error, error);
        return {queue.isEmpty() ? cause : tr("%1: %2").arg(queue, cause)};
    }
}

} // namespace cue
