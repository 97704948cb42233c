#pragma once

#include <QActionGroup>
#include <QMenu>

class QToolBar;
class QToolButton;

namespace cue {

/// An action that belongs to \a owner. Tests find it by its \a name.
QAction *createAction(QObject *owner, const char *name, const QString &text,
                      const QKeySequence &shortcut = {});
QMenu *createMenu(QWidget *window, const char *name, const QString &title);
/// Adds \a action with its shortcut in its tool tip. By default the tip is the action's text.
void addWithShortcutTip(QToolBar &toolBar, QAction *action, const QString &tip = {});
/// Returns the actions of the label and the widget, which show and hide them.
QList<QAction *> addLabelled(QToolBar &toolBar, const QString &label, QWidget *widget);
/// A button for \a action that shares a row's width with others.
QToolButton *createButton(const char *name, QAction *action);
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
