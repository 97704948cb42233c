#pragma once

#include "detailsmodel.h"

#include <QWidget>

#include <memory>

namespace cue {

namespace Ui {
class DetailsWidget;
}

/// One task: what it is, how it was to be run, and every attempt.
class DetailsWidget : public QWidget
{
    Q_OBJECT

public:
    explicit DetailsWidget(QWidget *parent = nullptr);
    ~DetailsWidget() override;

    /// Null asks the user to select a task. Showing an unchanged task again costs little.
    void showTask(const RunRecord &run, const RecordedTask *task, Time now,
                  const QString &keysTitle);
    /// See shortTime(). It applies from the next showTask() on.
    void setStartedAt(const std::optional<QDateTime> &startedAt);
    /// The heading and the selected rows, or all rows if none is, as text.
    QString toText() const;

protected:
    void changeEvent(QEvent *event) override;

private:
    QString factsOf(const RunRecord &run, const RecordedTask &task) const;
    void resetColumnWidths();
    void fitNotes();

    std::unique_ptr<Ui::DetailsWidget> m_ui;
    DetailsModel m_model;
    std::tuple<quint64, qint64, quint32, TaskState, Time> m_shown{};
    QList<int> m_noteRows;
};

} // namespace cue
