#include <cuewatch/conditions.h>

#include <QSet>

#include <algorithm>

namespace cue {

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
    const auto setGroup = [this](const GroupChanged &change) {
        if (!change.isFull && change.breaker == BreakerState::Closed)
            groups.remove(change.group);
        else if (groups.size() < maxKeys || groups.contains(change.group))
            groups.insert(change.group, change);
    };
    std::visit(Overloaded{[this](const GateChanged &change) { gate = change; },
                          [this](const QueueChanged &change) { queue = change; }, setLayout, setKey,
                          setGroup, [](const auto &) {}},
               event);
}

std::vector<Event> Conditions::toEvents() const
{
    std::vector<Event> events{queue, layout};
    if (gate)
        events.emplace_back(*gate);
    events.insert(events.end(), keys.begin(), keys.end());
    events.insert(events.end(), groups.begin(), groups.end());
    std::stable_sort(events.begin(), events.end(),
                     [](const Event &a, const Event &b) { return timeOf(a) < timeOf(b); });
    return events;
}

} // namespace cue
