#pragma once

#include <QString>

#include <string_view>

namespace cue::cli {

/// Writes a line to standard output, in UTF-8. Control characters, which could drive a terminal or
/// break the line, become spaces.
void printLine(const QString &line = {});
/// The same on standard error.
void printError(const QString &line);
/// Writes bytes to standard output as they are.
void printRaw(std::string_view bytes);
/// Flushes standard output.
void flushOutput();
/// Why the first write to standard output that failed did so, or an empty string.
QString outputError();

/// Shows how far work has come, from 0 to 1, if standard error is a terminal. It returns true, so
/// that it can serve as a progress callback that never cancels.
bool showProgress(double share);
/// Erases what showProgress() has shown.
void clearProgress();

} // namespace cue::cli
