#pragma once

#include "request.h"
#include "taskbook.h"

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
    struct Window
    {
        QString actual;
        QString wanted;
        QString fault;
        size_t footage = 0; ///< Of the last start.
        TaskId newestStart; ///< Invalid after a stop.
        quint64 starts = 0;
        CallId opening; ///< The last start, until it is answered or a stop follows it.
        Time openingSince{};
    };

    PageWall(VideoControl &control, Journal &journal, int offset)
        : m_control(control), m_journal(journal), m_offset(offset)
    {}

    const Layout &layout() const { return m_layout; }
    /// Empties the windows that the new layout lacks.
    void setLayout(const Layout &layout);
    bool has(int window) const { return !m_retired && window >= 1 && window <= m_layout.windows; }
    const Window &at(int window) const { return m_windows.at(size_t(window) - 1); }

    int toControl(int window) const { return window + m_offset; }
    int fromControl(int window) const { return window - m_offset; }
    QString key(int window) const { return QString::number(toControl(window)); }

    /// Fills in the window of a target that leaves the choice to the plugin.
    void choose(Target &target) const;
    /// The windows that show something or are opening.
    QList<Target> inUse() const;
    /// How many starts the windows of \a stop have had. The same stop after another start is a new
    /// call, and not a retry.
    quint64 startsSoFar(const Request &stop) const;
    bool isOpening(int window) const;
    /// Whether a start by \a task would undo a later task's start.
    bool isStale(const Target &target, TaskId task) const;
    /// Another window that shows or opens what \a target asks for, or 0.
    int twinOf(const Target &target) const;

    void askStart(const Target &target, CallId call);
    void askStop(int window);
    /// The control has answered \a call, which the page made as \a id.
    void land(const Call &call, CallId id, Outcome outcome);
    void breakStream(int window, const QString &cause);

    /// Frees the control's windows for good.
    void retire();
    /// Empties the windows in the events too.
    void clear();
    bool isRetired() const { return m_retired; }

    LayoutChanged describeLayout() const;
    KeyChanged describe(int window) const;

private:
    Window &edit(int window) { return m_windows.at(size_t(window) - 1); }
    void clear(int window);
    void release(int window);

    VideoControl &m_control;
    Journal &m_journal;
    int m_offset;
    Layout m_layout;
    std::array<Window, Layout::mostWindows> m_windows;
    bool m_retired = false;
};

} // namespace cue::standin
