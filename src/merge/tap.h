#pragma once

#include "feed.h"
#include "queuecommand.h"

#include <cuewatch/taskqueue.h>

#include <deque>
#include <unordered_map>

namespace cue {

/// Copies the events of a source into a Feed, and carries out commands on that source. It is a
/// child of the source, and so lives on the same thread.
class Tap final : public QObject, private EventObserver
{
    Q_OBJECT

public:
    /// Of the tasks that ended without success, this many of the latest can be repeated.
    static constexpr size_t maxRepeatableTasks = 1000;

    /// Returns null if the feed is closed, or its inbox is fed by this source already.
    static Tap *install(EventSource &source, const std::shared_ptr<Feed> &feed);
    ~Tap() override;

    const std::shared_ptr<Feed> &feed() const { return m_feed; }
    /// Null if the source is no queue, or is being destroyed.
    TaskQueue *queue() const { return m_queue; }

    /// Adds a note about a task, in order with the source's own events.
    void addNote(TaskNoted note);
    /// Returns why \a command, which has the source's own ids, does not apply; or an empty string.
    QString perform(const QueueCommand &command);

private:
    /// A setting as it was before a command changed it, and as the command left it.
    template<typename Value>
    struct Override
    {
        Value original{};
        std::optional<Value> given;

        Value set(Value present, Value wanted)
        {
            if (given != present)
                original = present;
            given = wanted;
            return wanted;
        }
        /// Returns the original value, unless the program itself has changed the setting since.
        Value restore(Value present)
        {
            return std::exchange(given, {}) == present ? original : present;
        }
    };

    Tap(EventSource &source, std::shared_ptr<Feed> feed);
    void start();
    void observe(const Event &event) override;
    std::shared_ptr<Recipe> trimRecipes(const TaskEnded &ending);
    bool apply(TaskQueue &queue, const QueueCommand &command);

    EventSource &m_source;
    QPointer<TaskQueue> m_queue;
    std::shared_ptr<Feed> m_feed;
    std::optional<Time> m_offset; ///< From a real clock to the merger's.
    std::unordered_map<qint64, std::shared_ptr<Recipe>> m_recipes;
    std::deque<qint64> m_repeatable;
    Override<bool> m_paused;
    Override<int> m_limit;
};

} // namespace cue
