#pragma once

#include <cuewatch/scenario.h>

namespace cue {

/// What is wrong with a scenario, and where.
struct ScenarioError
{
    QString file;
    int line = 1;
    int column = 1;
    QString message;

    /// "FILE:LINE:COLUMN: message".
    QString toString() const;
};

/// A scenario, or else why there is none.
struct ReadResult
{
    std::shared_ptr<Scenario> scenario;
    ScenarioError error;
};

/// Is told how far reading has come, from 0 to 1. If it returns false, reading ends with an error.
using ReadProgress = std::function<bool(double share)>;

/// Reads a file, or a Qt resource.
ReadResult readScenario(const QString &path, const ReadProgress &progress = {});
/// Reads the bytes of a file. \a file names it in errors, and its cameras' files are beside it.
ReadResult parseScenario(const QByteArray &bytes, const QString &file = {},
                         const ReadProgress &progress = {});

/// The scenario as TOML, without passwords, for a file in \a directory. Where a camera has a URL,
/// the text always names the back end.
QString formatScenario(const Scenario &scenario, const QString &directory);
/// Replaces \a file as a whole or not at all. Returns why it failed, or an empty string.
QString saveScenario(const Scenario &scenario, const QString &file);
/// The same, but only if the file would open again. Returns what opening it gives.
ReadResult saveAndReadScenario(const Scenario &scenario, const QString &file,
                               const ReadProgress &progress = {});

/// The JSON Schema of scenario files.
QByteArray scenarioSchema();

} // namespace cue
