#include "filedialogs.h"

#include <QFileDialog>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace cue {

QStringList recentFiles()
{
    return QSettings().value("recentFiles"_L1).toStringList();
}

void addRecentFile(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles"_L1, files.mid(0, 10));
}

static QString recentFolder()
{
    return QFileInfo(recentFiles().value(0)).path();
}

QString askForFileToOpen(QWidget *window, const QString &caption, const QString &filter)
{
    return QFileDialog::getOpenFileName(window, caption, recentFolder(), filter);
}

QString askForFileToSave(QWidget *window, const QString &caption, const QString &filter,
                         const QString &suffix, const QString &suggestion)
{
    QFileDialog dialog(window, caption, suggestion.isEmpty() ? recentFolder() : suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace cue
