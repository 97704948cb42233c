#pragma once

#include "protocol.h"

#include <QList>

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
    Other, ///< A call that changes nothing here.
};

/// What a start or a stop asks of one window.
struct Target
{
    enum class Choice : quint8 { Numbered, Free, Selected };

    Choice choice = Choice::Numbered;
    int window = 0; ///< In the page's numbering. Unless Numbered, the wall fills it in.
    QString camera;
    size_t footage = 0; ///< Equal for the same camera over the same stretch of time.
};

/// One frame from a page, checked and typed. It holds no credential.
struct Request
{
    bool isStart() const { return action == Action::Start || action == Action::StartBatch; }
    bool isStop() const { return action == Action::Stop || action == Action::StopAll; }
    bool isBatch() const
    {
        return action == Action::StartBatch || action == Action::StopAll
               || (action == Action::Stop && targets.size() != 1);
    }

    Action action = Action::Malformed;
    QString name; ///< The function or command, for people.
    /// Never absent: the client takes a frame without one for the end of the handshake.
    QJsonValue sequence = QString();
    bool needsInit = false;
    std::optional<Response> fault; ///< What is wrong with it in any state.
    size_t signature = 0;          ///< Equal for the same call.
    QString shown;                 ///< The frame, redacted.

    QList<Target> targets;
    Layout layout;
    int keyBits = 0;
};

/// Turns an encrypted field into its text, or into nothing if it cannot.
using Decrypt = std::function<std::optional<QString>(const QString &base64)>;

Request readRequest(const QString &frame, const Decrypt &decrypt);

} // namespace cue::standin
