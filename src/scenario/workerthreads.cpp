#include "workerthreads.h"

#include <future>
#include <vector>

namespace cue {

void runOnWorkerThreads(qint64 count, const std::function<void()> &work,
                        const std::function<void()> &poll, const std::function<void()> &stop)
{
    // Destroying one of these futures waits for its thread.
    std::vector<std::future<void>> workers(static_cast<size_t>(count));
    try {
        for (std::future<void> &worker : workers)
            worker = std::async(std::launch::async, work);
        for (std::future<void> &worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
                poll();
            worker.get();
        }
    } catch (...) {
        stop();
        throw;
    }
}

} // namespace cue
