#pragma once

#include <cuewatch/eventsource.h>
#include <cuewatch/mistake.h>
#include <cuewatch/videocontrol.h>

#include <QMap>
#include <QPointer>
#include <QUrl>

#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace cue {

namespace standin {
class Page;
}
class PageLink;
class Probe;

/// Stands in for the WebControl plugin: serves its protocol to web pages on 127.0.0.1, passes
/// their calls straight to a control, and reports each call as a task.
///
/// It only observes. There is no gate, limit, key order, retry or repair, which would hide the
/// page's own races. Handlers of its signals may call anything on it but its destructor.
class StandIn : public EventSource
{
    Q_OBJECT

public:
    /// \a control and \a clock must outlive the stand-in.
    StandIn(VideoControl &control, Clock &clock, QObject *parent = nullptr);
    /// Closes every socket and frees every window, without a signal.
    ~StandIn() override;

    /// Listens on \a port, or without one on the first free port of 15900 to 15909, which is where
    /// pages look. Port 0 lets the system choose. If it returns false, errorString() says why.
    [[nodiscard]] bool listen(std::optional<quint16> port = {});
    /// Why the last listen() failed, as a sentence for people.
    QString errorString() const;
    /// The port that it listens on, or 0.
    quint16 port() const;
    /// Where it serves its example page. Empty unless it listens.
    QUrl examplePage() const;

    /// Lets in pages from \a origin, such as "http://192.0.2.7:8080", besides those from loopback.
    /// Returns false if that is not an origin.
    bool allowOrigin(const QString &origin);

    /// Shows the stand-in to the watchers of \a probe. If that allows control, their faults apply
    /// to the pages' calls, and they can drop the connection. Call it once, on the stand-in's
    /// thread.
    void addTo(Probe &probe);

    /// Connects a page without a socket, as a test or a fuzzer does. \a send gets each frame for
    /// the page, possibly inside PageLink::receive(), and must not call back into the stand-in.
    std::unique_ptr<PageLink> connectPage(std::function<void(const QString &frame)> send);
    /// How many pages are connected now.
    int pageCount() const;
    /// Whether any page has called the plugin. Until then, a run has tested nothing.
    bool wasCalled() const;
    /// The camera of each window that is not empty, numbered as in the events. What a page showed
    /// when it went is included, until another page has been initialised on the same windows.
    std::map<int, QString> wallAsLeft() const;

    /// Selects \a window as a click on it does, and tells its page. The window is numbered as in
    /// the events. Nothing happens unless it belongs to a page that has been initialised.
    void click(int window);
    /// Enlarges or restores \a window as a double click does, and tells its page. Call it after
    /// click(), which stands for the first of the two clicks.
    void doubleClick(int window);

    /// How many mistakes pages have made. Each kind counts once for a task, however often it is
    /// retried. Each is also a TaskNoted event of the kind Warning.
    int mistakeCount() const;
    /// The same by kind, without the kinds that nobody made.
    QMap<Mistake, int> mistakes() const;

    /// Stops serving for good, and ends every task before it returns: one that is unanswered as
    /// Cancelled, and one that the page might still have repeated as Failed. The events end with
    /// the wall as the pages left it, also those that have gone, but the control's windows are
    /// freed.
    void finish();

    Clock *clock() const override;
    std::vector<Event> snapshot() const override;

Q_SIGNALS:
    /// A page from \a origin was refused. The text is a well-formed origin that allowOrigin()
    /// takes. In any minute it is sent once for an origin, and for a few origins at most.
    void originTurnedAway(const QString &origin);
    /// A page connected or went.
    void pageCountChanged(int count);
    /// A page made a mistake. It follows the event that describes the mistake.
    void mistakeCountChanged(int count);

private:
    friend class PageLink;
    struct Private;
    std::unique_ptr<Private> d;
};

/// One page's connection to a StandIn, text in and text out. Destroying it disconnects the page.
/// It is safe to use after the stand-in has gone.
class PageLink
{
public:
    ~PageLink();
    Q_DISABLE_COPY_MOVE(PageLink)

    /// Takes one frame from the page, which may be any text at all.
    void receive(const QString &frame);
    /// False once the control's connection was lost or the stand-in has finished. Frames are then
    /// ignored.
    bool isOpen() const;

private:
    friend class StandIn;
    explicit PageLink(StandIn *standIn) : m_standIn(standIn) {}

    QPointer<StandIn> m_standIn;
    std::weak_ptr<standin::Page> m_page;
};

} // namespace cue
