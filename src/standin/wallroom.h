#pragma once

#include "pagewall.h"

#include <memory>
#include <vector>

namespace cue::standin {

/// Shares out the control's windows among pages, and decides whose wall is drawn.
class WallRoom
{
public:
    WallRoom(VideoControl &control, Journal &journal);

    /// A wall on the lowest block of windows that nothing can change any more.
    std::shared_ptr<PageWall> open();
    /// The page of \a wall has made a call.
    void touch(const PageWall &wall);
    /// Draws the wall that was touched last, after one has changed its layout or retired.
    void redraw();

    std::vector<Event> snapshot() const;

private:
    struct Block
    {
        std::weak_ptr<PageWall> wall;
        quint64 touched = 0;
    };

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
