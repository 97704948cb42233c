#pragma once

#include "request.h"

#include <cuewatch/videocontrol.h>

#include <array>

namespace cue::standin {

/// The windows of one page, which are a block of the control's windows. Pages count them from 1.
///
/// Each call at the control keeps its wall alive, so the block goes to no other page while a late
/// answer could still change it.
class PageWall
{
public:
    /// "Landed" means that the control has answered with success.
    struct Window
    {
        Target asked;  ///< What the page asked for last.
        Target landed; ///< What landed last, and so what the window shows.
        /// Of the calls that landed, the one that the page made last. The window would show it if
        /// the calls had landed in order.
        Target newestLanded;
        Time askedAt{};
        bool isAnswered = true; ///< Whether the call that was asked for last has its answer.
        bool hasFailed = false; ///< Whether that answer was a failure.
        int pendingCalls = 0;
        quint64 starts = 0;
        QString fault; ///< Why the stream that landed has broken, until the window plays again.
    };

    PageWall(VideoControl &control, Journal &journal, int offset)
        : m_control(control), m_journal(journal), m_offset(offset)
    {}

    const Layout &layout() const { return m_layout; }
    /// Empties the windows that the new layout lacks.
    void setLayout(const Layout &layout);
    bool has(int window) const { return !m_isClosed && window >= 1 && window <= m_layout.windows; }
    const Window &at(int window) const { return m_windows.at(size_t(window) - 1); }
    Video shown(int window) const;
    int selected() const { return m_selected; }
    void select(int window) { m_selected = window; }

    int toControl(int window) const { return window + m_offset; }
    int fromControl(int window) const { return window - m_offset; }
    QString key(int window) const { return QString::number(toControl(window)); }

    /// Fills in the window of a target that leaves the choice to the plugin.
    void choose(Target &target) const;
    /// The windows that have a video, or a call that could still change them.
    QList<Target> inUse() const;
    /// How many starts the windows of \a stop have had. The same stop after another start is a new
    /// call, and not a retry.
    quint64 startsSoFar(const Request &stop) const;

    /// The page asks for \a target. If that is a stale retry, it is marked as one.
    void ask(Target &target);
    /// The page wants every window empty, also those whose starts have failed.
    void wantNothing();
    /// The control has answered for \a target, which went through ask().
    void land(const Target &target, Outcome outcome);
    /// Lands \a stop on a window with no pending call, without waiting for the control.
    void stopAtOnce(const Target &stop);
    /// The window's stream has broken; or plays again, if \a fault is empty.
    void setFault(int window, const QString &fault);
    /// The broken stream of \a window will not come back by itself.
    void dropBrokenVideo(int window);

    /// Empties and frees the control's windows. The wall cannot be used again.
    void close();
    bool isClosed() const { return m_isClosed; }

    LayoutChanged describeLayout() const;
    KeyChanged describe(int window) const;

private:
    Window &edit(int window) { return m_windows.at(size_t(window) - 1); }
    bool isOpening(int window) const;
    bool isStaleRetry(const Target &target) const;
    void withdrawEarlierAttempts(const Target &replaced, quint64 order);
    void want(int window, const Target &target);
    void show(const Target &target);
    void removeWindowsAbove(int lastWindow);

    VideoControl &m_control;
    Journal &m_journal;
    int m_offset;
    Layout m_layout;
    std::array<Window, Layout::mostWindows> m_windows;
    int m_selected = 1;
    bool m_isClosed = false;
};

} // namespace cue::standin
