#include <cuewatch/behaviour.h>

namespace cue {

template<typename Entry>
static Entry entryFor(const QList<Entry> &perAttempt, int attempt)
{
    return perAttempt[std::clamp<qsizetype>(attempt, 1, perAttempt.size()) - 1];
}

Latency::Milliseconds Latency::draw(int attempt, Random &random) const
{
    if (!perAttempt.isEmpty())
        return entryFor(perAttempt, attempt);
    return Milliseconds(random.between(min.count(), std::max(min, max).count()));
}

Reply Behaviour::draw(int attempt, Random &random) const
{
    const double drawn = random.unit();
    if (!answers.isEmpty())
        return entryFor(answers, attempt);
    if (drawn < fail)
        return Reply::Fail;
    return drawn < fail + hang ? Reply::Hang : Reply::Ok;
}

} // namespace cue
