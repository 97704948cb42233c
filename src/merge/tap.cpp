#include "tap.h"

#include "feedinbox.h"

#include <cuewatch/gate.h>
#include <cuewatch/queueextension.h>

#include <QLoggingCategory>

namespace cue {

namespace {

Q_LOGGING_CATEGORY(lcMerge, "cuewatch.merge")

// The recipe and the refusal test may own objects of the program, so they stay on its thread.
TaskSubmitted withoutUserCode(const TaskSubmitted &event)
{
    if (event.options->retry.refuseIf == RefusalTest())
        return {event.at, event.task, event.options, event.copyOf};
    const auto plain = std::make_shared<TaskOptions>(*event.options);
    plain->retry.refuseIf = {};
    return {event.at, event.task, plain, event.copyOf};
}

} // namespace

Tap *Tap::install(EventSource &source, const std::shared_ptr<Feed> &feed)
{
    for (const Tap *other : source.findChildren<Tap *>(Qt::FindDirectChildrenOnly)) {
        if (&other->m_feed->inbox() == &feed->inbox()) {
            qCWarning(lcMerge, "This queue has been added already, as \"%ls\".",
                      qUtf16Printable(other->m_feed->name()));
            return nullptr;
        }
    }
    const QPointer<Tap> tap = new Tap(source, feed);
    if (feed->setTap(tap))
        tap->start();
    else
        delete tap.data();
    return tap;
}

Tap::Tap(EventSource &source, std::shared_ptr<Feed> feed)
    : QObject(&source), m_source(source), m_queue(qobject_cast<TaskQueue *>(&source)),
      m_feed(std::move(feed))
{
    if (source.clock()->isReal())
        m_offset = m_feed->inbox().now() - source.clock()->now();
}

Tap::~Tap()
{
    m_feed->setTap(nullptr);
    if (m_queue)
        m_queue->removeObserver(this);
    m_feed->inbox().retire(m_feed);
}

void Tap::start()
{
    for (const Event &event : m_source.snapshot())
        observe(event);
    if (!m_queue) {
        connect(&m_source, &EventSource::happened, this, &Tap::observe);
        return;
    }
    m_queue->addObserver(this);
    QueueExtension(*m_queue).announce();
}

void Tap::observe(const Event &event)
{
    FeedInbox &inbox = m_feed->inbox();
    const Time offset = m_offset ? *m_offset : inbox.now() - timeOf(event);
    if (const auto *submitted = std::get_if<TaskSubmitted>(&event)) {
        if (submitted->recipe && inbox.keepsRecipes.load(std::memory_order_relaxed))
            m_recipes.emplace(submitted->task.number(), submitted->recipe);
        return inbox.push(*m_feed, withoutUserCode(*submitted), offset);
    }
    inbox.push(*m_feed, event, offset);
    if (const auto *ending = std::get_if<TaskEnded>(&event); ending && !m_recipes.empty())
        trimRecipes(*ending);
}

// Destroying a recipe may destroy the source and this tap. So the recipe that is dropped is
// returned, and is destroyed only when this function has finished with the members.
std::shared_ptr<Recipe> Tap::trimRecipes(const TaskEnded &ending)
{
    qint64 number = ending.task.number();
    if (ending.state != TaskState::Succeeded) {
        m_repeatable.push_back(number);
        if (m_repeatable.size() <= maxRepeatableTasks)
            return {};
        number = m_repeatable.front();
        m_repeatable.pop_front();
    }
    const auto entry = m_recipes.extract(number);
    return entry ? std::move(entry.mapped()) : nullptr;
}

void Tap::addNote(TaskNoted note)
{
    if (m_queue)
        return QueueExtension(*m_queue).report(std::move(note));
    note.at = m_source.clock()->now();
    observe(note);
}

QString Tap::perform(const QueueCommand &command)
{
    // A source that is no queue ignores a command that is meant for every queue.
    const bool isForEveryQueue = !command.namesTask() && command.queue.isEmpty();
    if (m_queue ? apply(*m_queue, command) : isForEveryQueue)
        return {};
    return QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the command does not apply there now"));
}

bool Tap::apply(TaskQueue &queue, const QueueCommand &command)
{
    using enum QueueCommand::Kind;
    switch (command.kind) {
    case Cancel:
        return queue.cancel(command.task);
    case Retry: {
        const auto found = m_recipes.find(command.task.number());
        const std::shared_ptr<Recipe> recipe = found == m_recipes.end() ? nullptr : found->second;
        return QueueExtension(queue).retry(command.task, recipe).isValid();
    }
    case Jump:
        return command.before.isValid() ? queue.jump(command.task, command.before)
                                        : queue.jump(command.task);
    case Touch:
        return queue.touch(command.task);
    case Clear:
        queue.clear();
        break;
    case Pause:
    case Resume:
        queue.setPaused(m_paused.set(queue.isPaused(), command.kind == Pause));
        break;
    case Limit:
        queue.setLimit(m_limit.set(queue.limit(), command.limit));
        break;
    case Init:
        if (queue.gate())
            queue.gate()->open();
        break;
    case Restore:
        QueueExtension(queue).batch([&] {
            queue.setLimit(m_limit.restore(queue.limit()));
            queue.setPaused(m_paused.restore(queue.isPaused()));
        });
        break;
    }
    return true;
}

} // namespace cue
