#pragma once

#include <QtGlobal>

#include <chrono>

/// The limits and periods that docs/stand-in.md states.
namespace cue::standin::bounds {

/// The same call this soon after its failure is a further attempt.
constexpr std::chrono::seconds repeatPeriod{5};
/// For this long an unanswered call is taken to be awaited. After that the page has given it up.
constexpr std::chrono::seconds answerPeriod{30};
/// How long a page has to put a window right after its calls landed out of order.
constexpr std::chrono::seconds repairPeriod{2};
/// No person chooses two cameras within this time, so the second call is the page's own retry.
constexpr std::chrono::milliseconds reactionTime{300};
/// How long a connection has to send its request, and then a page to send its first frame.
constexpr std::chrono::seconds handshake{5};

constexpr qsizetype frameBytes = 64 * 1024;
constexpr qsizetype headerBytes = 16 * 1024;
constexpr qsizetype unreadBytes = 4 * 1024 * 1024;
constexpr qsizetype shownCharacters = 4096;
constexpr qsizetype nameCharacters = 128;

constexpr size_t pages = 64;
constexpr qsizetype handshakes = 128;
constexpr size_t pendingCalls = 4096;
constexpr size_t awaitedRepeats = 4096;
constexpr qsizetype countedCalls = 4096;
constexpr size_t reportedTasks = 10'000;
constexpr qsizetype platforms = 256;
constexpr qsizetype listedMistakes = 1000;
constexpr int attempts = 1000;
constexpr qsizetype encryptedFields = 16;
constexpr qsizetype originsReportedPerMinute = 8;

} // namespace cue::standin::bounds
