#pragma once

#include <cuewatch/expectations.h>

#include <memory>
#include <string_view>
#include <variant>

namespace cue {

/// A task, by its name or else by its number.
struct TaskReference
{
    QString name;
    qint64 number = 0;

    /// Whether it refers to a task at all.
    bool isSet() const { return number > 0 || !name.isEmpty(); }
};

/// How a step submits its task, and what it expects of it.
struct Submission
{
    QString name;
    int repeat = 0; ///< Zero: one task, whose name gets no number.
    Milliseconds every{0};
    PolicySettings policy;
    BehaviourSettings behaviour;
    TaskExpectation expect;

    /// How many tasks the step makes.
    int copies() const { return std::max(repeat, 1); }
    /// The name of copy number \a copy, counted from 1.
    QString nameOf(int copy) const;
    /// Whether any key of \c expect is set.
    bool expectsAnything() const { return expect != TaskExpectation(); }
};

/// What a step can do. The word of each is the value of `do` in a file. A window of 0, an empty
/// camera and a null submission each stand for one that is not given. An action that submits a task
/// says with request() what it asks of the wall.
namespace steps {

struct Play
{
    static constexpr std::string_view word = "play";
    QString camera;
    int window = 0;
    std::shared_ptr<const Submission> submission;

    WallRequest request() const;
};

struct Close
{
    static constexpr std::string_view word = "close";
    QString camera;
    int window = 0;
    std::shared_ptr<const Submission> submission;

    WallRequest request() const;
};

struct PlayBatch
{
    static constexpr std::string_view word = "play_batch";
    QStringList cameras;
    QList<int> windows;
    std::shared_ptr<const Submission> submission;

    WallRequest request() const { return {WallRequest::Kind::PlayBatch, cameras, windows}; }
};

struct CloseBatch
{
    static constexpr std::string_view word = "close_batch";
    QStringList cameras;
    QList<int> windows;
    std::shared_ptr<const Submission> submission;

    WallRequest request() const { return {WallRequest::Kind::CloseBatch, cameras, windows}; }
};

struct Work
{
    static constexpr std::string_view word = "work";
    QStringList keys;
    std::shared_ptr<const Submission> submission;

    WallRequest request() const { return {.kind = WallRequest::Kind::Work, .keys = keys}; }
};

struct Cancel
{
    static constexpr std::string_view word = "cancel";
    TaskReference task;
};

struct Retry
{
    static constexpr std::string_view word = "retry";
    TaskReference task;
};

struct Touch
{
    static constexpr std::string_view word = "touch";
    TaskReference task;
};

struct Jump
{
    static constexpr std::string_view word = "jump";
    TaskReference task;
    TaskReference before; ///< If it is not set: before all others.
};

struct Limit
{
    static constexpr std::string_view word = "limit";
    int value = 1;
};

struct Pause
{
    static constexpr std::string_view word = "pause";
};

struct Resume
{
    static constexpr std::string_view word = "resume";
};

struct Clear
{
    static constexpr std::string_view word = "clear";
};

struct Disconnect
{
    static constexpr std::string_view word = "disconnect";
};

struct Init
{
    static constexpr std::string_view word = "init";
};

/// Answers calls that are held for an answer by hand.
struct Answer
{
    static constexpr std::string_view word = "answer";
    Reply reply = Reply::Ok;
    TaskReference task; ///< If it is not set: init.
    int attempt = 1;
    int window = 0; ///< Zero: every call of the attempt.
};

/// Decides how one call goes, whenever it is made. One that hangs is held for an Answer.
struct Fault
{
    static constexpr std::string_view word = "fault";
    Reply reply = Reply::Fail;
    qint64 taskId = 0; ///< Zero: init.
    int attempt = 1;   ///< For init, this counts its calls over the whole run.
    int window = 0;    ///< Of a close. Zero: every call of the attempt.
};

struct Set
{
    static constexpr std::string_view word = "set";
    QString key;                 ///< A dotted key, such as `queue.timeout_ms`.
    std::optional<QString> text; ///< The value as TOML, or nothing to unset the key.
};

struct FailNext
{
    static constexpr std::string_view word = "fail_next";
    int count = 1;
    QString camera;
};

struct Stop
{
    static constexpr std::string_view word = "stop";
};

} // namespace steps

/// One of the things that a step can do. Messages and the window list them in this order.
using Action =
    std::variant<steps::Play, steps::Close, steps::PlayBatch, steps::CloseBatch, steps::Work,
                 steps::Cancel, steps::Retry, steps::Touch, steps::Jump, steps::Limit, steps::Pause,
                 steps::Resume, steps::Clear, steps::Disconnect, steps::Init, steps::Answer,
                 steps::Set, steps::FailNext, steps::Fault, steps::Stop>;

/// The actions that submit a task.
template<typename T>
concept TaskAction = std::same_as<decltype(T::submission), std::shared_ptr<const Submission>>;

/// One entry of a scenario's script.
struct Step
{
    Action action;
    Milliseconds at{0};
    /// Steps with the same time and round are applied together. A round starts only when everything
    /// that the earlier rounds caused at that time has happened.
    int round = 0;
    int line = 0; ///< In its file.

    /// The action if it is a \c T, and otherwise null.
    template<typename T>
    const T *as() const
    {
        return std::get_if<T>(&action);
    }
    /// Whether the action is a \c T.
    template<typename T>
    bool is() const
    {
        return std::holds_alternative<T>(action);
    }
    /// The value of `do` in a file.
    QString word() const;

    /// Whether its action is a TaskAction.
    bool makesTask() const;
    /// What it asks of the wall. That has no cameras and no windows if it makes no task.
    WallRequest request() const;
    /// The defaults, if it gives none or makes no task.
    const Submission &submission() const;
    /// Does nothing to a step that makes no task.
    void setSubmission(const Submission &submission);
    /// The tasks that it refers to.
    QList<TaskReference> references() const;
    /// Names the task of copy number \a copy in a message: its name, or else its kind and cameras.
    QString describe(int copy = 1) const;
};

} // namespace cue
