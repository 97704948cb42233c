#include "leakchecker.h"

#include <algorithm>

namespace cue::standin {

void LeakChecker::onCall(int page)
{
    if (const auto player = m_players.find(page); player != m_players.end()) {
        player->second.newestAtLastCall = m_newest;
        player->second.isForgotten = false;
    }
}

void LeakChecker::onCreated(int page, CallId call, size_t place)
{
    if (const auto old = m_players.find(page); old != m_players.end())
        report(old->second);
    m_newest = call.task;
    m_players[page] = {call, place, m_newest};

    for (auto &entry : m_players) {
        Record &player = entry.second;
        const auto replacesIt = [&player](const auto &other) {
            return other.second.place == player.place
                   && player.newestAtLastCall < other.second.creation.task;
        };
        if (player.place != 0 && std::ranges::count_if(m_players, replacesIt) >= 2)
            player.isForgotten = true;
    }
}

void LeakChecker::onPageGone(int page)
{
    if (const auto player = m_players.extract(page); player && player.mapped().isForgotten)
        report(player.mapped());
}

void LeakChecker::report(const Record &player)
{
    m_journal.postMistake(player.creation, Mistake::PlayerNeverDestroyed,
                          tr("The page made more players, and never destroyed this one. It keeps "
                             "its window and its streams."));
}

} // namespace cue::standin
