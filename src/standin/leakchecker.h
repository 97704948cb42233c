#pragma once

#include "journal.h"

#include <QCoreApplication>

#include <map>

namespace cue::standin {

/// Finds players that a page forgot while it made more.
///
/// Each player usually has a connection of its own, and nothing on the wire says which connections
/// belong to one browser tab. So a player counts as forgotten only if two newer ones exist in its
/// very place, and it makes no call from the time the first of them is made until it goes.
class LeakChecker
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::LeakChecker)

public:
    explicit LeakChecker(Journal &journal) : m_journal(journal) {}

    /// \a page has made a call.
    void onCall(int page);
    /// \a page has made a player with \a call. A \a place of zero is not known.
    void onCreated(int page, CallId call, size_t place);
    /// The page has destroyed its player, or has lost it through no fault of its own.
    void onDestroyed(int page) { m_players.erase(page); }
    void onPageGone(int page);

private:
    struct Record
    {
        CallId creation;
        size_t place = 0;
        TaskId newestAtLastCall; ///< The creation of the newest player of any page at that time.
        bool isForgotten = false;
    };

    void report(const Record &player);

    Journal &m_journal;
    std::map<int, Record> m_players; ///< By page.
    TaskId m_newest;
};

} // namespace cue::standin
