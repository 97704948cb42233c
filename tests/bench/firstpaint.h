#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <cstdlib>

namespace bench {

/// Shows \a window, and ends the process once it has been painted. The caller times the process.
inline int exitAtFirstPaint(QWidget &window)
{
    struct Watcher : QObject
    {
        bool eventFilter(QObject *, QEvent *event) override
        {
            if (event->type() == QEvent::Paint)
                QTimer::singleShot(0, [] { std::_Exit(0); });
            return false;
        }
    } watcher;
    window.installEventFilter(&watcher);
    window.show();
    return QApplication::exec();
}

} // namespace bench
