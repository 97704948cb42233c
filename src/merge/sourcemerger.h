#pragma once

#include "completion.h"
#include "queuecommand.h"
#include "shifting.h"

#include <QBasicTimer>

#include <deque>
#include <map>
#include <unordered_map>

namespace cue {

/// Makes one source out of many, which may live on any threads. It numbers their tasks in one
/// series, puts their times on one clock, and writes each feed's name into its events.
/// Handlers of its signals must not delete it.
class SourceMerger final : public EventSource
{
    Q_OBJECT

public:
    /// It remembers the last \a keptTasks tasks that have ended, for late events and commands.
    SourceMerger(std::shared_ptr<FeedInbox> inbox, size_t keptTasks, QObject *parent = nullptr);
    ~SourceMerger() override;

    /// Emits all events of the inbox now. Otherwise a timer does so within a few milliseconds.
    void drain();
    /// The merged id of a task of \a feed, or an invalid one.
    TaskId idOf(const Feed &feed, TaskId own) const;
    /// Sends \a command, which has merged ids, to the queues that it is for.
    void perform(QueueCommand command, const std::shared_ptr<Completion> &completion = {});

    Clock *clock() const override { return m_clock; }
    /// It is empty, so connect before the first event.
    std::vector<Event> snapshot() const override { return {}; }

Q_SIGNALS:
    /// Follows each batch of events.
    void drained();

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    using Options = std::shared_ptr<const TaskOptions>;
    struct Source
    {
        std::unordered_map<qint64, qint64> numbers; ///< The merged number for each of its own.
        Options lastOptions; ///< Of its latest task. Tasks that share options share the copy too.
        Options lastMergedOptions;
        QStringList windows; ///< The keys of its layout.
        QString keyPrefix;   ///< Keeps the windows of a second wall apart from those of the first.

        TaskId mergedId(TaskId own) const;
        QString mergedKey(const QString &key) const { return keyPrefix + key; }
    };
    struct Origin
    {
        const Feed *feed = nullptr; ///< Null once its source has gone.
        qint64 number = 0;
        bool hasEnded = false;
    };

    void merge(const Feed &feed, Event &event);
    void addTask(const Feed &feed, Source &source, TaskSubmitted &event);
    void mergeLayout(const Feed &feed, Source &source, LayoutChanged &event);
    void noteEnd(TaskId task);
    void remove(const Feed &feed);

    std::shared_ptr<FeedInbox> m_inbox;
    ShiftedClock *m_clock;
    size_t m_keptTasks;
    std::map<const Feed *, Source> m_sources;
    std::unordered_map<qint64, Origin> m_origins; ///< By merged number.
    std::deque<qint64> m_ended;
    std::vector<const Feed *> m_walls; ///< In the order in which they came.
    bool m_hasHadWall = false;
    qint64 m_lastNumber = 0;
    Time m_lastTime{};
    FeedInbox::Contents m_contents; ///< A member, so that its memory is used again.
    QBasicTimer m_timer;
    bool m_isDraining = false;
};

} // namespace cue
