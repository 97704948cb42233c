#pragma once

#include <cuewatch/progress.h>

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <algorithm>

namespace cue {

/// The pool for a window's long work. Qt 6.4 paints large areas on the global pool, so long work
/// there would make the window wait for a free thread. Call this on the window's thread.
inline QThreadPool *backgroundPool()
{
    // As a child of the application, the pool finishes its work before the program ends.
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

/// Gives \a handler the result of \a future on the thread of \a context, unless it is cancelled.
/// Unlike then(), this is safe on every version of Qt against a context that has gone.
template<typename Result, typename Handler>
void whenDone(const QFuture<Result> &future, QObject *context, Handler handler)
{
    auto *watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, handler] {
        watcher->deleteLater();
        if (!watcher->isCanceled())
            handler(watcher->result());
    });
    watcher->setFuture(future);
}

/// Whether \a root, or an object under it, still waits for work, as the context of whenDone() does.
inline bool isWaitingForWork(const QObject &root)
{
    return std::ranges::any_of(root.findChildren<QFutureWatcherBase *>(),
                               [](const QFutureWatcherBase *watcher) {
                                   return !watcher->isFinished() && !watcher->isCanceled();
                               });
}

} // namespace cue
