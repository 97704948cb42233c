#pragma once

#include "probe/wire.h"

#include <cuewatch/clock.h>
#include <cuewatch/events.h>
#include <cuewatch/mistake.h>

#include <QMap>
#include <QScopedValueRollback>

#include <deque>

namespace cue::standin {

/// Names one call of a page: an attempt of a task.
struct CallId
{
    TaskId task;
    int attempt = 0;

    bool operator==(const CallId &) const = default;
};

/// Collects the events of all pages. They are held until flush(), so that a handler never sees the
/// stand-in in the middle of a change.
class Journal : public QObject
{
    Q_OBJECT

public:
    explicit Journal(Clock &clock) : m_clock(clock) {}

    Clock &clock() const { return m_clock; }
    Time now() const { return m_clock.now(); }
    TaskId newTask() { return TaskId(++m_tasks); }

    void post(Event event) { m_outbox.push_back(std::move(event)); }
    /// Adds \a text to the details of the task, if \a call has one.
    void postDetail(CallId call, const QString &title, const QString &text);
    /// \a what says what happened. The cure is added to it.
    void postMistake(CallId call, Mistake mistake, const QString &what);
    /// Emits the events that have been posted. Their handlers may end any page.
    void flush();
    /// Makes flush() do nothing until the result is destroyed.
    [[nodiscard]] QScopedValueRollback<bool> deferFlush()
    {
        return QScopedValueRollback(m_isDeferred, true);
    }

    const QMap<Mistake, int> &mistakes() const { return m_mistakes; }
    int mistakeCount() const;
    const QList<wire::PageMistake> &latestMistakes() const { return m_latestMistakes; }

Q_SIGNALS:
    void happened(const cue::Event &event);
    void mistakeCountChanged(int count);

private:
    Clock &m_clock;
    std::deque<Event> m_outbox;
    qint64 m_tasks = 0;
    QMap<Mistake, int> m_mistakes;
    QList<wire::PageMistake> m_latestMistakes;
    bool m_hasNewMistake = false;
    bool m_isDeferred = false;
};

} // namespace cue::standin
