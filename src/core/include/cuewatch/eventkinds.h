#pragma once

#include <cuewatch/events.h>

#include <algorithm>
#include <array>

namespace cue {

/// A set of the types that an Event can have. By default it is empty.
class EventKinds
{
public:
    constexpr EventKinds() = default;
    /// Every kind.
    static constexpr EventKinds all() { return EventKinds(~0U); }
    /// The kinds that are named, such as `of<TaskSubmitted, TaskEnded>()`.
    template<typename... Changes>
    static constexpr EventKinds of()
    {
        return EventKinds((bitOf<Changes>(static_cast<const Event *>(nullptr)) | ...));
    }

    template<typename Change>
    constexpr bool has() const
    {
        constexpr EventKinds kind = of<Change>();
        return (m_bits & kind.m_bits) != 0;
    }
    constexpr bool has(const Event &event) const { return (m_bits >> event.index() & 1) != 0; }
    constexpr EventKinds operator|(EventKinds other) const
    {
        return EventKinds(m_bits | other.m_bits);
    }

private:
    constexpr explicit EventKinds(quint32 bits) : m_bits(bits) {}

    template<typename Change, typename... All>
    static constexpr quint32 bitOf(const std::variant<All...> * /*event*/)
    {
        static_assert((std::is_same_v<Change, All> || ...), "An Event cannot have this type.");
        constexpr std::array matches{std::is_same_v<Change, All>...};
        return 1U << (std::ranges::find(matches, true) - matches.begin());
    }

    quint32 m_bits = 0;
};

} // namespace cue
