#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace cue {

class BannerWidget;
class OpenController;
class SweepDialog;
class Workspace;

/// Opens the dialog that compares settings, and starts the run that a person chooses there.
class SweepController : public QObject
{
    Q_OBJECT

public:
    SweepController(Workspace &workspace, OpenController &opener, BannerWidget &banner,
                    QWidget &window);

    void addTo(QMenu &menu) const;
    /// Takes over the choices and the results of an earlier window's dialog.
    void continueFrom(const SweepController &earlier);

private:
    void updateAction();
    void showDialog();
    void setDialog(SweepDialog *dialog);

    Workspace &m_workspace;
    OpenController &m_opener;
    BannerWidget &m_banner;
    QWidget &m_window;
    QAction *m_action;
    SweepDialog *m_dialog = nullptr;
};

} // namespace cue
