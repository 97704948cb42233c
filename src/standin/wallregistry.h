#pragma once

#include "pagewall.h"

#include <map>
#include <memory>
#include <vector>

namespace cue::standin {

/// Gives each page a block of the control's windows, and decides whose wall is drawn.
class WallRegistry
{
public:
    WallRegistry(VideoControl &control, Journal &journal);

    /// A wall on the lowest block that no page and no unanswered call is using.
    std::shared_ptr<PageWall> open();
    /// The page of \a wall has made a call.
    void touch(const PageWall &wall);
    bool wasTouched() const { return m_touches > 0; }
    /// Draws the wall that was touched last, after one has changed its layout or closed.
    void redraw();

    /// Remembers what \a wall shows as its page goes, until forget() is called for its block.
    void remember(const PageWall &wall);
    /// A page has initialised \a wall, so what an earlier page left in its block no longer counts.
    void forget(const PageWall &wall);
    /// The camera of each window that shows one or is remembered, in the control's numbering.
    std::map<int, QString> contents() const;

    std::vector<Event> snapshot() const;

private:
    struct Block
    {
        std::weak_ptr<PageWall> wall;
        quint64 touched = 0;
        std::map<int, QString> remembered;
    };

    static size_t blockOf(const PageWall &wall);

    VideoControl &m_control;
    Journal &m_journal;
    std::vector<Block> m_blocks;
    quint64 m_touches = 0;
    size_t m_drawnBlock = 0;
    LayoutChanged m_drawn;
    Time m_nextSwitch{};
    Alarm m_switch;
};

} // namespace cue::standin
