#include <cuewatch/errortext.h>

#include <QCoreApplication>

namespace cue {

QString translatedError(const QString &error)
{
    // Most errors are the work's own: one can be huge, and a C string would end at its first NUL.
    constexpr qsizetype longestOwnError = 100;
    if (error.isEmpty() || error.size() > longestOwnError || error.contains(QChar::Null))
        return error;
    return QCoreApplication::translate("cue::Error", error.toUtf8().constData());
}

} // namespace cue
