#pragma once

#include <QPromise>

#include <functional>

namespace cue {

/// Is told now and then how far long work has come, from 0 to 1. Returning false cancels the work.
using ProgressReport = std::function<bool(double share)>;

/// Reports progress from 0 to 1000 to \a promise, and cancels the work when its future is
/// cancelled. It is for work that QtConcurrent::run() gives a promise.
template<typename Result>
ProgressReport progressOf(QPromise<Result> &promise)
{
    promise.setProgressRange(0, 1000);
    return [&promise](double share) {
        promise.setProgressValue(int(share * 1000));
        return !promise.isCanceled();
    };
}

} // namespace cue
