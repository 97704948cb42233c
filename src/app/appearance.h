#pragma once

#include <QObject>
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
/// Chinese appends its mnemonics, as in "播放(&P)", which Qt makes "播放(P)" on buttons and in tool
/// tips. This takes the letter out there, for every action under \a window.
void dropMnemonicLetters(const QObject *window);

/// Applies both as they were last set.
void restore();

} // namespace appearance

} // namespace cue
