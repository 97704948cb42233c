#include "wallroom.h"

#include <algorithm>

namespace cue::standin {
namespace {

/// Busy pages would otherwise make the wall flicker between them at the rate of their calls.
constexpr std::chrono::milliseconds switchPause{500};

} // namespace

WallRoom::WallRoom(VideoControl &control, Journal &journal)
    : m_control(control), m_journal(journal),
      m_drawn(PageWall(control, journal, 0).describeLayout()),
      m_switch(&journal.clock(), Phase::Upkeep, [this] {
          redraw();
          m_journal.flush();
      })
{}

std::shared_ptr<PageWall> WallRoom::open()
{
    auto block = std::find_if(m_blocks.begin(), m_blocks.end(),
                              [](const Block &each) { return each.wall.expired(); });
    if (block == m_blocks.end())
        block = m_blocks.emplace(block);
    const int offset = int(block - m_blocks.begin()) * Layout::mostWindows;
    auto wall = std::make_shared<PageWall>(m_control, m_journal, offset);
    *block = {wall};
    return wall;
}

void WallRoom::touch(const PageWall &wall)
{
    const auto block = size_t(wall.toControl(0) / Layout::mostWindows);
    m_blocks.at(block).touched = ++m_touches;
    if (block == m_drawnBlock)
        return;
    if (m_journal.now() < m_nextSwitch)
        m_switch.startBy(m_nextSwitch);
    else
        redraw();
}

void WallRoom::redraw()
{
    std::shared_ptr<PageWall> latest;
    size_t latestBlock = 0;
    for (size_t block = 0; block < m_blocks.size(); ++block) {
        const std::shared_ptr<PageWall> wall = m_blocks[block].wall.lock();
        if (wall && !wall->isRetired()
            && (!latest || m_blocks[block].touched > m_blocks[latestBlock].touched)) {
            latest = wall;
            latestBlock = block;
        }
    }
    if (!latest || (latestBlock == m_drawnBlock && latest->layout().name == m_drawn.layout))
        return;
    if (latestBlock != m_drawnBlock)
        m_nextSwitch = m_journal.now() + switchPause;
    m_drawnBlock = latestBlock;
    m_drawn = latest->describeLayout();
    m_journal.post(m_drawn);
}

std::vector<Event> WallRoom::snapshot() const
{
    std::vector<Event> events{LayoutChanged{m_journal.now(), m_drawn.layout, m_drawn.keys}};
    for (const Block &block : m_blocks) {
        const std::shared_ptr<PageWall> wall = block.wall.lock();
        for (int window = 1; wall && wall->has(window); ++window) {
            if (wall->at(window).starts > 0)
                events.emplace_back(wall->describe(window));
        }
    }
    return events;
}

} // namespace cue::standin
