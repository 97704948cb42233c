#include "slicedwork.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace cue {

struct SlicedWork::Work
{
    size_t count = 0;
    std::function<void(size_t)> step;
    std::function<void()> done;
    size_t next = 0;
    QPromise<void> promise; ///< Cancels and finishes its future if it is destroyed early.
};

QFuture<void> SlicedWork::start(size_t count, std::function<void(size_t)> step,
                                std::function<void()> done)
{
    m_work = std::make_shared<Work>(Work{count, std::move(step), std::move(done)});
    m_work->promise.start();
    m_work->promise.setProgressRange(0, 1000);
    QFuture<void> future = m_work->promise.future();
    doSlice();
    return future;
}

void SlicedWork::cancel()
{
    m_timer.stop();
    m_work.reset();
}

void SlicedWork::doSlice()
{
    // A step may run any of the program's code, which may cancel the work or delete this object.
    const std::shared_ptr<Work> work = m_work;
    const QPointer<SlicedWork> alive(this);
    m_timer.stop();
    if (work->promise.isCanceled()) {
        cancel();
        return;
    }
    const QDeadlineTimer deadline(8, Qt::PreciseTimer);
    while (work->next < work->count) {
        if (work->next % 64 == 63 && deadline.hasExpired()) {
            work->promise.setProgressValue(int(1000 * work->next / work->count));
            m_timer.start(0, this);
            return;
        }
        work->step(work->next++);
        if (!alive || work != m_work)
            return;
    }
    m_work.reset();
    work->promise.finish();
    if (work->done)
        work->done();
}

} // namespace cue
