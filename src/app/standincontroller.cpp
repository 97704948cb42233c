#include "standincontroller.h"

#include "actions.h"
#include "icons.h"
#include "monitor/bannerwidget.h"
#include "opencontroller.h"
#include "wallwidget.h"
#include "workspace.h"
#ifdef CUEWATCH_HAS_STANDIN
#include "standinrun.h"
#endif

#include <QBoxLayout>
#include <QDesktopServices>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace cue {

using Severity = BannerWidget::Severity;

StandInController::StandInController(Workspace &workspace, OpenController &opener, WallWidget &wall,
                                     QWidget &window)
    : QObject(&window), m_workspace(workspace), m_opener(opener), m_wall(wall),
      m_switchAction(createAction(this, "standInAction", tr("Stand &In for the Plugin"))),
      m_exampleAction(new QAction(tr("Open the Example Page"), this)),
      m_allowAction(new QAction(tr("Allow This Origin"), this)),
      m_statusBanner(new BannerWidget(&window)), m_originBanner(new BannerWidget(&window))
{
    m_switchAction->setCheckable(true);
    m_switchAction->setIcon(iconOf(Glyph::Plug));
    m_switchAction->setIconText(tr("Stand-in"));
    m_switchAction->setToolTip(tr("Answer web pages in place of the WebControl plugin"));
    m_statusBanner->setObjectName(u"noticeBanner"_s);
    m_originBanner->setObjectName(u"originBanner"_s);
    m_originBanner->setClosable(true);
    connect(m_switchAction, &QAction::triggered, this, &StandInController::setOn);
    connect(m_allowAction, &QAction::triggered, this, &StandInController::allowOrigin);
    connect(&workspace, &Workspace::runChanged, this, &StandInController::showRun);
    showRun();
}

void StandInController::addTo(QMenu &menu) const
{
    menu.addAction(m_switchAction);
}

void StandInController::addTo(QToolBar &toolBar) const
{
    toolBar.addAction(m_switchAction);
}

void StandInController::addBannersTo(QBoxLayout &layout) const
{
    layout.addWidget(m_statusBanner);
    layout.addWidget(m_originBanner);
}

bool StandInController::isOn() const
{
    const auto *run = m_workspace.runAs<ScenarioRun>();
    return run && run->setup().isStandIn;
}

void StandInController::setOn([[maybe_unused]] bool on)
{
#ifdef CUEWATCH_HAS_STANDIN
    // A page should meet the user's own faults and cameras, and never those of a demonstration.
    const auto *run = m_workspace.runAs<ScenarioRun>();
    if (on && (!run || run->setup().isBuiltIn())
        && m_workspace.run().source() != OpenController::standInScenario)
        m_opener.open(OpenController::standInScenario);
    else
        m_opener.restart({}, on);
#else
    m_originBanner->showMessage(
        Severity::Error, tr("This build has no stand-in. Build it again with Qt WebSockets and "
                            "OpenSSL (Debian: qt6-websockets-dev, libssl-dev)."));
#endif
    m_switchAction->setChecked(isOn());
}

void StandInController::showRun()
{
    m_switchAction->setChecked(isOn());
    m_originBanner->dismiss();
    m_statusBanner->dismiss();
#ifdef CUEWATCH_HAS_STANDIN
    auto *run = m_workspace.runAs<StandInRun>();
    if (!run)
        return;
    StandIn *server = &run->server();
    const auto showPages = [this, server] {
        m_statusBanner->showMessage(
            Severity::Information,
            tr("Standing in for the plugin on 127.0.0.1:%1. Pages connected: %2.")
                .arg(server->port())
                .arg(server->pageCount()),
            {m_exampleAction});
    };
    connect(server, &StandIn::pageCountChanged, this, showPages);
    connect(server, &StandIn::originTurnedAway, this, &StandInController::offerToAllow);
    connect(m_exampleAction, &QAction::triggered, server,
            [server] { QDesktopServices::openUrl(server->examplePage()); });
    connect(&m_wall, &WallWidget::clicked, server,
            [server](const QString &key) { server->click(key.toInt()); });
    connect(&m_wall, &WallWidget::doubleClicked, server,
            [server](const QString &key) { server->doubleClick(key.toInt()); });
    showPages();
#endif
}

void StandInController::offerToAllow(const QString &origin)
{
    // An offer stays until it is answered, so that a click never allows a later origin by mistake.
    if (m_originBanner->isVisible() && m_originBanner->severity() == Severity::Warning)
        return;
    m_turnedAway = origin;
    m_originBanner->showMessage(Severity::Warning,
                                tr("A page from %1 was turned away.").arg(origin), {m_allowAction});
}

void StandInController::allowOrigin()
{
    m_workspace.allowOrigin(m_turnedAway);
    m_originBanner->showMessage(
        Severity::Information,
        tr("Pages from %1 are now let in. Reload the page.").arg(m_turnedAway));
}

} // namespace cue
