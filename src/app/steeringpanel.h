#pragma once

#include "probe/wire.h"

#include <QWidget>

#include <memory>

namespace cue {

class AttachedRun;
namespace Ui {
class SteeringPanel;
}

/// The By Hand and Faults tabs for an attached program. They choose which tasks go wrong, and how.
class SteeringPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SteeringPanel(AttachedRun &run);
    ~SteeringPanel() override;

    QList<QAction *> menuActions() const;

Q_SIGNALS:
    void taskChosen(cue::TaskId id);

private:
    QString chosenKind() const;
    /// A fault for the chosen tasks that does nothing yet.
    wire::Fault chosenTasks() const;
    void sendForm();
    void sendNext(Reply reply);
    void showChoices();
    void showSteering();
    void showForm(const wire::Fault &fault);
    static QString describe(const wire::Fault &fault);

    std::unique_ptr<Ui::SteeringPanel> m_ui;
    AttachedRun &m_run;
    wire::Fault m_shown; ///< What the form was last filled with, or last sent.
};

} // namespace cue
