#pragma once

#include <cuewatch/summary.h>

#include <QCoreApplication>

namespace cue {

/// One list of a Summary as a table in words, for the window and the report alike.
class SummaryTable
{
    Q_DECLARE_TR_FUNCTIONS(cue::SummaryTable)

public:
    enum class Topic : quint8 { Cameras, Kinds, Errors, Outages };
    struct Cell
    {
        QString text;
        qint64 number = 0; ///< What it sorts by, unless it is a name.
    };

    SummaryTable() = default;
    SummaryTable(Summary summary, Topic topic, std::function<QString(Time)> timeText)
        : m_summary(std::move(summary)), m_topic(topic), m_timeText(std::move(timeText))
    {}

    static QString title(Topic topic);
    Topic topic() const { return m_topic; }
    QStringList columns() const;
    /// Whether \a column holds names. The others hold numbers and times.
    bool isText(int column) const;
    qsizetype rowCount() const;
    Cell cell(qsizetype row, int column) const;

    const Tally &tally(qsizetype row) const { return tallies()[row]; }
    const Outage &outage(qsizetype row) const { return m_summary.outages[row]; }

private:
    const QList<Tally> &tallies() const;
    Cell tallyCell(const Tally &tally, int column) const;
    Cell outageCell(qsizetype row, int column) const;
    Cell timeCell(Time time) const;

    Summary m_summary;
    Topic m_topic = Topic::Cameras;
    std::function<QString(Time)> m_timeText;
};

} // namespace cue
