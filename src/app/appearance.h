#pragma once

#include <QStringList>

namespace cue {

/// The theme and the language, which are the whole application's and are kept in its settings.
namespace appearance {

enum class Theme : quint8 { System, Light, Dark };

Theme theme();
void setTheme(Theme theme);

/// A locale's name, such as "zh_CN", or empty for the system's.
QString language();
/// Windows that exist keep their texts, and must be made again.
void setLanguage(const QString &language);
/// "en" or "zh_CN", whichever comes first among a user's \a preferred languages; else "en".
QString languageFor(const QStringList &preferred);

/// Applies both as they were last set.
void restore();

} // namespace appearance

} // namespace cue
