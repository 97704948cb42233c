#pragma once

#include "journal.h"
#include "protocol.h"

#include <QList>
#include <QStringList>

#include <functional>
#include <optional>

namespace cue::standin {

enum class Action : quint8 {
    Malformed, ///< Not a request at all.
    Connect,
    Housekeeping, ///< What the client sends of its own accord, such as geometry. Not a task.
    CreateWindow,
    DestroyWindow,
    GetKey,
    GetVersion,
    Init,
    Uninit,
    Start,
    StartBatch,
    Stop,
    StopAll,
    SetLayout,
    GetLayout,
    Snapshot,
    DrawText,
    AddPlatforms,
    EnterFullScreen,
    ExitFullScreen,
    SetTimeBar,
    Other, ///< A call that changes nothing here.
};

/// What a call asks of one window.
struct Target
{
    enum class Choice : quint8 { Numbered, Free, Selected };

    Choice choice = Choice::Numbered;
    int window = 0; ///< In the page's numbering. Unless Numbered, the wall fills it in.
    Video video;    ///< Empty unless the call is a start.

    CallId call;
    quint64 order = 0;         ///< Rises with each call, so it says which one the page made later.
    bool isStaleRetry = false; ///< It repeats an older call, and so counts as made earlier.
};

bool hasWindow(const QList<Target> &targets, int window);

/// How the plugin reconnects a stream that has broken.
struct ReconnectPolicy
{
    int times = 0; ///< Zero is without limit, and less than that is never.
    std::chrono::seconds pause{5};
};

/// One frame from a page, checked and typed. It holds no credential.
struct Request
{
    bool isStart() const { return action == Action::Start || action == Action::StartBatch; }
    bool isStop() const { return action == Action::Stop || action == Action::StopAll; }
    bool changesWindows() const { return isStart() || isStop(); }
    bool isBatch() const
    {
        return action == Action::StartBatch || action == Action::StopAll
               || (action == Action::Stop && targets.size() != 1);
    }
    /// Starts and stops go by the names that they have in a scenario, and the rest by their own.
    QString kind() const;

    Action action = Action::Malformed;
    QString name; ///< The function or command, for people.
    /// Never absent: the client takes a frame without one for the end of the handshake.
    QJsonValue sequence = QString();
    bool needsInit = false;
    std::optional<Response> fault; ///< What is wrong with it in any state.
    size_t signature = 0;          ///< Equal for the same call.
    QString shown;                 ///< The frame, redacted.
    QString cause; ///< The name of the page's own task that made the call, if known.

    CallId call;       ///< Set when the call becomes a task.
    quint64 order = 0; ///< As in Target.

    QList<Target> targets;
    Layout layout;
    ReconnectPolicy reconnect;
    int keyBits = 0;
    size_t place = 0;      ///< Of createWnd: equal for the same rectangle, and zero without one.
    QString text;          ///< The path of a snapshot, or the level of the time bar.
    QStringList platforms; ///< The authUuid of each.
};

/// Turns an encrypted field into its text, or into nothing if it cannot.
using Decrypt = std::function<std::optional<QString>(const QString &base64)>;

Request readRequest(const QString &frame, const Decrypt &decrypt);

} // namespace cue::standin
