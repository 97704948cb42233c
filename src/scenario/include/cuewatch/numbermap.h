#pragma once

#include <QHash>
#include <QList>

#include <algorithm>
#include <optional>

namespace cue::detail {

/// A map whose keys mostly come in runs, as the numbers of tasks and steps do. It keeps neighbours
/// on one page, and copies share their pages until one is edited. So neither growing nor editing a
/// copied map of a million values holds up the thread.
template<typename T>
class NumberMap
{
public:
    qint64 size() const { return m_size; }

    const T *find(qint64 number) const
    {
        const auto page = m_size == 0 ? m_pages.cend() : m_pages.constFind(pageOf(number));
        const qsizetype index = indexOf(number);
        return page != m_pages.cend() && page->values[index] ? &*page->values[index] : nullptr;
    }
    T value(qint64 number) const
    {
        const T *found = find(number);
        return found ? *found : T();
    }
    T *edit(qint64 number) { return find(number) ? &(*this)[number] : nullptr; }

    /// Adds a value if there is none.
    T &operator[](qint64 number)
    {
        Page &page = m_pages[pageOf(number)];
        std::optional<T> &value = page.values[indexOf(number)];
        if (value)
            return *value;
        ++page.size;
        ++m_size;
        return value.emplace(T());
    }

    /// The map must have \a number.
    T take(qint64 number)
    {
        const auto page = m_pages.find(pageOf(number));
        T taken = *std::exchange(page->values[indexOf(number)], std::nullopt);
        --m_size;
        // The page that emptied last is often needed again at once.
        if (--page->size == 0 && m_emptied != page.key()) {
            const auto before = m_pages.constFind(std::exchange(m_emptied, page.key()));
            if (before != m_pages.cend() && before->size == 0)
                m_pages.erase(before);
        }
        return taken;
    }

    /// Calls `visit(number, value)`, lowest number first.
    template<typename Visitor>
    void forEach(Visitor visit) const
    {
        QList<qint64> pages = m_pages.keys();
        std::ranges::sort(pages);
        for (const qint64 page : std::as_const(pages)) {
            qint64 number = page * pageSize;
            for (const std::optional<T> &value : m_pages.constFind(page)->values) {
                if (value)
                    visit(number, *value);
                ++number;
            }
        }
    }

private:
    static constexpr int pageBits = 5;
    static constexpr qint64 pageSize = 1 << pageBits;
    static qint64 pageOf(qint64 number) { return number >> pageBits; }
    static qsizetype indexOf(qint64 number) { return qsizetype(number & (pageSize - 1)); }

    struct Page
    {
        QList<std::optional<T>> values = QList<std::optional<T>>(pageSize);
        int size = 0;
    };

    QHash<qint64, Page> m_pages;
    qint64 m_size = 0;
    qint64 m_emptied = -1;
};

} // namespace cue::detail
