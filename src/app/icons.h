#pragma once

#include "monitor/symbols.h"

#include <QIcon>

namespace cue {

enum class Glyph : quint8 { Restart, Pause, Stop, Step, ToEnd, Dice, Plug, Camera };

/// Painted in the palette's text colour, so that they suit every theme and scale.
QIcon iconOf(Glyph glyph);
QIcon iconOf(Symbol symbol);

} // namespace cue
