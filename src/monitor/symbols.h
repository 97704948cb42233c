#pragma once

#include <cuewatch/types.h>

#include <QColor>
#include <QPointF>

class QPainter;

namespace cue {

/// Each has a shape of its own, so that it reads in greyscale, and a colour that stands out on both
/// white and dark. The first seven match TaskState.
enum class Symbol : quint8 {
    Queued,
    Running,
    Retrying,
    Succeeded,
    Failed,
    Cancelled,
    Dropped,
    TimedOut,
    Refused,
    Retried,
    Late,
    Warning,
    Information,
};

/// The symbol for a task's state, and for the end of an attempt.
Symbol symbolOf(TaskState state);
Symbol symbolOf(Outcome outcome);
/// The colour that paintSymbol() uses.
QColor colourOf(Symbol symbol);
/// Paints \a symbol around \a centre, \a size logical pixels wide, sharp at any scale.
void paintSymbol(QPainter *painter, Symbol symbol, QPointF centre, int size);

} // namespace cue
