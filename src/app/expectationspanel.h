#pragma once

#include "monitor/symbols.h"

#include <cuewatch/judge.h>

#include <QIcon>
#include <QWidget>

#include <memory>

namespace cue {

class ScenarioRun;
namespace Ui {
class ExpectationsPanel;
}

/// The scenario's expectations, each met or not and leading to its task.
class ExpectationsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ExpectationsPanel(QWidget *parent = nullptr);
    ~ExpectationsPanel() override;

    /// \a run is null if the run on show has no scenario.
    void setRun(ScenarioRun *run);

Q_SIGNALS:
    void taskChosen(cue::TaskId id);
    /// The icon for its tab: passed, failed, nothing expected, or undecided.
    void verdictChanged(const QIcon &icon);

private:
    class Model;

    void refresh();
    void showVerdict(Symbol symbol, const QString &summary);
    void showWarnings();
    void showCurrent();

    std::unique_ptr<Ui::ExpectationsPanel> m_ui;
    ScenarioRun *m_run = nullptr;
    Model *m_model;
    std::optional<Symbol> m_symbol;
};

} // namespace cue
