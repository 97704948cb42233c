#pragma once

#include <cuewatch/attempt.h>

#include <QList>
#include <QObject>

namespace cue {

/// A camera and the window that it is in. Windows are numbered from 1.
struct Placement
{
    int window = 0;
    QString camera;

    bool operator==(const Placement &) const = default;
};

/// One call to a control.
struct Call
{
    enum class Kind : quint8 {
        Init,
        Play,      ///< One placement.
        PlayBatch, ///< Several placements, which succeed or fail as one.
        Close,     ///< One placement, whose camera is what the window shows, if anything.
        Work,      ///< No placement: a call that only takes time.
    };

    Kind kind = Kind::Work;
    QList<Placement> placements;
    TaskId task;         ///< Invalid for the init of a gate.
    int origin = -1;     ///< A number of the caller's own, such as the scenario step that asked.
    bool repair = false; ///< Nobody asked for this call: it puts a disturbed window right.
};

/// A video control, such as the WebControl plugin. Its calls may fail, hang or land late.
class VideoControl : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Makes a call, and answers \a attempt at once, later or never. A Wall takes answers from any
    /// thread; other callers want them on this object's.
    ///
    /// A window changes exactly when a call for it succeeds, and a play replaces what it showed.
    /// Calls for one window may overlap. A control that can abort a call watches the attempt and
    /// then leaves it unanswered; one that cannot simply answers late. One that never answers on
    /// purpose says so with Attempt::leaveUnanswered().
    virtual void call(const Call &call, const Attempt &attempt) = 0;

    /// Breaks the connection on purpose, and emits connectionLost().
    virtual void dropConnection() = 0;

    /// Empties a window at once and without fail, because its owner has gone.
    virtual void release(int /*window*/) {}

Q_SIGNALS:
    /// Every window is now empty, and no call made so far will answer.
    void connectionLost();
    /// The stream in \a window ended or stalled, and the window is now empty.
    void streamBroken(int window, const QString &cause);
};

} // namespace cue
