#pragma once

#include <cuewatch/history.h>
#include <cuewatch/report.h>

namespace cue {

class TaskCommands;

/// What the window needs from every kind of run. A panel that works on one kind only is given that
/// kind's own type.
class Run : public QObject
{
    Q_OBJECT

public:
    /// Called once, when the run becomes the one on show.
    virtual void start() {}

    /// Never null.
    virtual History *history() = 0;
    /// The whole run, even while the views show an earlier moment.
    const RunRecord &record() { return history()->record(); }
    virtual RecordingHeader header() const = 0;
    virtual ReportFacts reportFacts() const { return {header()}; }
    /// A file's absolute path, a built-in scenario's name, or empty.
    virtual QString source() const = 0;
    /// Whether more events can come.
    virtual bool isLive() const = 0;
    /// Null if a person cannot command the run's tasks.
    virtual TaskCommands *commands() { return nullptr; }
    /// Tells a person what to do while there are no tasks.
    virtual QString emptyText() const = 0;

    /// The header's title in the user's language, or else the file's name.
    QString title() const;

Q_SIGNALS:
    /// The source or the title changed.
    void sourceChanged();
};

/// The title or the story of a built-in scenario in the user's language; any other text as it is.
QString translatedScenarioText(const QString &text);

} // namespace cue
