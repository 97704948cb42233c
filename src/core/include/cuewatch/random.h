#pragma once

#include <QtGlobal>

#include <initializer_list>

namespace cue {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform, and
/// it is cheap enough to seed anew for each call.
class Random
{
public:
    constexpr explicit Random(quint64 seed) : m_state(seed) {}
    /// A generator of its own for each combination of \a parts.
    constexpr Random(quint64 seed, std::initializer_list<quint64> parts) : m_state(seed)
    {
        for (const quint64 part : parts)
            m_state = next() ^ part;
    }

    constexpr quint64 next()
    {
        quint64 bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }
    /// From 0 up to, but not including, 1.
    constexpr double unit() { return double(next() >> 11) * 0x1p-53; }
    /// From \a low to \a high, both included.
    constexpr qint64 between(qint64 low, qint64 high)
    {
        return low + qint64(next() % (quint64(high - low) + 1));
    }

private:
    quint64 m_state;
};

} // namespace cue
