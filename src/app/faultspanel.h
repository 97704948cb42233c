#pragma once

#include <QWidget>

#include <memory>

namespace cue {

class Bench;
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

    void setBench(Bench *bench);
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
    Bench *m_bench = nullptr;
    QStringList m_cameras;
};

} // namespace cue
