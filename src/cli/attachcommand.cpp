#include "arguments.h"
#include "attach/attachment.h"
#include "console.h"
#include "interrupts.h"

#include <cuewatch/eventwording.h>
#include <cuewatch/history.h>
#include <cuewatch/recorder.h>

using namespace Qt::StringLiterals;

namespace cue::cli {

static QList<Program> findPrograms(const QString &name)
{
    const auto [programs, error] = Programs::find(name);
    if (!error.isEmpty())
        throw Exit{Status::BadInput, "cuewatch-cli attach: "_L1 + error};
    return programs;
}

static void listPrograms()
{
    const QList<Program> programs = findPrograms({});
    for (const Program &program : programs) {
        printLine(u"%1 since %2"_s.arg(program.id().leftJustified(32),
                                       program.since.toString(Qt::ISODate)));
    }
    if (programs.isEmpty())
        printError(u"No program of yours has a cue::Probe."_s);
}

static Program requireProgram(const QString &name)
{
    const QList<Program> programs = findPrograms(name);
    if (programs.size() == 1)
        return programs.first();
    QStringList ids;
    for (const Program &program : programs.isEmpty() ? findPrograms({}) : programs)
        ids.append(program.id());
    const QString problem = programs.isEmpty() ? u"no program is called \"%1\""_s.arg(name)
                                               : u"several programs are called \"%1\""_s.arg(name);
    throw Exit{Status::BadInput,
               "cuewatch-cli attach: "_L1 + problem
                   + (ids.isEmpty() ? QString() : "; name one of: "_L1 + ids.join(", "_L1))};
}

static void printStatus(const Attachment &attachment)
{
    const QString id = attachment.program().id();
    flushOutput();
    if (attachment.status() == Attachment::Status::Attached)
        printError(u"Attached to %1. Ctrl+C detaches."_s.arg(id));
    else if (attachment.status() == Attachment::Status::Ended)
        printError(u"%1 has ended."_s.arg(id));
    else if (attachment.status() == Attachment::Status::Lost)
        printError(u"%1 has gone: it crashed or was killed, or the connection broke."_s.arg(id));
}

Status attachCommand(const QStringList &arguments)
{
    const Arguments given(
        u"attach"_s, u"[NAME]"_s,
        u"Prints the events of a running program until it ends. Without NAME, lists the programs."_s,
        {{u"record"_s, u"Record the events, from the kept past on."_s, u"OUT"_s},
         {u"quiet"_s, u"Do not print the events."_s}},
        arguments);
    const QStringList names = given.files(0, std::numeric_limits<qsizetype>::max());
    const QString recording = given.output(u"record"_s);
    if (names.size() > 1 || (names.isEmpty() && !recording.isEmpty()))
        given.fail(u"name one program"_s);
    if (names.isEmpty()) {
        listPrograms();
        return Status::Ok;
    }

    QEventLoop loop;
    Attachment attachment;
    Recorder recorder;
    QObject::connect(&recorder, &Recorder::failed, &loop, &QEventLoop::quit);
    QObject::connect(&attachment, &Attachment::statusChanged, [&] {
        const bool startsRecording =
            attachment.status() == Attachment::Status::Attached && !recording.isEmpty();
        if (startsRecording && !recorder.start(recording, attachment.header(), &attachment)) {
            attachment.disconnect();
            return loop.quit();
        }
        printStatus(attachment);
        if (!attachment.isConnected())
            loop.quit();
    });
    History history;
    if (!given.has(u"quiet"_s))
        history.attach(&attachment);
    QObject::connect(&history, &History::appended, [&](const Event &event) {
        printLine(EventWording::time(timeOf(event), attachment.header().startedAt) + "  "_L1
                  + EventWording::text(event, history.record()));
    });
    QObject::connect(&attachment, &Attachment::batchTaken, [&loop] {
        flushOutput();
        if (!outputError().isEmpty())
            loop.quit();
    });
    catchInterrupts();
    attachment.attach(requireProgram(names.first()));
    execUntilInterrupted(loop);

    if (!recorder.finish())
        throw Exit{Status::BadInput, recorder.errorString()};
    if (attachment.status() == Attachment::Status::Failed) {
        throw Exit{Status::BadInput, u"cuewatch-cli attach: cannot follow %1: %2"_s.arg(
                                         attachment.program().id(), attachment.errorString())};
    }
    return Status::Ok;
}

} // namespace cue::cli
