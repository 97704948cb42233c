#pragma once

#include "flattablemodel.h"
#include "symbols.h"

#include <cuewatch/runrecord.h>

#include <QDateTime>

namespace cue {

/// All that happened to one task: its warnings, then each attempt with its parts, its late answer
/// and its notes.
class DetailsModel : public FlatTableModel
{
    Q_OBJECT

public:
    enum Column { What, At, Took, Result, Text, ColumnCount };

    /// One row. A note has only a title and a text, and is as tall as they need.
    struct Entry
    {
        QString what;
        Time at = notYet;
        Time took = notYet;
        std::optional<Symbol> symbol;
        QString result;
        QString text;
        bool isIndented = false;
        bool isNote = false;

        bool operator==(const Entry &) const = default;
    };

    using FlatTableModel::FlatTableModel;

    /// Null empties it. Returns whether anything changed.
    bool showTask(const RunRecord &run, const RecordedTask *task, const QString &keysTitle);
    /// See shortTime().
    const std::optional<QDateTime> &startedAt() const { return m_startedAt; }
    void setStartedAt(const std::optional<QDateTime> &startedAt) { m_startedAt = startedAt; }
    const Entry &entry(int row) const { return m_entries[row]; }

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QList<Entry> entriesOf(const RunRecord &run, const RecordedTask &task,
                                  const QString &keysTitle);

    QList<Entry> m_entries;
    std::optional<QDateTime> m_startedAt;
};

} // namespace cue
