#include "wallregistry.h"

#include <algorithm>

namespace cue::standin {
namespace {

/// Busy pages would otherwise make the wall flicker between them at the rate of their calls.
constexpr std::chrono::milliseconds switchPause{500};

std::map<int, QString> camerasOf(const PageWall &wall)
{
    std::map<int, QString> cameras;
    for (int window = 1; wall.has(window); ++window) {
        if (const Video video = wall.shown(window); !video.isEmpty())
            cameras.emplace(wall.toControl(window), video.camera);
    }
    return cameras;
}

} // namespace

WallRegistry::WallRegistry(VideoControl &control, Journal &journal)
    : m_control(control), m_journal(journal),
      m_drawn(PageWall(control, journal, 0).describeLayout()),
      m_switch(&journal.clock(), Phase::Upkeep, [this] {
          redraw();
          m_journal.flush();
      })
{}

std::shared_ptr<PageWall> WallRegistry::open()
{
    auto block = std::find_if(m_blocks.begin(), m_blocks.end(),
                              [](const Block &each) { return each.wall.expired(); });
    if (block == m_blocks.end())
        block = m_blocks.emplace(block);
    const int offset = int(block - m_blocks.begin()) * Layout::mostWindows;
    auto wall = std::make_shared<PageWall>(m_control, m_journal, offset);
    block->wall = wall;
    block->touched = 0;
    return wall;
}

void WallRegistry::touch(const PageWall &wall)
{
    const size_t block = blockOf(wall);
    m_blocks.at(block).touched = ++m_touches;
    if (block == m_drawnBlock)
        return;
    if (m_journal.now() < m_nextSwitch)
        m_switch.startBy(m_nextSwitch);
    else
        redraw();
}

void WallRegistry::redraw()
{
    std::shared_ptr<PageWall> latest;
    size_t latestBlock = 0;
    for (size_t block = 0; block < m_blocks.size(); ++block) {
        const std::shared_ptr<PageWall> wall = m_blocks[block].wall.lock();
        if (wall && !wall->isClosed()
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

void WallRegistry::remember(const PageWall &wall)
{
    m_blocks.at(blockOf(wall)).remembered.merge(camerasOf(wall));
}

void WallRegistry::forget(const PageWall &wall)
{
    m_blocks.at(blockOf(wall)).remembered.clear();
}

std::map<int, QString> WallRegistry::contents() const
{
    std::map<int, QString> cameras;
    for (const Block &block : m_blocks) {
        cameras.insert(block.remembered.begin(), block.remembered.end());
        if (const std::shared_ptr<PageWall> wall = block.wall.lock())
            cameras.merge(camerasOf(*wall));
    }
    return cameras;
}

size_t WallRegistry::blockOf(const PageWall &wall)
{
    return size_t(wall.toControl(0) / Layout::mostWindows);
}

std::vector<Event> WallRegistry::snapshot() const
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
