#include "actions.h"

#include <QLabel>
#include <QShortcut>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace cue {

QAction *createAction(QObject *owner, const char *name, const QString &text,
                      const QKeySequence &shortcut)
{
    auto *action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    return action;
}

QMenu *createMenu(QWidget *window, const char *name, const QString &title)
{
    auto *menu = new QMenu(title, window);
    menu->setObjectName(name);
    return menu;
}

void setTipWithShortcut(QAction *action, const QString &tip)
{
    action->setToolTip(
        u"%1 (%2)"_s.arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
}

QList<QAction *> addLabelled(QToolBar &toolBar, const QString &label, QWidget *widget)
{
    auto *caption = new QLabel(label);
    caption->setContentsMargins(6, 0, 4, 0);
    caption->setBuddy(widget);
    widget->setAccessibleName(label);
    return {toolBar.addWidget(caption), toolBar.addWidget(widget)};
}

void addViewShortcut(QWidget &view, QAction *action, const QKeySequence &shortcut)
{
    new QShortcut(shortcut, &view, action, &QAction::trigger, Qt::WidgetShortcut);
}

} // namespace cue
