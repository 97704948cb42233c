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
    QString error;
    const QString stray = VirtualDispatcher::runOnThread([&](VirtualDispatcher &dispatcher) {
        dispatcher.begin([&] { return dispatcher.clock().step(); });
        const auto end = qScopeGuard([&] { dispatcher.end(); });
        body(dispatcher.clock());
        error = dispatcher.errorString();
        if (error.isEmpty() && dispatcher.wasDeadlocked())
            error = QStringLiteral("An event loop waited for something that could never come.");
    });
    if (!stray.isEmpty())
        error = stray;
    if (!error.isEmpty())
        qCWarning(lcVirtualTime, "%s", qUtf8Printable(error));
    return error;
}

} // namespace cue
