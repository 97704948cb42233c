#include "keytable.h"

#include <algorithm>

namespace cue {

static void sortAndMerge(KeyTable::Tasks &tasks)
{
    std::ranges::sort(tasks, {}, &TaskRecord::number);
    tasks.erase(std::unique(tasks.begin(), tasks.end()), tasks.end());
}

static const KeyEntry *rarestEntry(const TaskKeys &keys)
{
    const KeyEntry *rarest = nullptr;
    for (const KeyEntry &entry : keys.entries) {
        if (entry.queue && (!rarest || entry.queue->entries.size() < rarest->queue->entries.size()))
            rarest = &entry;
    }
    return rarest;
}

bool KeyTable::isHeld(const QString &key) const
{
    return m_queues.contains(key);
}

qint64 KeyTable::blockerOf(const TaskRecord &task)
{
    if (!task.keys)
        return 0;
    qint64 blocker = 0;
    for (const KeyEntry &entry : task.keys->entries) {
        if (!entry.queue)
            continue;
        const KeyEntry *previous = entry.links.previous;
        blocker =
            std::max(blocker, previous ? previous->owner->task->number : entry.queue->lockedBy);
    }
    return blocker;
}

void KeyTable::add(TaskRecord &task)
{
    const QStringList &names = task.options().keys;
    task.keys = new TaskKeys{.task = &task};
    task.keys->entries.resize(names.size());
    for (qsizetype i = 0; i < names.size(); ++i) {
        KeyQueue &queue = m_queues.try_emplace(names[i], KeyQueue{names[i]}).first->second;
        const bool isRepeated =
            !queue.entries.isEmpty() && queue.entries.last()->owner == task.keys;
        if (isRepeated)
            continue;
        task.keys->entries[i] = {task.keys, &queue};
        queue.entries.append(&task.keys->entries[i]);
    }
}

KeyTable::Tasks KeyTable::remove(TaskRecord &task)
{
    setSupersedable(task, false);
    Tasks followers;
    for (KeyEntry &entry : task.keys->entries)
        release(entry, followers);
    delete std::exchange(task.keys, nullptr);
    sortAndMerge(followers);
    return followers;
}

KeyTable::Tasks KeyTable::release(TaskRecord &task, const QStringList &keys)
{
    const bool supersedable = task.keys->rarestKey != nullptr;
    setSupersedable(task, false);
    ++m_selection;
    for (const QString &key : keys) {
        if (const auto found = m_queues.find(key); found != m_queues.end())
            found->second.selection = m_selection;
    }
    Tasks followers;
    for (KeyEntry &entry : task.keys->entries) {
        if (isSelected(entry))
            release(entry, followers);
    }
    setSupersedable(task, supersedable);
    sortAndMerge(followers);
    return followers;
}

void KeyTable::release(KeyEntry &entry, Tasks &followers)
{
    KeyQueue *queue = std::exchange(entry.queue, nullptr);
    if (!queue)
        return;
    if (entry.links.next)
        followers.append(entry.links.next->owner->task);
    queue->entries.remove(&entry);
    forgetIfUnused(*queue);
}

void KeyTable::forgetIfUnused(const KeyQueue &queue)
{
    if (!queue.entries.isEmpty() || queue.lockedBy != 0)
        return;
    Q_ASSERT(queue.supersedable.isEmpty());
    m_queues.erase(m_queues.find(queue.key));
}

KeyTable::Lock KeyTable::lock(const TaskRecord &task)
{
    Lock lock;
    if (!task.keys)
        return lock;
    for (const KeyEntry &entry : task.keys->entries) {
        if (entry.queue) {
            Q_ASSERT(entry.queue->lockedBy == 0);
            entry.queue->lockedBy = task.number;
            lock.push_back(entry.queue);
        }
    }
    return lock;
}

KeyTable::Tasks KeyTable::unlock(const Lock &lock)
{
    Tasks first;
    for (KeyQueue *queue : lock) {
        queue->lockedBy = 0;
        if (const KeyEntry *entry = queue->entries.first())
            first.append(entry->owner->task);
        forgetIfUnused(*queue);
    }
    sortAndMerge(first);
    return first;
}

void KeyTable::setSupersedable(TaskRecord &task, bool supersedable)
{
    TaskKeys &keys = *task.keys;
    if (keys.rarestKey)
        std::exchange(keys.rarestKey, nullptr)->supersedable.remove(&keys);
    if (const KeyEntry *rarest = supersedable ? rarestEntry(keys) : nullptr) {
        keys.rarestKey = rarest->queue;
        keys.rarestKey->supersedable.append(&keys);
    }
}

qsizetype KeyTable::select(const TaskKeys &keys)
{
    ++m_selection;
    qsizetype count = 0;
    for (const KeyEntry &entry : keys.entries) {
        if (entry.queue) {
            entry.queue->selection = m_selection;
            ++count;
        }
    }
    return count;
}

KeyTable::Tasks KeyTable::supersededBy(const TaskRecord &newcomer)
{
    select(*newcomer.keys);
    const auto isCovered = [this](const KeyEntry &entry) {
        return !entry.queue || isSelected(entry);
    };
    Tasks victims;
    for (const KeyEntry &entry : newcomer.keys->entries) {
        const TaskKeys *other = entry.queue ? entry.queue->supersedable.first() : nullptr;
        for (; other; other = other->inRarestKey.next) {
            if (other != newcomer.keys && other->task->state != TaskState::Running
                && std::ranges::all_of(other->entries, isCovered))
                victims.append(other->task);
        }
    }
    sortAndMerge(victims);
    return victims;
}

bool KeyTable::isSuperseded(const TaskRecord &task)
{
    if (!task.keys || !task.keys->rarestKey)
        return false;
    const qsizetype count = select(*task.keys);
    const auto isShared = [this](const KeyEntry &entry) { return isSelected(entry); };
    for (const KeyEntry *later = rarestEntry(*task.keys)->links.next; later;
         later = later->links.next) {
        if (std::ranges::count_if(later->owner->entries, isShared) == count)
            return true;
    }
    return false;
}

} // namespace cue
