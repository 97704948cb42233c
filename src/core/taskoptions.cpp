#include "texthash.h"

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

// Whatever is left out makes tasks that differ only in that collide, each with all the others.
size_t TaskOptions::hash() const
{
    size_t hash = 0;
    const auto mix = [&hash](auto... numbers) {
        ((hash = (hash ^ size_t(numbers)) * size_t(0x9e3779b97f4a7c15) + (hash >> 29)), ...);
    };
    mix(timeout.count(), timeToLive.count(), priority, repair, yields, keys.size());
    mix(retry.count, retry.backoff.count(), qHash(retry.backoffFactor), retry.backoffMax.count(),
        qHash(retry.jitter), retry.position, retry.refuseIf.hash());
    const auto mixText = [&mix](const QString &text) {
        mix(text.isEmpty() ? 0 : hashOfText(text));
    };
    mixText(name);
    mixText(kind);
    std::ranges::for_each(keys, mixText);
    std::ranges::for_each(subjects, mixText);
    return qHash(hash);
}

} // namespace cue
