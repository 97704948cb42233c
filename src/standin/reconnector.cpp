#include "reconnector.h"

namespace cue::standin {

Reconnector::Reconnector(Services &services, PageWall &wall, const FrameSender &sender)
    : m_services(services), m_wall(wall), m_sender(sender)
{}

void Reconnector::onBroken(int window, const QString &cause)
{
    m_wall.setFault(window, cause.isEmpty() ? FrameSender::tr("the stream broke") : cause);
    const PageWall::Window &state = m_wall.at(window);
    m_sender.pushPlayState(state.landed, PlayState::Broken);
    if (!state.isAnswered)
        return m_wall.dropBrokenVideo(window); // The page is already changing this window.

    const auto &stream = m_streams[window] = std::make_shared<Stream>();
    stream->nextTry.emplace(&m_services.journal.clock(), Phase::Upkeep,
                            [this, window] { startTry(window); });
    scheduleTry(window);
}

void Reconnector::cancel(int window)
{
    const auto stream = m_streams.find(window);
    if (stream == m_streams.end())
        return;
    const bool wasTrying = stream->second->runningTry.has_value();
    drop(window);
    if (wasTrying)
        m_services.control.release(m_wall.toControl(window));
}

void Reconnector::dropLostWindows()
{
    while (!m_streams.empty() && !m_wall.has(m_streams.rbegin()->first))
        drop(m_streams.rbegin()->first);
}

void Reconnector::scheduleTry(int window)
{
    Stream &stream = *m_streams.at(window);
    if (m_policy.times == 0 || stream.tries < m_policy.times)
        stream.nextTry->start(m_services.journal.now() + m_policy.pause);
    else
        drop(window);
}

void Reconnector::startTry(int window)
{
    // A late call of the page may have filled or emptied the window meanwhile.
    if (m_wall.at(window).fault.isEmpty())
        return drop(window);

    const std::shared_ptr<Stream> stream = m_streams.at(window);
    const Target &start = m_wall.at(window).landed;
    stream->runningTry.emplace(++stream->tries,
                               [this, window, weak = std::weak_ptr(stream)](const Answer &answer) {
                                   if (!weak.expired())
                                       onAnswer(window, answer.outcome);
                               });
    m_services.control.call({.kind = Call::Kind::Play,
                             .placements = {{m_wall.toControl(window), start.video.camera}},
                             .task = start.call.task,
                             .repair = true},
                            stream->runningTry->attempt());
}

void Reconnector::onAnswer(int window, Outcome outcome)
{
    if (m_wall.at(window).fault.isEmpty())
        return drop(window);
    const Target &start = m_wall.at(window).landed;
    if (outcome == Outcome::Ok) {
        m_streams.erase(window);
        m_wall.setFault(window, {});
        m_sender.pushPlayState(start, PlayState::Started);
    } else {
        m_streams.at(window)->runningTry.reset();
        m_sender.pushPlayState(start, PlayState::Broken);
        scheduleTry(window);
    }
    m_services.journal.flush();
}

void Reconnector::drop(int window)
{
    const std::optional<AttemptSource> running = m_streams.extract(window).mapped()->runningTry;
    if (running)
        running->abort();
    if (m_wall.has(window) && !m_wall.at(window).fault.isEmpty())
        m_wall.dropBrokenVideo(window);
}

} // namespace cue::standin
