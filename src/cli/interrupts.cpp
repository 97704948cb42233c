#include "interrupts.h"

#include <QTimer>

#include <atomic>
#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#endif

namespace cue::cli {

static std::atomic<bool> interrupted = false;

#ifdef Q_OS_WIN
static BOOL WINAPI onConsoleEvent(DWORD event)
{
    interrupted = true;
    // When the console closes, Windows ends the program as soon as this returns. The handler has a
    // thread of its own, so waiting here gives the program a few seconds to write its reports.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}
#endif

void catchInterrupts()
{
#ifdef Q_OS_WIN
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
#else
    const auto handler = [](int) { interrupted = true; };
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    // A program that was started with nohup is meant to outlive its terminal.
    if (std::signal(SIGHUP, handler) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
}

void execUntilInterrupted(QEventLoop &loop)
{
    // A signal handler must not call Qt, so it only sets a flag, and the loop polls that.
    QTimer poll;
    poll.callOnTimeout([&loop] {
        if (interrupted)
            loop.quit();
    });
    poll.start(std::chrono::milliseconds(100));
    loop.exec();
}

} // namespace cue::cli
