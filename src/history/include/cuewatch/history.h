#pragma once

#include <cuewatch/eventsource.h>
#include <cuewatch/runrecord.h>

#include <QPointer>

#include <deque>

namespace cue {

class HistoryWatcher;
class RunBuilder;

/// Builds the record of a run from its events. Use it on one thread, and hand other threads a copy
/// of record().
///
/// Events that make no sense, such as those of an unknown task, are ignored. Signals come once the
/// record has changed; their handlers may call anything, but must not delete the history.
class History : public QObject, private EventObserver
{
    Q_OBJECT

public:
    static constexpr qsizetype defaultCapacity = 100'000;
    static constexpr qsizetype unbounded = 0;

    explicit History(QObject *parent = nullptr);
    ~History() override;

    /// The run so far.
    const RunRecord &record() const { return *m_record; }
    /// The gate, the queue's settings, the layout and the keys, as they are now.
    const Conditions &conditions() const { return record().conditions(); }
    /// The time on the source's clock; without a source, that of the last event.
    Time now() const;

    /// Clears the history and follows \a source from its present state on. When the source is
    /// destroyed, its unfinished tasks end as cancelled. Null stops following, and keeps the
    /// record.
    void attach(EventSource *source);
    EventSource *source() const { return m_source; }

    /// Holds \a record in place of its own, and stops following. The next event starts a new run.
    void show(const RunRecord &record);
    /// Forgets everything, and stops following.
    void clear();

    /// How many ended tasks are kept. Beyond that, those that ended first are evicted. Fewer are
    /// kept if their attempts and texts take over a kilobyte each. Unfinished tasks are always
    /// kept.
    qsizetype capacity() const;
    void setCapacity(qsizetype capacity);

    /// What TaskQueue::retry() needs to repeat a task, or null.
    std::shared_ptr<Recipe> recipe(TaskId id) const;
    /// A recipe keeps its task's work alive, with all that it captured. On by default.
    void setKeepsRecipes(bool keep) { m_keepsRecipes = keep; }

public Q_SLOTS:
    /// Adds \a event to the record.
    void append(const cue::Event &event);

Q_SIGNALS:
    /// Comes for every event, before the signals below.
    void appended(const cue::Event &event);
    void gateChanged(const cue::GateChanged &event);
    void queueChanged(const cue::QueueChanged &event);
    void layoutChanged(const cue::LayoutChanged &event);
    void keyChanged(const cue::KeyChanged &event);
    /// The whole record was replaced, by attach(), show() or clear().
    void reset();

private:
    friend class HistoryWatcher;

    void observe(const Event &event) override { append(event); }
    void startAfresh();
    void take(const Event &event);
    void evictExcess();
    void markChanged(quint32 place);
    void cancelUnfinished();

    std::unique_ptr<RunBuilder> m_builder;
    std::optional<RunRecord> m_shown;
    const RunRecord *m_record;
    QPointer<EventSource> m_source;
    std::deque<std::shared_ptr<Recipe>> m_recipes; ///< By place. Copies of the record hold none.
    std::vector<HistoryWatcher *> m_watchers;
    bool m_keepsRecipes = true;
};

/// Collects which tasks of a History have changed, so that a view can catch up once a frame.
class HistoryWatcher
{
public:
    /// \a wake is called at the first change after each take(). It must not change the history.
    HistoryWatcher(History &history, std::function<void()> wake);
    ~HistoryWatcher();
    Q_DISABLE_COPY_MOVE(HistoryWatcher)

    /// The places whose task was added, changed or evicted since the last call, each once. After
    /// History::reset() they mean nothing.
    std::vector<quint32> take();

private:
    friend class History;
    void mark(quint32 place);

    QPointer<History> m_history;
    std::function<void()> m_wake;
    std::vector<quint32> m_places;
    std::vector<quint8> m_isMarked;
    bool m_isAwake = false;
};

} // namespace cue
