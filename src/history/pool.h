#pragma once

#include "pagedlist.h"

#include <cuewatch/recordedtask.h>

#include <QHash>

namespace cue {

/// Puts \a item into one of the \a free places of \a list, or else at its end.
template<typename T>
quint32 storeInFreePlace(PagedList<T> &list, std::vector<quint32> &free, T item)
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
    using Storage = PagedList<Pooled<T>>;

    explicit Pool(Storage &storage) : m_storage(storage) {}

    /// About how much memory the values take.
    qint64 bytes() const { return m_bytes; }

    /// Counts one more user of \a value, and returns its index in the storage.
    quint32 acquire(const T &value)
    {
        const size_t hash = Traits::hash(value);
        quint32 index = m_indexes.value(hash, noIndex);
        if (index == noIndex || !Traits::equal(m_storage[index].value, value)) {
            index = storeInFreePlace(m_storage, m_free, {value});
            m_indexes.insert(hash, index);
            m_bytes += Traits::bytes(value);
        }
        ++m_storage.edit(index).users;
        return index;
    }

    /// Counts one user less, and frees the value after the last. \a index may be noIndex.
    void release(quint32 index)
    {
        if (index == noIndex)
            return;
        Pooled<T> &entry = m_storage.edit(index);
        Q_ASSERT(entry.users > 0);
        if (--entry.users > 0)
            return;
        if (const auto known = m_indexes.constFind(Traits::hash(entry.value));
            known != m_indexes.cend() && *known == index)
            m_indexes.erase(known);
        m_bytes -= Traits::bytes(entry.value);
        entry.value = T();
        m_free.push_back(index);
    }

private:
    Storage &m_storage;
    /// By hash. Of two values with one hash it knows the later, so the other may be stored twice.
    QHash<size_t, quint32> m_indexes;
    std::vector<quint32> m_free;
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
