#pragma once

#include <cuewatch/monitoractions.h>

#include <QCoreApplication>

namespace cue {

/// The names, texts and shortcuts of the monitor's actions.
class ActionCatalogue
{
    Q_DECLARE_TR_FUNCTIONS(cue::ActionCatalogue)

public:
    /// Makes the actions, which \a owner owns and listens for.
    static MonitorActions create(QWidget *owner);
    static void retranslate(const MonitorActions &actions);

private:
    struct Description;
    static QList<Description> descriptions();
};

} // namespace cue
