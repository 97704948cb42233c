#pragma once

#include "scenariorun.h"

class QAction;
class QMenu;

namespace cue {

class BannerWidget;
class Workspace;

/// Saves the run as a scenario, and asks before work by hand is lost.
class SaveController : public QObject
{
    Q_OBJECT

public:
    SaveController(Workspace &workspace, BannerWidget &banner, QWidget &window);

    void addTo(QMenu &menu) const;
    /// Whether the run may be replaced. It asks first if \a least or more is unsaved.
    bool mayDiscard(ScenarioRun::Unsaved least = ScenarioRun::Unsaved::Settings);

private:
    bool save();
    QString askForPath(const ScenarioRun &run);
    /// Returns nothing if the person cancelled.
    std::optional<ReadResult> write(const ScenarioRun::Writer &writer);

    Workspace &m_workspace;
    BannerWidget &m_banner;
    QWidget &m_window;
    QAction *m_saveAction;
};

} // namespace cue
