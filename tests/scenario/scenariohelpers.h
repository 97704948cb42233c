#pragma once

#include "testregistry.h"

#include <cuewatch/demos.h>
#include <cuewatch/runner.h>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// Reads text that must be a good scenario.
inline std::shared_ptr<Scenario> scenarioFrom(const QByteArray &text)
{
    const ReadResult read = parseScenario(text, u"test.toml"_s);
    if (!read.scenario)
        qFatal("%s\n%s", qUtf8Printable(read.error.toString()), text.constData());
    return read.scenario;
}

/// Appends a line to \a trace for each start and end of a task or an attempt.
inline void traceInto(QByteArray &trace, EventSource &source)
{
    QObject::connect(&source, &EventSource::happened, [&trace](const Event &event) {
        const auto add = [&](TaskId task, QLatin1StringView what) {
            trace += QByteArray::number(timeOf(event) / 1ms) + " #"
                     + QByteArray::number(task.number()) + ' '
                     + QByteArray(what.data(), what.size()) + '\n';
        };
        std::visit(Overloaded{[&](const TaskSubmitted &e) { add(e.task, "submitted"_L1); },
                              [&](const AttemptStarted &e) { add(e.task, "started"_L1); },
                              [&](const AttemptEnded &e) { add(e.task, word(e.outcome)); },
                              [&](const LateAnswer &e) { add(e.task, "late"_L1); },
                              [&](const TaskEnded &e) { add(e.task, word(e.state)); },
                              [](const auto &) {}},
                   event);
    });
}

inline QByteArray traceOf(const std::shared_ptr<const Scenario> &scenario)
{
    QByteArray trace;
    runScenario(scenario, {.watch = [&](EventSource &source) { traceInto(trace, source); }});
    return trace;
}
