#pragma once

#include <cuewatch/scenariosearch.h>

#include <QFuture>
#include <QObject>

class QAction;
class QMenu;

namespace cue {

class BannerWidget;
class OpenController;
class Workspace;

/// Searches the scenario on show for the fewest faults that break it, and opens that run.
class SearchController : public QObject
{
    Q_OBJECT

public:
    SearchController(Workspace &workspace, OpenController &opener, BannerWidget &banner,
                     QWidget &window);
    ~SearchController() override;

    void addTo(QMenu &menu) const;

Q_SIGNALS:
    /// The failing run has reached its first fault. \a task is invalid if that is not about a task.
    void faultReached(cue::TaskId task);

private:
    void onRunChanged();
    void search(int faults);
    void showResult(const ScenarioExploration &found);

    Workspace &m_workspace;
    OpenController &m_opener;
    BannerWidget &m_banner;
    QAction *m_action;
    QAction *m_furtherAction;
    int m_faults = 0; ///< How many faults the last search was allowed to add.
    QFuture<void> m_search;
    QMetaObject::Connection m_arrival;
};

} // namespace cue
