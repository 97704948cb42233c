#pragma once

#include "flattablemodel.h"
#include "timeaxis.h"

#include <cuewatch/chronicle.h>

namespace cue {

/// The rows of a Chronicle, or only its problems.
class EventModel : public FlatTableModel
{
    Q_OBJECT

public:
    enum Column { At, Text, ColumnCount };

    using FlatTableModel::FlatTableModel;

    const Chronicle &chronicle() const { return m_chronicle; }
    bool hasOnlyProblems() const { return m_hasOnlyProblems; }
    void show(const Chronicle &chronicle, bool onlyProblems);
    /// See shortTime().
    void setStartedAt(const std::optional<QDateTime> &startedAt) { m_startedAt = startedAt; }
    QString timeText(Time at) const { return shortTime(at, m_startedAt); }

    qsizetype chronicleRow(int row) const;
    /// The last row at or before \a moment, or -1.
    int rowAt(Moment moment) const;

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Chronicle m_chronicle;
    bool m_hasOnlyProblems = false;
    std::optional<QDateTime> m_startedAt;
};

} // namespace cue
