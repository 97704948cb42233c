#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace cue {

/// A hash table of nodes that keep their addresses. The hashes stand beside the pointers, so adding
/// and removing a node reads no other: in a large table, std::unordered_map's time goes into that.
template<typename Node>
class NodeTable
{
public:
    size_t size() const { return m_size; }

    template<typename Matches>
    Node *find(size_t hash, Matches matches) const
    {
        for (size_t i = hash; m_size > 0 && at(i).node; ++i) {
            if (at(i).hash == hash && matches(*at(i).node))
                return at(i).node.get();
        }
        return nullptr;
    }

    Node &add(size_t hash, Node &&node)
    {
        if (++m_size * 2 > m_places.size()) {
            std::vector<Place> places(std::max<size_t>(16, m_places.size() * 2));
            places.swap(m_places);
            for (Place &place : places) {
                if (place.node)
                    freePlace(place.hash) = std::move(place);
            }
        }
        return *(freePlace(hash) = {hash, std::make_unique<Node>(std::move(node))}).node;
    }

    void remove(size_t hash, const Node &node)
    {
        size_t gap = hash;
        while (at(gap).node.get() != &node)
            ++gap;
        at(gap).node.reset();
        --m_size;
        // A search stops at a gap, so the nodes that were pushed past this one move up.
        for (size_t i = gap + 1; at(i).node; ++i) {
            if (((i - at(i).hash) & mask()) >= i - gap)
                at(std::exchange(gap, i)) = std::move(at(i));
        }
    }

private:
    struct Place
    {
        size_t hash = 0;
        std::unique_ptr<Node> node;
    };

    size_t mask() const { return m_places.size() - 1; }
    const Place &at(size_t i) const { return m_places[i & mask()]; }
    Place &at(size_t i) { return m_places[i & mask()]; }
    Place &freePlace(size_t i)
    {
        while (at(i).node)
            ++i;
        return at(i);
    }

    std::vector<Place> m_places;
    size_t m_size = 0;
};

} // namespace cue
