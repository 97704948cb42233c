#pragma once

#include "player.h"

namespace cue::standin {

/// One page's connection: it reads each frame, makes a task of it, and either refuses it or hands
/// it to the page's player. It has no socket. It posts events to the journal, which its caller
/// flushes.
class Page
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::Page)

public:
    enum class End : quint8 { Left, ConnectionLost, StandInStopped };

    Page(Services &services, int number, FrameSender::Send send);

    void receive(const QString &frame);
    /// Ends every task, and frees the control's windows.
    void close(End end);
    bool isOpen() const { return m_isOpen; }

    Player &player() const { return *m_player; }
    const TaskTracker &tasks() const { return m_tasks; }

private:
    void beginTask(Request &request);
    void refuse(const Request &request, const Response &response);
    void perform(Request &&request);
    void replacePlayer();

    Services &m_services;
    int m_number;
    FrameSender m_sender;
    TaskTracker m_tasks;
    std::shared_ptr<Player> m_player; ///< Never null. A call in progress shares it.
    bool m_wasEverCreated = false;
    bool m_isOpen = true;
};

} // namespace cue::standin
