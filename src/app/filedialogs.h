#pragma once

#include <QStringList>

class QWidget;

namespace cue {

/// The files that were last opened or saved, the latest first. They are kept in the settings.
QStringList recentFiles();
void addRecentFile(const QString &path);

/// Both start in the folder of the latest file, and return an empty string if they are cancelled.
QString askForFileToOpen(QWidget *window, const QString &caption, const QString &filter);
QString askForFileToSave(QWidget *window, const QString &caption, const QString &filter,
                         const QString &suffix, const QString &suggestion = {});

} // namespace cue
