#pragma once

#include "keyring.h"
#include "wallroom.h"

#include <map>

namespace cue::standin {

/// What all pages share.
struct Services
{
    Services(VideoControl &videoControl, Clock &clock)
        : control(videoControl), journal(clock), walls(videoControl, journal)
    {}

    VideoControl &control;
    Journal journal;
    WallRoom walls;
    KeyRing keys;
};

/// The plugin as one page sees it: frames in, frames out, and no socket. It posts events to the
/// journal, which its caller flushes.
class Page : public std::enable_shared_from_this<Page>
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::Page)

public:
    using Send = std::function<void(const QString &frame)>;

    Page(Services &services, int number, Send send);

    void receive(const QString &frame);
    void onKeyMade(int bits, const QString &publicKey);
    void onStreamBroken(int controlWindow, const QString &cause);
    /// Ends every task, giving the running attempts \a outcome, and frees the control's windows.
    void close(Outcome outcome, const QString &reason);

    PageWall &wall() const { return *m_wall; }
    const TaskBook &book() const { return m_book; }

private:
    /// A call that has not been answered.
    struct Flight
    {
        Request request;
        CallId id;
        Time since{};
        std::vector<AttemptSource> parts;
        size_t answered = 0;
        Outcome outcome = Outcome::Ok; ///< The worst so far.
        QString error;
        QList<Placement> ended; ///< What a stop has taken off the wall, in the page's numbering.
    };

    // page.cpp: what is answered at once.
    std::optional<Response> objection(const Request &request);
    CallId begin(Request &request, bool accepted);
    void reject(const Request &request, CallId id, const Response &response);
    void perform(Request &&request, CallId id);
    void succeed(const Request &request, CallId id, const QString &data = {});
    void changeLayout(const Layout &layout, CallId id);
    void tearDown();
    void send(CallId id, const QString &title, const QString &frame);
    void reply(const Request &request, CallId id, const Response &response);

    // pageflights.cpp: what waits for the control or for a key.
    bool makeRoomForFlight();
    void launch(Request &&request, CallId id, const QList<Call> &calls);
    void start(Request &&request, CallId id);
    void stop(Request &&request, CallId id);
    AttemptSource listenTo(quint64 serial, const Call &call, CallId id);
    bool onAnswer(quint64 serial, const Call &call, const Answer &answer);
    void conclude(const Flight &flight);
    /// Answers for the control each call to a window that \a layout lacks.
    void answerLostWindows(const Layout &layout);
    void pushPlayState(CallId id, int window, PlayState state, const QString &camera);
    void abandon(const Flight &flight, Outcome outcome, const QString &reason);

    Services &m_services;
    int m_number;
    Send m_send;
    FrameWriter m_frames;
    TaskBook m_book;
    std::shared_ptr<PageWall> m_wall;
    std::map<quint64, Flight> m_flights; ///< By a serial number, so the oldest is first.
    quint64 m_serial = 0;
    bool m_initialised = false;
    bool m_wasEverCreated = false;
};

} // namespace cue::standin
