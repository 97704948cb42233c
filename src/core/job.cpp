#include <cuewatch/taskqueue.h>

namespace cue {

namespace {

class CopiedJob final : public Job
{
public:
    explicit CopiedJob(std::shared_ptr<Job> work) : m_work(std::move(work)) {}
    void start(Attempt attempt) override { m_work->start(std::move(attempt)); }
    std::shared_ptr<Recipe> recipe(const std::shared_ptr<Job> &) const override { return m_work; }

private:
    std::shared_ptr<Job> m_work;
};

} // namespace

TaskId Job::resubmit(const std::shared_ptr<Recipe> &self, TaskQueue &queue, TaskId original)
{
    return queue.enqueue(std::make_shared<CopiedJob>(std::static_pointer_cast<Job>(self)),
                         *m_options, original);
}

void detail::settle(QPromise<void> &promise, const Ending &ending)
{
    if (ending.state != TaskState::Succeeded)
        promise.setException(std::make_exception_ptr(TaskError(ending)));
    promise.finish();
}

void detail::failAsCancelled(const Attempt &attempt)
{
    attempt.fail(
        QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the work's future was cancelled")));
}

void detail::failAsEmpty(const Attempt &attempt)
{
    attempt.fail(QStringLiteral(
        QT_TRANSLATE_NOOP("cue::Error", "the work's future finished without a result")));
}

} // namespace cue
