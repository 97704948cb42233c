#pragma once

// A queue, a gate and a wall are to be called on their own thread. These turn a call from another
// one, which would be a data race, into a warning and a queued call.

#include <QObject>
#include <QThread>

namespace cue {

inline bool isOwnThread(const QObject *object)
{
    return object->thread() == QThread::currentThread();
}

void warnOfOtherThread(const QObject *object, const char *function, const char *consequence);

/// Makes \a call later on the thread of \a object, unless that is destroyed first.
template<typename Call>
void passToOwnThread(QObject *object, const char *function, Call call)
{
    warnOfOtherThread(object, function,
                      "It takes effect later, and cannot return an id or a result.");
    QMetaObject::invokeMethod(object, std::move(call), Qt::QueuedConnection);
}

} // namespace cue
