#include <cuewatch/blocking.h>

namespace cue::detail {

// Qt's global pool has only one thread for each core, and painting needs those. This one is never
// destroyed, so that a call that hangs cannot keep the program from ending.
static QThreadPool *defaultPool()
{
    static QThreadPool *const pool = [] {
        auto *made = new QThreadPool;
        made->setMaxThreadCount(std::numeric_limits<int>::max());
        return made;
    }();
    return pool;
}

void runBlocking(const BlockingOptions &options, std::function<void()> call)
{
    (options.pool ? options.pool.data() : defaultPool())->start(std::move(call));
}

} // namespace cue::detail
