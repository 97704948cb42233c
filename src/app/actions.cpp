#include "actions.h"

#include <QLabel>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolBar>
#include <QToolButton>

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

void addWithShortcutTip(QToolBar &toolBar, QAction *action, const QString &tip)
{
    static const QRegularExpression mnemonic(u"\\(&.\\)|&"_s);
    action->setToolTip(u"%1 (%2)"_s.arg(tip.isEmpty() ? action->text().remove(mnemonic) : tip,
                                        action->shortcut().toString(QKeySequence::NativeText)));
    toolBar.addAction(action);
}

QList<QAction *> addLabelled(QToolBar &toolBar, const QString &label, QWidget *widget)
{
    auto *caption = new QLabel(label);
    caption->setContentsMargins(6, 0, 4, 0);
    caption->setBuddy(widget);
    widget->setAccessibleName(label);
    return {toolBar.addWidget(caption), toolBar.addWidget(widget)};
}

QToolButton *createButton(const char *name, QAction *action)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setDefaultAction(action);
    return button;
}

void addViewShortcut(QWidget &view, QAction *action, const QKeySequence &shortcut)
{
    new QShortcut(shortcut, &view, action, &QAction::trigger, Qt::WidgetShortcut);
}

} // namespace cue
