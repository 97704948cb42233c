#pragma once

#include <QObject>

class QAction;
class QBoxLayout;
class QMenu;
class QToolBar;

namespace cue {

class BannerWidget;
class OpenController;
class WallWidget;
class Workspace;

/// The switch that makes the window stand in for the plugin, and the stand-in's banners.
/// It passes clicks on the wall to the page that the wall shows.
class StandInController : public QObject
{
    Q_OBJECT

public:
    StandInController(Workspace &workspace, OpenController &opener, WallWidget &wall,
                      QWidget &window);

    void addTo(QMenu &menu) const;
    void addTo(QToolBar &toolBar) const;
    void addBannersTo(QBoxLayout &layout) const;

private:
    void setOn(bool on);
    bool isOn() const;
    void showRun();
    void offerToAllow(const QString &origin);
    void allowOrigin();

    Workspace &m_workspace;
    OpenController &m_opener;
    WallWidget &m_wall;
    QAction *m_switchAction;
    QAction *m_exampleAction;
    QAction *m_allowAction;
    BannerWidget *m_statusBanner;
    BannerWidget *m_originBanner;
    QString m_turnedAway; ///< The origin that the banner offers to allow.
};

} // namespace cue
