#include <cuewatch/types.h>

#include <array>

using namespace Qt::StringLiterals;

namespace cue {

QLatin1StringView word(TaskState state)
{
    static constexpr std::array words{"queued"_L1, "running"_L1,   "retrying"_L1, "succeeded"_L1,
                                      "failed"_L1, "cancelled"_L1, "dropped"_L1};
    return words[size_t(state)];
}

QLatin1StringView word(Outcome outcome)
{
    static constexpr std::array words{"ok"_L1,      "error"_L1, "refused"_L1,
                                      "timeout"_L1, "lost"_L1,  "aborted"_L1};
    return words[size_t(outcome)];
}

QLatin1StringView word(DropReason reason)
{
    static constexpr std::array words{""_L1, "expired"_L1, "overflow"_L1, "superseded"_L1};
    return words[size_t(reason)];
}

QLatin1StringView word(GateState state)
{
    static constexpr std::array words{"closed"_L1, "opening"_L1, "open"_L1, "failed"_L1};
    return words[size_t(state)];
}

QLatin1StringView word(BreakerState state)
{
    static constexpr std::array words{"closed"_L1, "open"_L1, "half-open"_L1};
    return words[size_t(state)];
}

} // namespace cue
