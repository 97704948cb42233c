#pragma once

#include "monitor/symbols.h"

#include <QIcon>

namespace cue {

enum class Glyph : quint8 { Restart, Pause, Stop, Run, Step, ToEnd, Dice, Plug, Past, Pending };

/// Painted in the palette's text colour, so that they suit every theme and scale.
QIcon iconOf(Glyph glyph);
QIcon iconOf(Symbol symbol);

} // namespace cue
