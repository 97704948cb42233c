#pragma once

#include <cuewatch/recordedtask.h>

#include <bit>

namespace cue {

/// Remembers a result for each options key or error key, so that it is worked out once for many
/// tasks. A History reuses its keys, so a memo must not outlast one pass over the tasks.
template<typename T>
class KeyMemo
{
public:
    explicit KeyMemo(size_t expectedKeys) : m_entries(std::bit_ceil(expectedKeys)) {}

    /// The result for \a key, from \a make if it is new. For noIndex it is T().
    template<typename Make>
    const T &get(quint32 key, Make make)
    {
        if (key == noIndex)
            return m_nothing;
        Entry &entry = m_entries[key & (m_entries.size() - 1)];
        if (entry.key != key)
            entry = {key, make()};
        return entry.result;
    }

private:
    struct Entry
    {
        quint32 key = noIndex;
        T result{};
    };

    std::vector<Entry> m_entries;
    T m_nothing{};
};

} // namespace cue
