#include <cuewatch/errortext.h>

#include <QCoreApplication>

namespace cue {

QString translatedError(const QString &error)
{
    return QCoreApplication::translate("cue::Error", error.toUtf8().constData());
}

} // namespace cue
