#pragma once

#include <cuewatch/opentable.h>
#include <cuewatch/pagedlist.h>
#include <cuewatch/recordedtask.h>

namespace cue {

/// Puts \a item into one of the \a free places of \a list, or else at its end.
template<typename T>
quint32 storeInFreePlace(detail::PagedList<T> &list, std::vector<quint32> &free, T item)
{
    if (free.empty())
        return list.append(std::move(item));
    const quint32 place = free.back();
    free.pop_back();
    list.edit(place) = std::move(item);
    return place;
}

/// Stores equal values once, for as long as anything uses them. Traits has hash(), equal() and
/// bytes(), each static.
template<typename T, typename Traits>
class Pool
{
public:
    using Storage = detail::PagedList<detail::Pooled<T>>;

    explicit Pool(Storage *storage) : m_storage(storage) {}

    /// About how much memory the values take.
    qint64 bytes() const { return m_bytes; }

    quint32 acquire(const T &value)
    {
        if (m_last == detail::nowhere || value != m_lastValue) {
            m_last = findOrAdd(value);
            m_lastValue = value;
        }
        ++m_storage->edit(m_last).users;
        return m_last;
    }

    void release(quint32 key)
    {
        if (key == detail::nowhere)
            return;
        detail::Pooled<T> &entry = m_storage->edit(key);
        if (--entry.users > 0)
            return;
        m_keys.remove(Traits::hash(entry.value), [key](auto other) { return other == key; });
        m_bytes -= Traits::bytes(entry.value);
        entry.value = T();
        m_free.push_back(key);
        m_last = m_last == key ? detail::nowhere : m_last;
    }

private:
    quint32 findOrAdd(const T &value)
    {
        const size_t hash = Traits::hash(value);
        const auto isEqual = [&](auto key) {
            return Traits::equal((*m_storage)[*key].value, value);
        };
        if (const auto *known = m_keys.find(hash, isEqual))
            return **known;
        const quint32 key = storeInFreePlace(*m_storage, m_free, {value});
        m_keys.add(hash, key);
        m_bytes += Traits::bytes(value);
        return key;
    }

    Storage *m_storage;
    detail::OpenTable<std::optional<quint32>> m_keys;
    std::vector<quint32> m_free;
    quint32 m_last = detail::nowhere;
    T m_lastValue; ///< As it was given, so that a pointer to it is known again without a look
                   ///< inside.
    qint64 m_bytes = 0;
};

struct TextTraits
{
    static size_t hash(const QString &text) { return qHash(text, QHashSeed::globalSeed()); }
    static bool equal(const QString &a, const QString &b) { return a == b; }
    static qint64 bytes(const QString &text) { return 100 + 2 * text.size(); }
};

struct OptionsTraits
{
    using Options = std::shared_ptr<const TaskOptions>;

    static size_t hash(const Options &options) { return options->hash(); }
    static bool equal(const Options &a, const Options &b) { return a == b || *a == *b; }
    static qint64 bytes(const Options &options) { return 300 + 2 * options->name.size(); }
};

} // namespace cue
