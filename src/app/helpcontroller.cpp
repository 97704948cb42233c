#include "helpcontroller.h"

#include "actions.h"
#include "filedialogs.h"
#include "manualwindow.h"
#include "monitor/bannerwidget.h"
#include "monitor/plaintext.h"
#include "opencontroller.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace cue {

HelpController::HelpController(OpenController &opener, BannerWidget &banner, QWidget &window)
    : QObject(&window), m_opener(opener), m_banner(banner), m_window(window)
{}

void HelpController::addTo(QMenu &menu)
{
    const auto add = [&](const char *name, const QString &text, auto show) {
        QAction *action = createAction(this, name, text);
        connect(action, &QAction::triggered, this, show);
        menu.addAction(action);
        return action;
    };
    add("manualAction", tr("&Manual"), &HelpController::showManual)->setShortcut(Qt::Key_F1);
    add("guideAction", tr("&Testing by Hand"), &HelpController::showGuide);
    add("aboutAction", tr("&About Cuewatch"), &HelpController::showAbout)
        ->setMenuRole(QAction::AboutRole);
    add("aboutQtAction", tr("About &Qt"), &QApplication::aboutQt)
        ->setMenuRole(QAction::AboutQtRole);
}

void HelpController::welcome()
{
    // The connections are queued, because each action deletes the button that triggered it.
    QList<QAction *> ways;
    const auto add = [&](const QString &text, const QString &tip, const std::function<void()> &go) {
        ways.append(new QAction(text, this));
        ways.last()->setToolTip(plainToolTip(tip));
        connect(ways.last(), &QAction::triggered, this, go, Qt::QueuedConnection);
    };
    const auto addLike = [&](QLatin1StringView name, const QString &text, const QString &tip) {
        if (auto *action = m_window.findChild<QAction *>(name))
            add(text, tip, [action] { action->trigger(); });
    };
    addLike("newAction"_L1, tr("Test by Hand"), tr("Decide yourself how each call goes"));
    addLike("attachAction"_L1, tr("Attach to a Program…"),
            tr("Watch the queues of a program of your own"));
    addLike("standInAction"_L1, tr("Watch a Web Page"),
            tr("Answer a web page in place of the WebControl plugin"));
    if (const QFileInfo last(recentFiles().value(0)); last.isFile()) {
        add(tr("Open %1").arg(plainMenuText(shortened(onOneLine(last.fileName()), 24))),
            QDir::toNativeSeparators(last.filePath()),
            [this, last] { m_opener.open(last.filePath()); });
    }
    m_banner.showMessage(BannerWidget::Severity::Information, m_purpose, ways);
}

bool HelpController::isWelcoming() const
{
    return m_banner.text() == m_purpose;
}

void HelpController::showManual()
{
    if (!m_manual)
        m_manual = new ManualWindow(&m_window);
    m_manual->show();
    m_manual->activateWindow();
}

void HelpController::showGuide()
{
    QMessageBox::information(
        &m_window, tr("Testing by Hand"),
        tr("1. Choose File > New Test by Hand. The clock is stopped.\n"
           "2. Let init succeed (Ctrl+1), and double-click a camera.\n"
           "3. Answer each call with Ctrl+1 to Ctrl+4, or press F10 to let it time out.\n"
           "4. A call that timed out stays in the list. Select it to answer it late.\n"
           "5. Choose File > Save as Scenario. \"cuewatch-cli run\" does it all again."));
}

void HelpController::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About Cuewatch"),
        tr("Cuewatch %1\n\nA task queue for slow, unreliable video controls, and its "
           "live monitor.\n\nThe Chinese translation is model-written.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace cue
