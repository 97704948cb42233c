#pragma once

#include <QString>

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

/// Applies both as they were last set.
void restore();

} // namespace appearance

} // namespace cue
