#pragma once

#include <QCursor>
#include <QGuiApplication>

namespace cue {

/// Shows the wait cursor while it exists.
class BusyCursor
{
public:
    BusyCursor() { QGuiApplication::setOverrideCursor(Qt::WaitCursor); }
    ~BusyCursor() { QGuiApplication::restoreOverrideCursor(); }
    Q_DISABLE_COPY_MOVE(BusyCursor)
};

} // namespace cue
