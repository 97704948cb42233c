#pragma once

#include "whendone.h"

#include <cuewatch/progress.h>

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace cue {

/// The pool for a window's long work. Qt 6.4 paints large areas on the global pool, so long work
/// there would make the window wait for a free thread. Call this on the window's thread.
inline QThreadPool *backgroundPool()
{
    // As a child of the application, the pool finishes its work before the program ends.
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

} // namespace cue
