#pragma once

#include <QPalette>

// Names and errors come from users and their devices. They can be of any length, and are never
// to be taken for markup.

namespace cue {

/// \a text, cut to about \a length characters.
QString shortened(const QString &text, qsizetype length);
/// The start of \a text, with line breaks and tabs as spaces.
QString onOneLine(const QString &text);
/// A tool tip that shows \a text as it is.
QString plainToolTip(const QString &text);
/// A text for a menu or a button that shows \a text as it is, with no ampersand taken as a
/// mnemonic.
QString plainMenuText(QString text);
/// The colour for text that matters less, which stays readable in any palette.
QColor quietTextColour(const QPalette &palette);
/// \a colour with an opacity from 0 to 1.
QColor faded(QColor colour, double opacity);

} // namespace cue
