#include <cuewatch/detail/taskfutures.h>

namespace cue::detail {

void TaskFuturesBase::showProgress(QFutureInterfaceBase &future, const TaskProgressed &progress)
{
    if (!progress.task.isValid())
        return;
    // Qt ignores a value that does not rise, as after a retry, unless the range is set anew.
    if (progress.value <= future.progressValue() || progress.minimum != future.progressMinimum()
        || progress.maximum != future.progressMaximum())
        future.setProgressRange(progress.minimum, progress.maximum);
    future.setProgressValueAndText(progress.value, progress.text);
}

void TaskFuturesBase::keepForEver(std::shared_ptr<void> object)
{
    static QBasicMutex mutex;
    static auto *const kept = new std::vector<std::shared_ptr<void>>;
    const QMutexLocker lock(&mutex);
    kept->push_back(std::move(object));
}

} // namespace cue::detail
