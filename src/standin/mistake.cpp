#include <cuewatch/mistake.h>

#include "examplefiles.h"

#include <QCoreApplication>

#include <array>

namespace cue {
namespace {

struct MistakeWording
{
    const char *word;
    const char *title;
    const char *cure;
};

const MistakeWording &wordingOf(Mistake mistake)
{
    static constexpr std::array<MistakeWording, 9> wordings{{
        {"start-before-init", QT_TRANSLATE_NOOP("cue::Mistake", "A start before init"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Hold every call behind a gate that opens when init answers with code "
                           "0. No fixed delay is long enough on every machine.")},
        {"ghost-video", QT_TRANSLATE_NOOP("cue::Mistake", "A ghost video"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "A start that timed out can still land. Keep listening for its answer, "
                           "and stop the window again when it comes.")},
        {"wrong-camera", QT_TRANSLATE_NOOP("cue::Mistake", "A wrong camera"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Send one call at a time for each window. When a start lands after its "
                           "time-out, play the wanted camera again.")},
        {"late-stop", QT_TRANSLATE_NOOP("cue::Mistake", "A video ended by a late stop"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Wait for a stop's answer before the next start. When a stop lands "
                           "after its time-out, play the wanted camera again.")},
        {"stale-retry", QT_TRANSLATE_NOOP("cue::Mistake", "A stale retry"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Retry before any later call for the same window, or drop the retry "
                           "when a newer call takes the window.")},
        {"camera-in-two-windows", QT_TRANSLATE_NOOP("cue::Mistake", "One camera in two windows"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Choose the window in the page, and give every attempt that wndId.")},
        {"futile-retry", QT_TRANSLATE_NOOP("cue::Mistake", "Retrying what cannot succeed"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Retry only silences, code -1 and push 769. A code such as 264 says "
                           "that the call itself is wrong.")},
        {"destroy-before-create", QT_TRANSLATE_NOOP("cue::Mistake", "Tearing down too early"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Wait for the promise of JS_CreateWnd before calling JS_DestroyWnd.")},
        {"player-never-destroyed", QT_TRANSLATE_NOOP("cue::Mistake", "A player never destroyed"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Call JS_DestroyWnd or JS_Disconnect on the old player before making "
                           "a new one, and when its view is left.")},
    }};
    return wordings.at(size_t(mistake));
}

} // namespace

QLatin1StringView word(Mistake mistake)
{
    return QLatin1StringView(wordingOf(mistake).word);
}

QString title(Mistake mistake)
{
    return QCoreApplication::translate("cue::Mistake", wordingOf(mistake).title);
}

QString cure(Mistake mistake)
{
    // The example marks its cures with the mistakes' words, so the line is never out of date.
    const QByteArray example = standin::exampleFile("/correct-queue.js");
    const qsizetype mark = example.indexOf(QByteArray("[") + wordingOf(mistake).word + ']');
    Q_ASSERT(mark >= 0);
    return QCoreApplication::translate("cue::Mistake",
                                       "%1 See line %2 of the example page's correct-queue.js.")
        .arg(QCoreApplication::translate("cue::Mistake", wordingOf(mistake).cure),
             QString::number(example.first(mark).count('\n') + 1));
}

} // namespace cue
