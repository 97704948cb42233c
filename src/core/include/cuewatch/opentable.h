#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace cue::detail {

/// A hash table of handles, such as pointers, to values that are kept elsewhere. The hashes stand
/// beside the handles, so adding, removing and growing read no other value: in a large table, that
/// is where the standard ones spend their time. A default handle is false, and stands for none.
template<typename Handle>
class OpenTable
{
public:
    size_t size() const { return m_size; }

    template<typename Matches>
    const Handle *find(size_t hash, Matches matches) const
    {
        for (size_t i = hash; m_size > 0 && at(i).handle; ++i) {
            if (at(i).hash == hash && matches(at(i).handle))
                return &at(i).handle;
        }
        return nullptr;
    }

    const Handle &add(size_t hash, Handle handle)
    {
        if (++m_size * 2 > m_places.size()) {
            std::vector<Place> places(std::max<size_t>(16, m_places.size() * 2));
            places.swap(m_places);
            for (Place &place : places) {
                if (place.handle)
                    freePlace(place.hash) = std::move(place);
            }
        }
        return (freePlace(hash) = {hash, std::move(handle)}).handle;
    }

    /// The table must have a handle that \a matches.
    template<typename Matches>
    void remove(size_t hash, Matches matches)
    {
        size_t gap = hash;
        while (!matches(at(gap).handle))
            ++gap;
        // A search stops at a gap, so the handles that were pushed past this one move up.
        for (size_t i = gap + 1; at(i).handle; ++i) {
            if (((i - at(i).hash) & mask()) >= i - gap)
                std::swap(at(std::exchange(gap, i)), at(i));
        }
        at(gap).handle = Handle();
        --m_size;
    }

private:
    struct Place
    {
        size_t hash = 0;
        Handle handle{};
    };

    size_t mask() const { return m_places.size() - 1; }
    const Place &at(size_t i) const { return m_places[i & mask()]; }
    Place &at(size_t i) { return m_places[i & mask()]; }
    Place &freePlace(size_t i)
    {
        while (at(i).handle)
            ++i;
        return at(i);
    }

    std::vector<Place> m_places;
    size_t m_size = 0;
};

} // namespace cue::detail
