#include <cuewatch/taskoptions.h>

#include <cmath>

namespace cue {

std::chrono::milliseconds RetryPolicy::delayBefore(int retry) const
{
    if (backoff.count() <= 0)
        return {};
    // The power may overflow to infinity, which the cap absorbs. The nudge keeps a product that is
    // whole in decimal, such as 100 * 1.15, from being rounded down by its binary error.
    const double delay = double(backoff.count()) * std::pow(backoffFactor, retry - 1) * (1 + 1e-14);
    if (!(delay < double(backoffMax.count())))
        return backoffMax;
    return std::chrono::milliseconds(qint64(std::max(delay, 0.0)));
}

// Every member counts, or else tasks that differ only in the missing one would all collide.
size_t TaskOptions::hash() const
{
    const size_t ofRetry = qHashMulti(0, retry.count, retry.backoff.count(), retry.backoffFactor,
                                      retry.backoffMax.count(), retry.jitter, int(retry.position),
                                      retry.refuseIf.hash());
    return qHashMulti(ofRetry, timeout.count(), timeToLive.count(), priority, keys,
                      deadline.count(), group, int(cancelsWork), int(repair), int(yields), name,
                      kind, subjects, queue);
}

} // namespace cue
