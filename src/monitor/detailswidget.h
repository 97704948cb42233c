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
    /// What tells whether the task on show has changed.
    struct Version
    {
        quint64 runId = 0;
        qint64 task = 0;
        quint32 revision = 0;
        TaskState state{};
        Time changedAt{};

        bool operator==(const Version &) const = default;
    };

    QString factsOf(const RunRecord &run, const RecordedTask &task) const;
    void resetColumnWidths();
    void fitNotes();

    std::unique_ptr<Ui::DetailsWidget> m_ui;
    DetailsModel m_model;
    std::optional<Version> m_shown;
    QList<int> m_noteRows;
};

} // namespace cue
