#include "arguments.h"

using namespace Qt::StringLiterals;

#ifndef CUEWATCH_HAS_STANDIN

cue::cli::Status cue::cli::serveCommand(const QStringList & /*arguments*/)
{
    throw Exit{Status::BadInput,
               u"cuewatch-cli: this build has no stand-in; build it again with Qt "
               "WebSockets and OpenSSL (Debian: qt6-websockets-dev, libssl-dev)"_s};
}

#else

#include "console.h"
#include "interrupts.h"
#include "probe/programs.h"
#include "reports.h"

#include <cuewatch/backends.h>
#include <cuewatch/probe.h>
#include <cuewatch/realclock.h>
#include <cuewatch/recorder.h>
#include <cuewatch/standin.h>

#include <QElapsedTimer>
#include <QEventLoop>

namespace cue::cli {

static void waitForInterrupt(Session &session)
{
    QEventLoop loop;
    QObject::connect(&session, &Session::stopRequested, &loop, &QEventLoop::quit);
    execUntilInterrupted(loop);
}

static RunResult finishServing(Session &session, StandIn &standIn)
{
    standIn.finish();
    RunResult result = resultOf(session, standIn.wallAsLeft());
    if (!standIn.wasCalled()) {
        (result.hasExpectations ? result.problems : result.warnings)
            .prepend(u"no page called the plugin"_s);
    }
    QStringList advice;
    const QMap<Mistake, int> mistakes = standIn.mistakes();
    for (auto entry = mistakes.cbegin(); entry != mistakes.cend(); ++entry) {
        advice.append(
            u"%1 x %2. %3"_s.arg(QString::number(*entry), title(entry.key()), cure(entry.key())));
    }
    result.warnings = advice + result.warnings;
    return result;
}

Status serveCommand(const QStringList &arguments)
{
    const Arguments given(
        u"serve"_s, u"[FILE]"_s,
        u"Stands in for the WebControl plugin, with the faults of a scenario, until interrupted."_s,
        {{u"port"_s, u"Listen here, not on the first free port of 15900-15909."_s, u"N"_s},
         {u"allow-origin"_s, u"Also let in pages from this origin. May be given again."_s,
          u"ORIGIN"_s},
         {u"json"_s, u"At the end, print the run in full, as one line of JSON."_s},
         {u"junit"_s, u"Write a JUnit XML report, with the run as one test case."_s, u"OUT"_s},
         {u"record"_s, u"Record the run, for the window to open."_s, u"OUT"_s}},
        arguments);
    const QString file = given.files(0, 1).value(0, u"stand-in"_s);
    const auto port = given.number(u"port"_s, 0, 65535);
    const QString recording = given.output(u"record"_s);
    const bool asJson = given.has(u"json"_s);
    const QString junit = given.output(u"junit"_s);
    given.requireDifferentOutputs(u"junit"_s, u"record"_s);

    FileReport report{.file = file, .error = u"the stand-in did not run to its end"_s};
    saveJUnitSoFar(junit, {report});
    const auto scenario = requireScenario(file);
    report.title = scenario->title;
    printDestinations(file, *scenario);

    RealClock clock;
    Session session(scenario, clock, {.createControl = builtInBackend(scenario->settings)});
    StandIn standIn(session.control(), clock);
    for (const QString &origin : given.values(u"allow-origin"_s)) {
        if (!standIn.allowOrigin(origin))
            given.fail(u"--allow-origin must be an origin, such as http://192.0.2.7:8080"_s);
    }
    catchInterrupts();
    if (!standIn.listen(port ? std::optional(quint16(*port)) : std::nullopt))
        throw Exit{Status::BadInput, "cuewatch-cli serve: "_L1 + standIn.errorString()};
    Recorder recorder;
    if (!recording.isEmpty()
        && !recorder.start(recording, {scenario->title, scenario->seed}, &standIn))
        throw Exit{Status::BadInput, recorder.errorString()};

    QObject::connect(&standIn, &StandIn::originTurnedAway, [](const QString &origin) {
        printError(u"Turned away a page from %1. To let it in: --allow-origin %1"_s.arg(origin));
    });
    if (std::ranges::any_of(scenario->steps, &Step::makesTask))
        printError(u"%1: its tasks are left out, because the page makes the calls"_s.arg(file));
    History history;
    if (asJson) {
        history.setCapacity(History::unbounded);
        QObject::connect(&standIn, &EventSource::happened, &history, &History::append);
    }
    session.watch(standIn);
    Probe probe(u"stand-in"_s);
    probe.allowControl();
    standIn.addTo(probe);
    // With --json, standard output holds nothing but the JSON.
    const auto announce = asJson ? printError : printLine;
    announce(u"Listening on 127.0.0.1:%1. Ctrl+C ends the run."_s.arg(standIn.port()));
    announce(u"Example page: %1"_s.arg(standIn.examplePage().toString()));
    if (probe.errorString().isEmpty())
        announce(u"Attach at: %1"_s.arg(Programs::thisProcess(probe.name()).address));
    flushOutput();

    QElapsedTimer timer;
    timer.start();
    waitForInterrupt(session);
    report.result = finishServing(session, standIn);
    report.seconds = double(timer.elapsed()) / 1000;
    recorder.finish();
    report.error = recorder.errorString();

    if (asJson) {
        printJson(report, history.record());
    } else {
        printSummary(report);
        printLine(u"     mistakes: %1"_s.arg(standIn.mistakeCount()));
    }
    saveJUnit(junit, {report});
    exitOnError(report.error);
    return statusOf(*report.result);
}

} // namespace cue::cli

#endif
