#include "appearance.h"
#include "mainwindow.h"
#include "quitsignals.h"
#include "workspace.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <array>
#include <string_view>

using namespace Qt::StringLiterals;

static void showWindow(std::unique_ptr<cue::MainWindow> &window, cue::Workspace &workspace)
{
    if (window)
        window->saveLayout();
    // The old window is deleted only once the new one shows, so that the program does not end.
    const auto previous = std::exchange(window, std::make_unique<cue::MainWindow>(workspace));
    QObject::connect(
        window.get(), &cue::MainWindow::languageChosen, &workspace,
        [&] { showWindow(window, workspace); }, Qt::QueuedConnection);
    if (previous) {
        // A wall that hides turns the video off, so the old one hides first.
        previous->hide();
        window->show();
        window->continueFrom(*previous);
    }
}

// Help and the version are only printed, and so need no display.
static std::unique_ptr<QCoreApplication> createApplication(int &argc, char **argv)
{
    constexpr std::array<std::string_view, 5> printing{"-h", "--help", "--help-all", "-v",
                                                       "--version"};
    // After "--", such a word is a file's name.
    char **end = std::find(argv, argv + argc, std::string_view("--"));
    if (std::find_first_of(argv, end, printing.begin(), printing.end()) != end)
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

int main(int argc, char **argv)
{
    const auto application = createApplication(argc, argv);
    QApplication::setOrganizationName(u"cuewatch"_s);
    QApplication::setApplicationName(u"cuewatch"_s);
    QApplication::setApplicationVersion(QLatin1StringView(CUEWATCH_VERSION));

    QCommandLineParser parser;
    parser.setApplicationDescription(
        u"Shows a task queue's running, queued, failed and retried tasks."_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({u"seed"_s, u"Use this seed in place of the scenario's."_s, u"N"_s});
    parser.addOption(
        {u"attach"_s, u"Watch the running program of this name, or wait for it."_s, u"NAME"_s});
    parser.addPositionalArgument(
        u"FILE"_s, u"A scenario, a built-in one's name, or a recorded run."_s, u"[FILE]"_s);
    parser.process(*application);
    bool isSeed = false;
    const qint64 seed = parser.value(u"seed"_s).toLongLong(&isSeed);
    const bool attaches = parser.isSet(u"attach"_s);
    if (parser.positionalArguments().size() > (attaches ? 0 : 1)
        || (attaches && (isSeed || parser.value(u"attach"_s).isEmpty()))
        || (parser.isSet(u"seed"_s) && (!isSeed || seed < 0)))
        parser.showHelp(2);

    QApplication::setApplicationDisplayName(u"Cuewatch"_s);
    QApplication::setDesktopFileName(u"org.cuewatch.Cuewatch"_s);
    cue::appearance::restore();
    cue::exitOnQuitSignals();
    cue::Workspace workspace(cue::Autosave::defaultFolder());
#ifndef QT_NO_SESSIONMANAGER
    // After a logout has been announced, the program may be killed at any moment.
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &workspace,
                     [&workspace] { workspace.autosave().flush(); });
#endif
    std::unique_ptr<cue::MainWindow> window;
    showWindow(window, workspace);
    if (attaches)
        window->attach(parser.value(u"attach"_s));
    else
        window->openFirst(parser.positionalArguments().value(0),
                          isSeed ? std::optional(seed) : std::nullopt);
    window->show();
    return QApplication::exec();
}
