#pragma once

#include "chooser.h"
#include "trialrecorder.h"

#include <cuewatch/detail/caller.h>
#include <cuewatch/fakecontrol.h>

namespace cue {

/// The calls of one trial, and what they have done to the windows. Others decide how each answers.
class CallTable
{
public:
    enum class State : quint8 { Pending, Withheld, Lost, Answered };

    struct Entry
    {
        Call call;
        std::optional<QString> name; ///< Of a call that is not video.
        std::unique_ptr<detail::Caller> caller;
        Time startedAt{};
        TaskId task; ///< The task that stands for it in the recording.
        State state = State::Pending;
        bool isBeforeInit = false;

        QString title() const { return name ? *name : Story::nameOf(call); }
    };

    /// \a started is called with the index of each new call. \a recorder may be null.
    CallTable(const Clock &clock, Chooser &chooser, TrialRecorder *recorder,
              std::function<void(int)> started);

    FakeControl &control();
    bool hasControl() const { return m_control != nullptr; }
    int count() const { return int(m_entries.size()); }
    const Entry &at(int index) const { return m_entries[size_t(index)]; }
    const WallContents &windows() const { return m_windows; }
    /// The titles of the withheld calls that their callers still wait for. With \a withPending, it
    /// also has those whose answer is not due yet.
    QStringList hangingCalls(bool withPending) const;

    void start(const Call &call, std::optional<QString> name,
               std::unique_ptr<detail::Caller> caller);
    void start(const Call &call, std::optional<QString> name, const Attempt &attempt);
    QFuture<void> start(const Call &call, std::optional<QString> name);
    /// Does nothing to a call that was lost.
    void answer(int index, const Answer &answer, bool isFault);
    /// The call does not answer when it is due.
    void withhold(int index);
    void dropConnection();
    void show(int window, const QString &camera);

    /// Destroys the callers of unanswered calls, which cancels their futures. Ends recording.
    void close();
    /// In place of close(), once the receivers of the futures have gone.
    void abandon();

private:
    void addToStory(const Entry &entry, const QString &what, bool isFault);

    const Clock &m_clock;
    Chooser &m_chooser;
    TrialRecorder *m_recorder;
    std::function<void(int)> m_started;
    std::unique_ptr<FakeControl> m_control;
    WallContents m_windows;
    std::vector<Entry> m_entries;
    bool m_needsInit = false;
    bool m_isInitialised = false;
    bool m_isClosed = false;
};

} // namespace cue
