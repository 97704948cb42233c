#pragma once

#include <QFutureWatcher>

namespace cue {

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

} // namespace cue
