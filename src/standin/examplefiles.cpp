#include "examplefiles.h"

#include <QDir>
#include <QFile>
#include <QHash>

// A static library's resources are linked only if something refers to them, outside any namespace.
static QHash<QByteArray, QByteArray> readExampleFiles()
{
    Q_INIT_RESOURCE(examplepage);
    const QDir folder(QStringLiteral(":/cuewatch/example-page"));
    QHash<QByteArray, QByteArray> files;
    for (const QString &name : folder.entryList()) {
        if (QFile file(folder.filePath(name)); file.open(QIODevice::ReadOnly))
            files.insert('/' + name.toUtf8(), file.readAll());
    }
    return files;
}

QByteArray cue::standin::exampleFile(const QByteArray &path)
{
    // A request picks from this table, and never becomes a path itself.
    static const QHash<QByteArray, QByteArray> files = readExampleFiles();
    return files.value(path);
}
