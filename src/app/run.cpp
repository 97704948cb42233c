#include "run.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace cue {

QString Run::title() const
{
    const QString title = header().title;
    return title.isEmpty() ? QFileInfo(source()).fileName() : translatedScenarioText(title);
}

QString translatedScenarioText(const QString &text)
{
    return QCoreApplication::translate("cue::Scenario", text.toUtf8().constData());
}

} // namespace cue
