#include "quitsignals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>

#include <unistd.h>
#endif

namespace cue {

void exitOnQuitSignals()
{
#ifdef Q_OS_UNIX
    // A signal handler may not call Qt, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [] {
        char number = 0;
        if (read(ends[0], &number, 1) == 1)
            QCoreApplication::exit(128 + number);
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction action = {};
        // One that is ignored, as under nohup, stays ignored.
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = [](int received) {
            const auto byte = char(received);
            [[maybe_unused]] const auto written = write(ends[1], &byte, 1);
        };
        action.sa_flags = int(SA_RESETHAND | SA_RESTART);
        sigaction(number, &action, nullptr);
    }
#endif
}

} // namespace cue
