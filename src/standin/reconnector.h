#pragma once

#include "framesender.h"
#include "services.h"

#include <map>
#include <memory>
#include <optional>

namespace cue::standin {

/// Plays the broken streams of one wall again, as the plugin does by itself.
class Reconnector
{
public:
    Reconnector(Services &services, PageWall &wall, const FrameSender &sender);

    void setPolicy(const ReconnectPolicy &policy) { m_policy = policy; }
    void onBroken(int window, const QString &cause);
    /// Stops reconnecting \a window, because the page has made a call for it.
    void cancel(int window);
    /// Stops reconnecting the windows that the wall no longer has.
    void dropLostWindows();

private:
    struct Stream
    {
        int tries = 0;
        std::optional<Alarm> nextTry;
        std::optional<AttemptSource> runningTry;
    };

    void scheduleTry(int window);
    void startTry(int window);
    void onAnswer(int window, Outcome outcome);
    void drop(int window);

    Services &m_services;
    PageWall &m_wall;
    const FrameSender &m_sender;
    ReconnectPolicy m_policy;
    /// By window. A try holds its stream weakly, so its answer is ignored once that is dropped.
    std::map<int, std::shared_ptr<Stream>> m_streams;
};

} // namespace cue::standin
