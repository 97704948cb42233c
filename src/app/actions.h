#pragma once

#include <QActionGroup>
#include <QMenu>

class QToolBar;

namespace cue {

/// An action that belongs to \a owner. Tests find it by its \a name.
QAction *createAction(QObject *owner, const char *name, const QString &text,
                      const QKeySequence &shortcut = {});
QMenu *createMenu(QWidget *window, const char *name, const QString &title);
/// Gives \a action a tool tip that ends with its shortcut.
void setTipWithShortcut(QAction *action, const QString &tip);
/// Adds \a widget after a label. Returns the two actions through which both are shown or hidden.
QList<QAction *> addLabelled(QToolBar &toolBar, const QString &label, QWidget *widget);
/// Gives \a action a key that works only while \a view has the focus.
void addViewShortcut(QWidget &view, QAction *action, const QKeySequence &shortcut);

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
