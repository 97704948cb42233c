#include "sourcemerger.h"

#include "tap.h"

#include <cmath>

namespace cue {

namespace {
// While events keep coming, a timer fetches them, so that their threads need not wake this one.
constexpr int drainIntervalMs = 5;
} // namespace

SourceMerger::SourceMerger(std::shared_ptr<FeedInbox> inbox, size_t keptTasks, QObject *parent)
    : EventSource(parent), m_inbox(std::move(inbox)), m_clock(new ShiftedClock(this)),
      m_keptTasks(keptTasks)
{
    m_clock->setNow(m_inbox->now());
    m_inbox->open(
        [this] { QMetaObject::invokeMethod(this, &SourceMerger::drain, Qt::QueuedConnection); });
}

SourceMerger::~SourceMerger()
{
    m_inbox->close();
}

void SourceMerger::timerEvent(QTimerEvent * /*event*/)
{
    drain();
}

void SourceMerger::drain()
{
    if (std::exchange(m_isDraining, true))
        return;
    m_inbox->take(m_contents);
    for (FeedInbox::Item &item : m_contents.items) {
        shiftTimes(item.event, item.offset);
        merge(*item.feed, item.event);
    }
    for (const std::shared_ptr<Feed> &feed : m_contents.retired)
        remove(*feed);
    for (const FeedInbox::Call &call : m_contents.calls)
        call();
    if (m_contents.isEmpty())
        m_timer.stop();
    else
        m_timer.start(drainIntervalMs, Qt::PreciseTimer, this);
    m_contents.items.clear();
    m_contents.retired.clear();
    m_contents.calls.clear();
    m_isDraining = false;
    Q_EMIT drained();
}

void SourceMerger::merge(const Feed &feed, Event &event)
{
    Source &source = m_sources[&feed];
    const auto adopt = [&]<typename Change>(Change &change) {
        change.at = m_lastTime = std::max(m_lastTime, change.at);
        if constexpr (requires { change.queue; })
            change.queue = feed.name();
        if constexpr (std::is_same_v<Change, TaskSubmitted>)
            addTask(feed, source, change);
        else if constexpr (std::is_same_v<Change, LayoutChanged>)
            mergeLayout(feed, source, change);
        else if constexpr (requires { change.key; })
            change.key = source.mergedKey(change.key);
    };
    std::visit(adopt, event);
    if (!renumberTasks(event, [&source](TaskId own) { return source.mergedId(own); }))
        return;
    if (const auto *ending = std::get_if<TaskEnded>(&event))
        noteEnd(ending->task);
    Q_EMIT happened(event);
}

TaskId SourceMerger::Source::mergedId(TaskId own) const
{
    const auto found = own.isValid() ? numbers.find(own.number()) : numbers.end();
    return found == numbers.end() ? TaskId() : TaskId(found->second);
}

TaskId SourceMerger::idOf(const Feed &feed, TaskId own) const
{
    const auto source = m_sources.find(&feed);
    return source == m_sources.end() ? TaskId() : source->second.mergedId(own);
}

void SourceMerger::addTask(const Feed &feed, Source &source, TaskSubmitted &event)
{
    // A source that is added from one of its own handlers can report a task twice.
    if (!source.numbers.try_emplace(event.task.number(), m_lastNumber + 1).second)
        return;
    m_origins[++m_lastNumber] = {&feed, event.task.number()};
    if (event.options != source.lastOptions) {
        const auto named = std::make_shared<TaskOptions>(*event.options);
        named->queue = feed.name();
        if (!source.keyPrefix.isEmpty()) {
            for (QString &key : named->keys)
                key = source.mergedKey(key);
        }
        source.lastOptions = event.options;
        source.lastMergedOptions = named;
    }
    event.options = source.lastMergedOptions;
}

// Several walls are shown as one grid.
void SourceMerger::mergeLayout(const Feed &feed, Source &source, LayoutChanged &event)
{
    const bool isNew = std::ranges::count(m_walls, &feed) == 0;
    if (isNew) {
        source.keyPrefix = m_walls.empty() ? QString() : feed.name() + u' ';
        source.lastOptions.reset();
        m_walls.push_back(&feed);
    }
    source.windows = event.keys;
    event.keys.clear();
    for (const Feed *wall : m_walls) {
        const Source &owner = m_sources[wall];
        for (const QString &key : owner.windows)
            event.keys.append(owner.mergedKey(key));
    }
    if (m_walls.size() > 1 && !event.keys.isEmpty()) {
        const auto columns = qsizetype(std::ceil(std::sqrt(double(event.keys.size()))));
        event.layout =
            QStringLiteral("%1x%2").arg((event.keys.size() + columns - 1) / columns).arg(columns);
    }
    // The new windows are emptied, because a wall that has gone may have used the same keys.
    if (isNew && std::exchange(m_hasHadWall, true)) {
        for (const QString &key : std::as_const(source.windows))
            Q_EMIT happened(KeyChanged{event.at, source.mergedKey(key)});
    }
}

void SourceMerger::noteEnd(TaskId task)
{
    if (std::exchange(m_origins[task.number()].hasEnded, true))
        return;
    m_ended.push_back(task.number());
    if (m_ended.size() <= m_keptTasks)
        return;
    const Origin oldest = m_origins.extract(m_ended.front()).mapped();
    m_ended.pop_front();
    if (oldest.feed)
        m_sources[oldest.feed].numbers.erase(oldest.number);
}

void SourceMerger::remove(const Feed &feed)
{
    std::erase(m_walls, &feed);
    const auto source = m_sources.extract(&feed);
    if (!source)
        return;
    std::vector<qint64> unfinished;
    for (const auto &[own, number] : source.mapped().numbers) {
        Origin &origin = m_origins[number];
        origin.feed = nullptr;
        if (!origin.hasEnded)
            unfinished.push_back(number);
    }
    std::ranges::sort(unfinished);
    m_lastTime = std::max(m_lastTime, m_inbox->now());
    for (const qint64 number : unfinished) {
        noteEnd(TaskId(number));
        Q_EMIT happened(TaskEnded{m_lastTime, TaskId(number), TaskState::Cancelled});
    }
}

void SourceMerger::perform(QueueCommand command, const std::shared_ptr<Completion> &completion)
{
    const auto originOf = [this](TaskId task) {
        const auto found = m_origins.find(task.number());
        return found == m_origins.end() ? Origin() : found->second;
    };
    const Origin task = originOf(command.task);
    const Origin before = originOf(command.before);
    const bool isOneQueue = !command.before.isValid() || before.feed == task.feed;
    command.task = TaskId(task.number);
    command.before = TaskId(before.number);

    const auto call = [command, completion](Tap &tap) {
        if (const QString error = tap.perform(command); completion)
            completion->setError(error);
    };
    const auto isRecipient = [&](const Feed &feed) {
        if (command.namesTask())
            return &feed == task.feed && isOneQueue;
        return command.queue.isEmpty() || command.queue == feed.name();
    };
    bool isSent = false;
    for (const std::shared_ptr<Feed> &feed : m_inbox->feeds()) {
        if (isRecipient(*feed))
            isSent |= feed->post(call);
    }
    if (!isSent && completion && command.kind != QueueCommand::Kind::Restore) {
        completion->setError(
            command.namesTask()
                ? QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "no queue has such a task"))
                : QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "there is no such queue")));
    }
}

} // namespace cue
