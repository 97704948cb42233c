#pragma once

#include <QWidget>

#include <memory>

namespace cue {

class ScenarioRun;
namespace Ui {
class FaultsPanel;
}

/// Changes how the control behaves, for all calls or one camera.
class FaultsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FaultsPanel(QWidget *parent = nullptr);
    ~FaultsPanel() override;

    /// \a run is null if the run on show has no scenario.
    void setRun(ScenarioRun *run);
    /// For the window's menus.
    QList<QAction *> menuActions() const;

Q_SIGNALS:
    /// A person asked to see the panel.
    void wanted();

private:
    QString camera() const;
    void showCameras();
    void showScope();
    void showFailuresLeft();

    std::unique_ptr<Ui::FaultsPanel> m_ui;
    ScenarioRun *m_run = nullptr;
    QStringList m_cameras;
};

} // namespace cue
