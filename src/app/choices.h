#pragma once

#include <QActionGroup>
#include <QMenu>

namespace cue {

/// Fills \a menu with one of several values to choose, and calls \a choose with the chosen one.
template<typename Value, typename Choose>
void addChoices(QMenu *menu, const QList<std::pair<QString, Value>> &choices, const Value &current,
                Choose choose)
{
    auto *group = new QActionGroup(menu);
    for (const std::pair<QString, Value> &choice : choices) {
        QAction *action = group->addAction(menu->addAction(
            choice.first, menu, [choose, value = choice.second] { choose(value); }));
        action->setCheckable(true);
        action->setChecked(choice.second == current);
    }
}

} // namespace cue
