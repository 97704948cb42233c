#pragma once

#include <cuewatch/events.h>
#include <cuewatch/videocontrol.h>
#include <cuewatch/wallrequest.h>

#include <QVarLengthArray>

#include <list>
#include <set>

namespace cue {

/// What a task asks a window to show: a camera, or nothing.
struct Intent
{
    TaskId task;
    QString camera;
};

using Intents = std::list<Intent>;

/// The state of one window of a wall.
struct Window
{
    /// What the last task asked for, leaving out those that were withdrawn.
    const QString &wanted() const
    {
        return pending.empty() || pending.back().task < settled.task ? settled.camera
                                                                     : pending.back().camera;
    }

    QString key; ///< Its number as text.
    QString shown;
    QString fault;
    Intents pending; ///< Those of unfinished tasks, which may be withdrawn. Oldest first.
    Intent settled;  ///< The latest intent that can no longer be withdrawn.
    int unfinishedPlays = 0;
    bool repairRefused = false;
    bool broken = false; ///< Its stream broke, and nothing has put that right yet.
    TaskId streamRepair;
    int reopenings = 0; ///< The attempts to repair its stream since that last stayed up.
    Time shownSince{};
    bool isChanged = false; ///< Since it was last reported.
};

/// The state of a wall's windows, and the rules for choosing among them.
class Windows
{
public:
    using Numbers = QVarLengthArray<int, 16>;
    struct Choice
    {
        Numbers windows; ///< For a play, in the order of its cameras.
        QString error;
    };

    /// Windows beyond a smaller count keep their state, because tasks may still be closing them.
    void setCount(int count);
    int count() const { return m_count; }
    int countEver() const { return int(m_windows.size()); }
    bool exists(int window) const { return window >= 1 && window <= countEver(); }

    const Window &operator[](int window) const { return *m_windows[size_t(window - 1)]; }
    Window &operator[](int window) { return *m_windows[size_t(window - 1)]; }

    /// These three mark the window as changed if it is. resolve() ends a pending intent, which then
    /// either stays in force or is withdrawn.
    void show(int window, const QString &camera, const QString &fault = {});
    Intents::iterator intend(int window, Intent intent);
    void resolve(int window, Intents::iterator intent, bool isKept);
    void markChanged(int window);

    Choice choose(const WallRequest &request, const TaskQueue &queue) const;

    std::set<int> disturbed;  ///< The windows that may need a repair.
    std::vector<int> changed; ///< The windows whose change has not been reported yet.

private:
    int chooseForPlay(const QString &camera, const TaskQueue &queue) const;
    Numbers chooseForClose(const WallRequest &request) const;

    std::vector<std::unique_ptr<Window>> m_windows;
    int m_count = 0;
};

} // namespace cue
