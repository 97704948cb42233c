#include <cuewatch/conditions.h>

#include <QSet>

#include <algorithm>

namespace cue {

// Returns null if there are too many queues.
static QueueConditions *findOrAddQueue(Conditions &conditions, const QString &name)
{
    if (conditions.name().isEmpty())
        conditions.queue.queue = name;
    if (name == conditions.name())
        return &conditions;
    if (conditions.otherQueues.size() >= Conditions::maxQueues
        && !conditions.otherQueues.contains(name))
        return nullptr;
    QueueConditions &other = conditions.otherQueues[name];
    other.queue.queue = name;
    return &other;
}

void Conditions::apply(const Event &event)
{
    const auto setLayout = [this](const LayoutChanged &change) {
        const QSet<QString> kept(change.keys.begin(), change.keys.end());
        for (const QString &key : std::as_const(layout.keys)) {
            if (!kept.contains(key))
                keys.remove(key);
        }
        layout = change;
    };
    const auto setKey = [this](const KeyChanged &change) {
        if (change.actual.isEmpty() && change.wanted.isEmpty() && change.fault.isEmpty())
            keys.remove(change.key);
        else if (keys.size() < maxKeys || keys.contains(change.key))
            keys.insert(change.key, change);
    };
    const auto setGate = [this](const GateChanged &change) {
        if (QueueConditions *owner = findOrAddQueue(*this, change.queue))
            owner->gate = change;
    };
    const auto setQueue = [this](const QueueChanged &change) {
        if (QueueConditions *owner = findOrAddQueue(*this, change.queue))
            owner->queue = change;
    };
    const auto setGroup = [this](const GroupChanged &change) {
        QueueConditions *owner = findOrAddQueue(*this, change.queue);
        if (owner && !change.isFull && change.breaker == BreakerState::Closed)
            owner->groups.remove(change.group);
        else if (owner && (owner->groups.size() < maxKeys || owner->groups.contains(change.group)))
            owner->groups.insert(change.group, change);
    };
    std::visit(Overloaded{setGate, setQueue, setLayout, setKey, setGroup, [](const auto &) {}},
               event);
}

const QueueConditions &Conditions::of(const QString &queue) const
{
    const auto other = otherQueues.find(queue);
    return other == otherQueues.end() ? *this : *other;
}

QList<const QueueConditions *> Conditions::queues() const
{
    QList<const QueueConditions *> all{this};
    for (const QueueConditions &other : otherQueues)
        all.append(&other);
    return all;
}

std::vector<Event> Conditions::toEvents() const
{
    std::vector<Event> events;
    // apply() takes the first name that it sees for the first queue, so that name must come first.
    if (!otherQueues.isEmpty())
        events.emplace_back(QueueChanged{.queue = name()});
    for (const QueueConditions *each : queues()) {
        events.emplace_back(each->queue);
        if (each->gate)
            events.emplace_back(*each->gate);
        events.insert(events.end(), each->groups.begin(), each->groups.end());
    }
    events.emplace_back(layout);
    events.insert(events.end(), keys.begin(), keys.end());
    std::stable_sort(events.begin(), events.end(),
                     [](const Event &a, const Event &b) { return timeOf(a) < timeOf(b); });
    return events;
}

} // namespace cue
