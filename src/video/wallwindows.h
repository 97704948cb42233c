#pragma once

#include <cuewatch/events.h>
#include <cuewatch/videocontrol.h>
#include <cuewatch/wallrequest.h>

#include <deque>
#include <list>
#include <set>

namespace cue {

/// What a task asks a window to show: a camera, or nothing.
struct Intent
{
    TaskId task;
    QString camera;
};

struct Window
{
    /// What the last task asked for, leaving out those that were withdrawn.
    const QString &wanted() const
    {
        return pending.empty() || pending.back().task < settled.task ? settled.camera
                                                                     : pending.back().camera;
    }

    QStringList key; ///< Its number as text, alone in a list, as most tasks want it.
    QString shown;
    QString fault;
    std::list<Intent> pending; ///< Those that may yet be withdrawn, in order of submission.
    Intent settled;            ///< The latest that no longer can be.
    int unfinishedPlays = 0;
    bool repairRefused = false;
    bool broken = false; ///< Its stream broke, and nothing has put that right yet.
    TaskId streamRepair;
    KeyChanged reported;
};

/// The state of a wall's windows, and the rules for choosing among them.
class Windows
{
public:
    struct Choice
    {
        QList<Placement> placements; ///< For a close, the cameras are empty.
        QString error;
    };

    /// Windows beyond a smaller count keep their state, because tasks may still be closing them.
    void setCount(int count);
    int count() const { return m_count; }
    int countEver() const { return int(m_windows.size()); }
    bool exists(int window) const { return window >= 1 && window <= countEver(); }

    const Window &operator[](int window) const { return m_windows[size_t(window - 1)]; }
    /// The same, for a change that watchers may need to hear of.
    Window &edit(int window);
    /// The next edited window that differs from its last report, which this becomes.
    std::optional<KeyChanged> takeChange();

    Choice choose(const WallRequest &request, const TaskQueue &queue) const;

    std::set<int> disturbed;

private:
    int chooseForPlay(const QString &camera, const TaskQueue &queue) const;
    QList<int> chooseForClose(const WallRequest &request) const;

    std::deque<Window> m_windows;
    std::vector<int> m_edited;
    int m_count = 0;
};

} // namespace cue
