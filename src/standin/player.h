#pragma once

#include "outcomechecker.h"
#include "pendingcalls.h"
#include "reconnector.h"

namespace cue::standin {

/// The plugin's instance for one page, which carries out the page's calls. uninit and destroyWnd
/// replace it with a new one.
class Player
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::Player)

public:
    Player(Services &services, int page, const FrameSender &sender, TaskTracker &tasks);

    const PageWall &wall() const { return *m_wall; }
    int unansweredCalls() const { return m_pending.unansweredParts(); }
    int wrongWindows() const { return m_checker.wrongWindows(); }

    /// Returns why \a request must be refused; or else fills in the windows that it leaves open.
    std::optional<Response> admit(Request &request);
    /// Carries out a request that was admitted and has become a task.
    void perform(Request &&request);

    void onKeyMade(int bits, const QString &publicKey);
    /// These take a window of the control, and ignore one that belongs to another page.
    void onStreamBroken(int controlWindow, const QString &cause);
    void click(int controlWindow);
    void doubleClick(int controlWindow);

    /// The page is going: reports the windows that are still wrong, and records what they show.
    void onPageLeft();
    /// Sends \a response for each call that is unanswered. close() must follow.
    void answerPendingCalls(const Response &response);
    /// Ends every task, giving the running attempts \a outcome, and frees the windows.
    void close(Outcome outcome, const QString &reason);

private:
    std::optional<Response> reasonToRefuse(const Request &request) const;
    bool takesClick(int window) const { return m_isInitialised && m_wall->has(window); }
    void succeed(const Request &request, const QString &data = {});
    void changeWindows(Request &&request);
    void changeLayout(const Request &request);
    void changeFullScreen(const Request &request);
    void finish(const PendingCall &call);
    void finishCreation(const PendingCall &call);
    void finishInit(const Request &request);
    void finishStopAll(const Request &request);

    Services &m_services;
    int m_page;
    const FrameSender &m_sender;
    TaskTracker &m_tasks;
    std::shared_ptr<PageWall> m_wall;
    OutcomeChecker m_checker;
    PendingCalls m_pending;
    Reconnector m_reconnector;

    quint64 m_lastOrder = 0;
    quint64 m_layoutOrder = 0; ///< Of the call that set the layout.
    QStringList m_platforms;
    QString m_timeBarLevel;
    std::optional<bool> m_hasWindow; ///< Not known until a createWnd has its answer.
    bool m_isInitialised = false;
    bool m_isFullScreen = false;
    bool m_isEnlarged = false;
};

} // namespace cue::standin
