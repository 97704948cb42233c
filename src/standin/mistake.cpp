#include <cuewatch/mistake.h>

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
    static constexpr std::array<MistakeWording, 6> wordings{{
        {"start-before-init", QT_TRANSLATE_NOOP("cue::Mistake", "A start before init"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Hold every call behind a gate that opens when init answers with code "
                           "0. No fixed delay is long enough on every machine.")},
        {"stop-while-opening", QT_TRANSLATE_NOOP("cue::Mistake", "Closing while opening"),
         QT_TRANSLATE_NOOP("cue::Mistake",
                           "Queue the calls for each window, and send the stop only when the "
                           "start has been answered.")},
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
    return QCoreApplication::translate("cue::Mistake", wordingOf(mistake).cure);
}

} // namespace cue
