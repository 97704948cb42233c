#pragma once

#include <QStringList>

namespace cue::cli {

/// The program's exit status.
enum class Status : quint8 { Ok, Failed, BadInput };

// Each gets the arguments that follow its name.
Status runCommand(const QStringList &arguments);
Status reportCommand(const QStringList &arguments);
Status sweepCommand(const QStringList &arguments);
Status exploreCommand(const QStringList &arguments);
Status serveCommand(const QStringList &arguments);
Status attachCommand(const QStringList &arguments);

} // namespace cue::cli
