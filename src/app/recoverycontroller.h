#pragma once

#include <QObject>

class QAction;
class QBoxLayout;

namespace cue {

class BannerWidget;
class OpenController;
class Workspace;

/// Offers the work by hand that an earlier start of the program left unsaved.
class RecoveryController : public QObject
{
    Q_OBJECT

public:
    RecoveryController(Workspace &workspace, OpenController &opener, QWidget &window);

    void addBannerTo(QBoxLayout &layout) const;

private:
    void offer();
    void restore();

    Workspace &m_workspace;
    OpenController &m_opener;
    QAction *m_restoreAction;
    QAction *m_discardAction;
    BannerWidget *m_banner;
};

} // namespace cue
