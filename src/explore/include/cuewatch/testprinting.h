#pragma once

// With this header QCOMPARE prints the values of Cuewatch's types. It prints their enums without
// it.

#include <cuewatch/expectations.h>
#include <cuewatch/layout.h>
#include <cuewatch/videocontrol.h>

#include <QTest>

namespace cue {

/// "#12"
inline char *toString(TaskId id)
{
    return qstrdup(qPrintable(QStringLiteral("#%1").arg(id.number())));
}

/// "door in window 1"
inline char *toString(const Placement &placement)
{
    return qstrdup(qUtf8Printable(QStringLiteral("%1 in window %2")
                                      .arg(placement.camera, QString::number(placement.window))));
}

/// "2x2"
inline char *toString(const Layout &layout)
{
    return qstrdup(qUtf8Printable(layout.name()));
}

} // namespace cue

// Later versions of QtTest print durations themselves.
#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
template<>
inline char *QTest::toString(const cue::Time &time)
{
    return qstrdup(qPrintable(QStringLiteral("%1us").arg(time.count())));
}

template<>
inline char *QTest::toString(const cue::Milliseconds &time)
{
    return qstrdup(qPrintable(QStringLiteral("%1ms").arg(time.count())));
}
#endif
