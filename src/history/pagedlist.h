#pragma once

#include <QList>

#include <vector>

namespace cue {

/// A list that never moves more than a page when it grows. Copies share their pages until one is
/// edited, so a copy of a million items is instant and can be read on another thread.
template<typename T>
class PagedList
{
public:
    quint32 size() const { return m_size; }
    const T &operator[](quint32 index) const
    {
        Q_ASSERT(index < m_size);
        return m_pages[index / pageSize].constData()[index % pageSize];
    }
    T &edit(quint32 index)
    {
        Q_ASSERT(index < m_size);
        return m_pages[index / pageSize].data()[index % pageSize];
    }

    /// Returns the index of the new item.
    quint32 append(T item)
    {
        if (m_size % pageSize == 0)
            m_pages.emplace_back().reserve(m_size == 0 ? 16 : pageSize);
        m_pages.back().append(std::move(item));
        return m_size++;
    }
    void truncate(quint32 size)
    {
        m_pages.resize((size + pageSize - 1) / pageSize);
        if (size % pageSize != 0)
            m_pages.back().resize(size % pageSize);
        m_size = size;
    }

private:
    static constexpr quint32 pageSize = 1024;

    std::vector<QList<T>> m_pages;
    quint32 m_size = 0;
};

/// A value that many tasks or attempts refer to by its index.
template<typename T>
struct Pooled
{
    T value;
    quint32 users = 0;
};

} // namespace cue
