#pragma once

#include <cuewatch/videocontrol.h>

#include <QCoreApplication>

namespace cue {

/// What happened in one run, in a few lines for people.
class Story
{
    Q_DECLARE_TR_FUNCTIONS(cue::Story)

public:
    /// "play door in window 1"
    static QString nameOf(const Call &call);

    void add(Time at, const QString &text, bool isFault = false);
    /// Of a long story, only the faults, the start and the end.
    QStringList lines() const;
    /// The first line in which the two differ, as each has it. Both are empty if none does.
    std::pair<QString, QString> firstDifference(const Story &other) const;

private:
    struct Line
    {
        QString text;
        bool isFault = false;
    };

    QList<Line> m_lines;
};

} // namespace cue
