#include "standincontrols.h"

#include "documents.h"
#include "icons.h"
#include "ui_mainwindow.h"

#ifdef CUEWATCH_HAS_STANDIN
#include <cuewatch/standin.h>
#endif

#include <QDesktopServices>

namespace cue {

StandInControls::StandInControls(Bench &bench, Documents &documents, Ui::MainWindow &ui,
                                 QObject *parent)
    : QObject(parent), m_bench(bench), m_documents(documents), m_ui(ui),
      m_exampleAction(new QAction(tr("Open the Example Page"), this)),
      m_allowAction(new QAction(tr("Allow This Origin"), this))
{
    ui.standInAction->setIcon(iconOf(Glyph::Plug));
    ui.toolBar->addSeparator();
    ui.toolBar->addAction(ui.standInAction);
    connect(ui.standInAction, &QAction::triggered, this, &StandInControls::setOn);
    connect(&bench, &Bench::runChanged, this, &StandInControls::showRun);
#ifdef CUEWATCH_HAS_STANDIN
    connect(m_exampleAction, &QAction::triggered, this,
            [this] { QDesktopServices::openUrl(m_bench.standIn()->examplePage()); });
    connect(m_allowAction, &QAction::triggered, this, [this] {
        m_allowed.append(m_turnedAway);
        m_bench.standIn()->allowOrigin(m_turnedAway);
        m_ui.originBanner->showMessage(
            BannerWidget::Severity::Information,
            tr("Pages from %1 are now let in. Reload the page.").arg(m_turnedAway));
    });
#endif
}

void StandInControls::setOn([[maybe_unused]] bool on)
{
#ifdef CUEWATCH_HAS_STANDIN
    // A page meets the user's own faults and cameras, and never those of a demonstration.
    if (on && (!m_bench.session() || m_bench.setup().isBuiltIn())
        && m_bench.source() != Documents::standInScenario)
        m_documents.open(Documents::standInScenario);
    else
        m_documents.restart(m_bench.setup().seed, on);
#else
    m_documents.showProblem(tr("This build has no stand-in. Build it again with Qt WebSockets and "
                               "OpenSSL (Debian: qt6-websockets-dev, libssl-dev)."));
#endif
    m_ui.standInAction->setChecked(m_bench.standIn());
}

void StandInControls::showRun()
{
    m_ui.standInAction->setChecked(m_bench.standIn());
    m_ui.originBanner->dismiss();
    m_ui.noticeBanner->dismiss();
#ifdef CUEWATCH_HAS_STANDIN
    StandIn *standIn = m_bench.standIn();
    if (!standIn)
        return;
    for (const QString &origin : std::as_const(m_allowed))
        standIn->allowOrigin(origin);
    connect(standIn, &StandIn::pageCountChanged, this, &StandInControls::showPages);
    connect(standIn, &StandIn::originTurnedAway, this, [this](const QString &origin) {
        // Another origin must not slip in under a click that was meant for this one.
        if (m_ui.originBanner->isVisible()
            && m_ui.originBanner->severity() == BannerWidget::Severity::Warning)
            return;
        m_turnedAway = origin;
        m_ui.originBanner->showMessage(BannerWidget::Severity::Warning,
                                       tr("A page from %1 was turned away.").arg(origin),
                                       {m_allowAction});
    });
    showPages();
#endif
}

void StandInControls::showPages()
{
#ifdef CUEWATCH_HAS_STANDIN
    if (const StandIn *standIn = m_bench.standIn()) {
        m_ui.noticeBanner->showMessage(
            BannerWidget::Severity::Information,
            tr("Standing in for the plugin on 127.0.0.1:%1. Pages connected: %2.")
                .arg(standIn->port())
                .arg(standIn->pageCount()),
            {m_exampleAction});
    }
#endif
}

} // namespace cue
