#include "pendingedits.h"

#include <QApplication>
#include <QLineEdit>
#include <QSpinBox>

namespace cue {

PendingEdits::PendingEdits(QWidget *window) : QObject(window), m_window(window)
{
    qApp->installEventFilter(this);
}

bool PendingEdits::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isClick = type == QEvent::MouseButtonPress && watched->isWidgetType();
    if (!isClick && type != QEvent::Shortcut && type != QEvent::FocusAboutToChange)
        return false;
    QWidget *field = m_window->focusWidget();
    if (isClick && field && (watched == field || watched->parent() == field))
        return false;
    if (auto *edit = qobject_cast<QLineEdit *>(field); edit && edit->isModified())
        Q_EMIT edit->editingFinished();
    else if (auto *box = qobject_cast<QSpinBox *>(field))
        box->interpretText();
    return false;
}

} // namespace cue
