#include "virtualdispatcher.h"

#include <cuewatch/virtualtime.h>

#include <QLoggingCategory>
#include <QScopeGuard>

namespace cue {

namespace {
Q_LOGGING_CATEGORY(lcVirtualTime, "cuewatch.virtualtime")
}

QString withVirtualTime(const std::function<void(VirtualClock &)> &body)
{
    bool wasDeadlocked = false;
    QString error = VirtualDispatcher::runOnThread([&](VirtualDispatcher &dispatcher) {
        dispatcher.begin([&] { return dispatcher.clock().step(); });
        const auto end = qScopeGuard([&] { dispatcher.end(); });
        body(dispatcher.clock());
        wasDeadlocked = dispatcher.wasDeadlocked();
    });
    if (error.isEmpty() && wasDeadlocked)
        error = QStringLiteral("An event loop waited for something that could never come.");
    if (!error.isEmpty())
        qCWarning(lcVirtualTime, "%s", qUtf8Printable(error));
    return error;
}

} // namespace cue
