#include <cuewatch/detail/work.h>

namespace cue::detail {

void settle(QPromise<void> &promise, const Ending &ending)
{
    if (ending.state != TaskState::Succeeded)
        promise.setException(std::make_exception_ptr(TaskError(ending)));
    promise.finish();
}

void failAsCancelled(const Attempt &attempt)
{
    // Work that stops because it was told to has not answered late.
    if (!attempt.isAborted()) {
        attempt.fail(
            QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the work's future was cancelled")));
    }
}

QString missingResultError()
{
    return QStringLiteral(
        QT_TRANSLATE_NOOP("cue::Error", "the work's future finished without a result"));
}

} // namespace cue::detail
