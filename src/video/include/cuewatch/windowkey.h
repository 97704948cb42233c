#pragma once

#include <QString>

namespace cue {

/// The key of a window: its number as text.
inline QString keyOfWindow(int window)
{
    return QString::number(window);
}

/// The window that \a key stands for, or zero.
inline int windowOfKey(QStringView key)
{
    return std::max(key.toInt(), 0);
}

} // namespace cue
