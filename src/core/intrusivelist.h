#pragma once

#include <QtGlobal>

namespace cue {

template<typename Node>
struct Links
{
    Node *previous = nullptr;
    Node *next = nullptr;
};

/// A doubly linked list through a Links member of nodes that it does not own.
template<typename Node, Links<Node> Node::*links>
class IntrusiveList
{
public:
    Node *first() const { return m_first; }
    Node *last() const { return m_last; }
    qsizetype size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }

    void append(Node *node) { insertBefore(node, nullptr); }

    void insertBefore(Node *node, Node *next)
    {
        Node *&backLink = next ? (next->*links).previous : m_last;
        Node *previous = backLink;
        node->*links = {previous, next};
        (previous ? (previous->*links).next : m_first) = node;
        backLink = node;
        ++m_size;
    }

    void remove(Node *node)
    {
        const auto [previous, next] = node->*links;
        (previous ? (previous->*links).next : m_first) = next;
        (next ? (next->*links).previous : m_last) = previous;
        --m_size;
    }

private:
    Node *m_first = nullptr;
    Node *m_last = nullptr;
    qsizetype m_size = 0;
};

} // namespace cue
