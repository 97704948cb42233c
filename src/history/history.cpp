#include <cuewatch/history.h>

#include "runbuilder.h"

#include <cuewatch/taskqueue.h>

namespace cue {

History::History(QObject *parent)
    : QObject(parent), m_builder(std::make_unique<RunBuilder>(defaultCapacity)),
      m_record(&m_builder->record())
{}

History::~History()
{
    // A recipe's destructor may end the source, which must not call back by then.
    attach(nullptr);
}

Time History::now() const
{
    return m_source ? std::max(m_source->clock()->now(), record().endTime()) : record().endTime();
}

void History::attach(EventSource *source)
{
    if (auto *queue = qobject_cast<TaskQueue *>(m_source))
        queue->removeObserver(this);
    if (m_source)
        m_source->disconnect(this);
    m_source = nullptr;
    if (!source)
        return;
    // Releasing the old recipes runs the user's destructors, which may delete the source.
    const QPointer<EventSource> guarded = source;
    startAfresh();
    m_source = guarded;
    if (m_source) {
        for (const Event &event : source->snapshot())
            take(event);
        if (auto *queue = qobject_cast<TaskQueue *>(source))
            queue->addObserver(this);
        else
            connect(source, &EventSource::happened, this, &History::append);
        connect(source, &QObject::destroyed, this, &History::cancelUnfinished);
    }
    Q_EMIT reset();
}

void History::show(const RunRecord &record)
{
    RunRecord copy = record;
    attach(nullptr);
    startAfresh();
    m_record = &m_shown.emplace(std::move(copy));
    Q_EMIT reset();
}

void History::clear()
{
    attach(nullptr);
    startAfresh();
    Q_EMIT reset();
}

void History::startAfresh()
{
    std::exchange(m_recipes, {}).clear();
    m_builder = std::make_unique<RunBuilder>(capacity());
    m_record = &m_builder->record();
    m_shown.reset();
}

qsizetype History::capacity() const
{
    return m_builder->capacity();
}

void History::setCapacity(qsizetype capacity)
{
    m_builder->setCapacity(std::max(capacity, unbounded));
    evictExcess();
}

std::shared_ptr<Recipe> History::recipe(TaskId id) const
{
    const RecordedTask *task = record().find(id);
    return task && task->place < m_recipes.size() ? m_recipes[task->place] : nullptr;
}

void History::append(const Event &event)
{
    if (m_shown)
        clear();
    take(event);
    if (std::holds_alternative<TaskEnded>(event))
        evictExcess();
    Q_EMIT appended(event);
    std::visit(Overloaded{[this](const GateChanged &change) { Q_EMIT gateChanged(change); },
                          [this](const QueueChanged &change) { Q_EMIT queueChanged(change); },
                          [this](const LayoutChanged &change) { Q_EMIT layoutChanged(change); },
                          [this](const KeyChanged &change) { Q_EMIT keyChanged(change); },
                          [](const auto &) {}},
               event);
}

void History::take(const Event &event)
{
    const quint32 place = m_builder->apply(event);
    const auto *submitted = std::get_if<TaskSubmitted>(&event);
    if (submitted && submitted->recipe && m_keepsRecipes && place != noIndex) {
        while (m_recipes.size() <= place)
            m_recipes.emplace_back();
        m_recipes[place] = submitted->recipe;
    }
    markChanged(place);
}

void History::evictExcess()
{
    for (quint32 place = m_builder->evictOne(); place != noIndex; place = m_builder->evictOne()) {
        markChanged(place);
        if (place < m_recipes.size())
            m_recipes[place].reset();
    }
}

void History::markChanged(quint32 place)
{
    for (HistoryWatcher *watcher : m_watchers)
        watcher->mark(place);
}

void History::cancelUnfinished()
{
    // The source's clock may have gone with it, so the last event tells the time.
    const RunRecord before = record();
    for (const RecordedTask &task : before) {
        if (!hasEnded(task.state))
            append(TaskEnded{before.endTime(), task.id, TaskState::Cancelled});
    }
    markChanged(noIndex); // Wakes the watchers even if no task has changed.
}

HistoryWatcher::HistoryWatcher(History &history, std::function<void()> wake)
    : m_history(&history), m_wake(std::move(wake))
{
    history.m_watchers.push_back(this);
}

HistoryWatcher::~HistoryWatcher()
{
    if (m_history)
        std::erase(m_history->m_watchers, this);
}

void HistoryWatcher::mark(quint32 place)
{
    if (place != noIndex) {
        if (place >= m_isMarked.size())
            m_isMarked.resize(size_t(place) + 1024);
        if (!std::exchange(m_isMarked[place], 1))
            m_places.push_back(place);
    }
    if (!std::exchange(m_isAwake, true))
        m_wake();
}

std::vector<quint32> HistoryWatcher::take()
{
    for (const quint32 place : m_places)
        m_isMarked[place] = 0;
    m_isAwake = false;
    return std::exchange(m_places, {});
}

} // namespace cue
