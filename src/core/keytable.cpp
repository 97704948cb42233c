#include "keytable.h"

namespace cue {

static void sortAndMerge(KeyTable::Tasks &tasks)
{
    if (tasks.size() < 2)
        return;
    std::ranges::sort(tasks, {}, &TaskRecord::number);
    tasks.erase(std::unique(tasks.begin(), tasks.end()), tasks.end());
}

static const KeyHold *rarestHold(const TaskKeys &keys)
{
    const KeyHold *rarest = nullptr;
    for (const KeyHold &hold : keys.holds) {
        if (hold.line && (!rarest || hold.line->holds.size() < rarest->line->holds.size()))
            rarest = &hold;
    }
    return rarest;
}

KeyLine *KeyTable::lineOf(const QString &key, size_t hash) const
{
    const auto *found = m_lines.find(hash, [&key](const auto &line) { return line->key == key; });
    return found ? found->get() : nullptr;
}

bool KeyTable::isHeld(const QString &key) const
{
    const KeyLine *line = lineOf(key);
    return line && !line->holds.isEmpty();
}

TaskRecord *KeyTable::blockerOf(const TaskRecord &task)
{
    if (!task.keys)
        return nullptr;
    TaskRecord *blocker = nullptr;
    for (const KeyHold &hold : task.keys->holds) {
        TaskRecord *before =
            hold.line && hold.links.previous ? hold.links.previous->owner->task : nullptr;
        if (before && (!blocker || before->number > blocker->number))
            blocker = before;
    }
    return blocker;
}

void KeyTable::add(TaskRecord &task)
{
    const QStringList &names = task.options().keys;
    task.keys = new TaskKeys{.task = &task};
    task.keys->holds.resize(names.size());
    for (qsizetype i = 0; i < names.size(); ++i) {
        const size_t hash = hashOfText(names[i]);
        KeyLine *known = lineOf(names[i], hash);
        KeyLine &line =
            known ? *known : *m_lines.add(hash, std::make_unique<KeyLine>(KeyLine{names[i], hash}));
        if (!line.holds.isEmpty() && line.holds.last()->owner == task.keys)
            continue;
        task.keys->holds[i] = {task.keys, &line};
        line.holds.append(&task.keys->holds[i]);
    }
}

KeyTable::Tasks KeyTable::remove(TaskRecord &task)
{
    setSupersedable(task, false);
    Tasks followers;
    for (KeyHold &hold : task.keys->holds)
        release(hold, followers);
    delete std::exchange(task.keys, nullptr);
    sortAndMerge(followers);
    return followers;
}

KeyTable::Tasks KeyTable::release(TaskRecord &task, const QStringList &keys)
{
    const bool supersedable = task.keys->anchor != nullptr;
    setSupersedable(task, false);
    ++m_mark;
    for (const QString &key : keys) {
        if (KeyLine *line = lineOf(key))
            line->mark = m_mark;
    }
    Tasks followers;
    for (KeyHold &hold : task.keys->holds) {
        if (hold.line && hold.line->mark == m_mark)
            release(hold, followers);
    }
    setSupersedable(task, supersedable);
    sortAndMerge(followers);
    return followers;
}

void KeyTable::release(KeyHold &hold, Tasks &followers)
{
    KeyLine *line = std::exchange(hold.line, nullptr);
    if (!line)
        return;
    if (hold.links.next)
        followers.append(hold.links.next->owner->task);
    line->holds.remove(&hold);
    // A few keys, such as a wall's windows, come back again and again.
    constexpr size_t linesKept = 64;
    if (line->holds.isEmpty() && m_lines.size() > linesKept)
        m_lines.remove(line->hash, [line](const auto &other) { return other.get() == line; });
}

void KeyTable::setSupersedable(TaskRecord &task, bool supersedable)
{
    TaskKeys &keys = *task.keys;
    if (keys.anchor)
        std::exchange(keys.anchor, nullptr)->anchored.remove(&keys);
    if (const KeyHold *rarest = supersedable ? rarestHold(keys) : nullptr) {
        keys.anchor = rarest->line;
        keys.anchor->anchored.append(&keys);
    }
}

qsizetype KeyTable::mark(const TaskKeys &keys)
{
    ++m_mark;
    qsizetype count = 0;
    for (const KeyHold &hold : keys.holds) {
        if (hold.line) {
            hold.line->mark = m_mark;
            ++count;
        }
    }
    return count;
}

KeyTable::Tasks KeyTable::supersededBy(const TaskRecord &newcomer)
{
    mark(*newcomer.keys);
    const auto isCovered = [this](const KeyHold &hold) {
        return !hold.line || hold.line->mark == m_mark;
    };
    Tasks victims;
    for (const KeyHold &hold : newcomer.keys->holds) {
        const TaskKeys *other = hold.line ? hold.line->anchored.first() : nullptr;
        for (; other; other = other->inAnchor.next) {
            if (other != newcomer.keys && other->task->state != TaskState::Running
                && std::ranges::all_of(other->holds, isCovered))
                victims.append(other->task);
        }
    }
    sortAndMerge(victims);
    return victims;
}

bool KeyTable::isSuperseded(const TaskRecord &task)
{
    if (!task.keys || !task.keys->anchor)
        return false;
    const qsizetype count = mark(*task.keys);
    const auto isShared = [this](const KeyHold &hold) {
        return hold.line && hold.line->mark == m_mark;
    };
    for (const KeyHold *later = rarestHold(*task.keys)->links.next; later;
         later = later->links.next) {
        if (std::ranges::count_if(later->owner->holds, isShared) == count)
            return true;
    }
    return false;
}

} // namespace cue
