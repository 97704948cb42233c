#pragma once

#include <cuewatch/simulatedcontrol.h>

#include <QSet>
#include <QWidget>

#include <memory>

namespace cue {

class ScenarioRun;
namespace Ui {
class CallsPanel;
}

/// The calls that wait for a person's answer, and the answers.
class CallsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CallsPanel(QWidget *parent = nullptr);
    ~CallsPanel() override;

    /// \a run is null if the run on show has no scenario.
    void setRun(ScenarioRun *run);
    /// For the window's menus.
    QList<QAction *> menuActions() const;

Q_SIGNALS:
    /// Answering by hand was turned on.
    void wanted();
    /// The panel is in use while answering by hand is on, or while a call still waits.
    void usedChanged(bool isUsed);
    void taskChosen(cue::TaskId id);

private:
    void setByHand(bool on);
    void showSettings();
    QString hint(bool isOn) const;
    void showCalls();
    void updateActions();
    void answer(Reply reply);
    const std::map<quint64, HeldCall> &heldCalls() const;

    std::unique_ptr<Ui::CallsPanel> m_ui;
    ScenarioRun *m_run = nullptr;
    QSet<quint64> m_chosen; ///< The calls that a person has selected, which then stay selected.
    bool m_isUpdatePending = false;
};

} // namespace cue
