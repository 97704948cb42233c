#include "ownthread.h"

#include <QLoggingCategory>

namespace cue {

namespace {
Q_LOGGING_CATEGORY(lcThreads, "cuewatch.threads")
}

void warnOfOtherThread(const QObject *object, const char *function, const char *consequence)
{
    qCWarning(lcThreads,
              "%s::%s() was called from another thread than the object's own. %s Use "
              "QMetaObject::invokeMethod() to call it on its own thread.",
              object->metaObject()->className(), function, consequence);
}

} // namespace cue
