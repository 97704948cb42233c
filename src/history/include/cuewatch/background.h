#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace cue {

namespace detail {
inline std::atomic<int> jobsBesidePool = 0;
}

/// Hears now and then how far long work has come, from 0 to 1. Returning false cancels the work.
using ProgressReport = std::function<bool(double share)>;

/// Runs \a work, which takes a ProgressReport, on the global thread pool. The future reports
/// progress from 0 to 1000. Cancelling it stops the work, and leaves it without a result.
template<typename Work>
auto inBackground(Work work)
{
    auto promise = std::make_shared<QPromise<std::invoke_result_t<Work, ProgressReport>>>();
    promise->start();
    promise->setProgressRange(0, 1000);
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->start([pool, promise, work = std::move(work)] {
        // Qt paints large areas on this pool too, and would make the window wait for a free thread.
        // So as many jobs as it has threads run beside those.
        const bool isBeside = ++detail::jobsBesidePool <= pool->maxThreadCount();
        if (isBeside)
            pool->releaseThread();
        else
            --detail::jobsBesidePool;
        promise->addResult(work([&promise](double share) {
            promise->setProgressValue(int(share * 1000));
            return !promise->isCanceled();
        }));
        if (isBeside) {
            pool->reserveThread();
            --detail::jobsBesidePool;
        }
        promise->finish();
    });
    return promise->future();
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

} // namespace cue
