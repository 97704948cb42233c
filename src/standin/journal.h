#pragma once

#include <cuewatch/clock.h>
#include <cuewatch/events.h>
#include <cuewatch/mistake.h>

#include <QMap>

#include <deque>

namespace cue::standin {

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
    void postMistake(TaskId task, int attempt, Mistake mistake, const QString &what);
    void flush();

    const QMap<Mistake, int> &mistakes() const { return m_mistakes; }
    int mistakeCount() const;

Q_SIGNALS:
    void happened(const cue::Event &event);
    void mistakeCountChanged(int count);

private:
    Clock &m_clock;
    std::deque<Event> m_outbox;
    qint64 m_tasks = 0;
    QMap<Mistake, int> m_mistakes;
    bool m_hasNewMistake = false;
};

} // namespace cue::standin
