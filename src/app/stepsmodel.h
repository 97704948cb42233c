#pragma once

#include <QAbstractTableModel>

#include <cuewatch/step.h>

namespace cue {

class LiveRun;

/// The steps of a run in the order of their times, and last what is expected of the whole run.
/// An icon shows which steps are still to come.
class StepsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : quint8 { TimeColumn, TextColumn };

    using QAbstractTableModel::QAbstractTableModel;

    /// \a run may be null.
    void setRun(LiveRun *run);
    /// The step's place in the test; nothing for the row of the run's expectations.
    std::optional<int> stepIndex(int row) const;
    /// The row of the step at \a stepIndex of the test.
    int rowOf(int stepIndex) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isEarlier(int one, int other) const;
    void addPerformed();
    bool isPending(std::optional<int> stepIndex) const;

    LiveRun *m_run = nullptr;
    std::vector<int> m_order;
    QString m_expected;
};

} // namespace cue
