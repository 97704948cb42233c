#include "interrupts.h"

#include <QTimer>

#include <atomic>
#include <csignal>

namespace cue::cli {

static std::atomic<bool> interrupted = false;

void catchInterrupts()
{
    const auto handler = [](int) { interrupted = true; };
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
#ifdef SIGHUP
    // A program that was started with nohup is meant to outlive its terminal.
    if (std::signal(SIGHUP, handler) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
}

void execUntilInterrupted(QEventLoop &loop)
{
    // A signal handler may do next to nothing, so the loop looks at its flag.
    QTimer poll;
    poll.callOnTimeout([&loop] {
        if (interrupted)
            loop.quit();
    });
    poll.start(std::chrono::milliseconds(100));
    loop.exec();
}

} // namespace cue::cli
