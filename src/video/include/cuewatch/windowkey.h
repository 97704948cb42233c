#pragma once

#include <QString>

namespace cue {

/// The key of a window: its number as text.
QString keyOfWindow(int window);
/// The window that \a key stands for, or zero.
int windowOfKey(QStringView key);

} // namespace cue
