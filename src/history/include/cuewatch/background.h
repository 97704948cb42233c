#pragma once

#include "monitor/whendone.h"

#include <cuewatch/progress.h>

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

} // namespace cue
