#pragma once

#include <cuewatch/settings.h>

#include <memory>
#include <vector>

namespace cue {

/// What a step expects of each task that it makes.
struct TaskExpectation
{
    std::optional<TaskState> state;
    std::optional<QString> reason;
    std::optional<int> attempts;
    std::optional<Milliseconds> started;
    std::optional<Milliseconds> ended;
};

/// The cameras of the windows that are not empty.
using WallContents = std::map<int, QString>;

/// What a scenario expects of the whole run, or what a run came to.
struct RunExpectation
{
    std::optional<qint64> succeeded;
    std::optional<qint64> failed;
    std::optional<qint64> cancelled;
    std::optional<qint64> dropped;
    std::optional<qint64> repairs;
    std::optional<qint64> unfinished;
    std::optional<qint64> mistakes;
    std::optional<qint64> peakRunning;
    std::optional<Milliseconds> ended;
    std::optional<QList<Milliseconds>> idle;
    std::optional<GateState> gate;
    std::optional<WallContents> wall;
};

/// The first five make a task, and have the values of WallRequest::Kind.
enum class Action : quint8 {
    Play,
    Close,
    PlayBatch,
    CloseBatch,
    Work,
    Cancel,
    Retry,
    Touch,
    Jump,
    Limit,
    Pause,
    Resume,
    Clear,
    Disconnect,
    Init,
    Answer,
    Set,
    FailNext,
    Stop,
};

/// A task, by its name or else by its number.
struct TaskReference
{
    QString name;
    qint64 number = 0;

    bool isSet() const { return number > 0 || !name.isEmpty(); }
};

/// The arguments of a step that makes no task.
struct Command
{
    TaskReference task;
    TaskReference before;
    int value = 0;               ///< Of limit and fail_next.
    int attempt = 1;             ///< Of answer.
    Reply reply = Reply::Ok;     ///< Of answer.
    QString key;                 ///< Of set: a dotted key.
    std::optional<QString> text; ///< Of set: the value as TOML, or nothing to unset the key.
    /// The numbers of further tasks to which the same is done, after \c task. A file has a step for
    /// each, which for a selection of a million would take too much memory.
    std::vector<qint64> furtherTasks{};

    /// The task of copy number \a copy, counted from 1.
    TaskReference taskOf(int copy) const
    {
        return copy == 1 || copy - 1 > std::ssize(furtherTasks)
                   ? task
                   : TaskReference{{}, furtherTasks[size_t(copy - 2)]};
    }
};

/// One entry of a scenario's script. What few steps have is kept apart, and is null when absent.
struct Step
{
    Action action = Action::Work;
    Milliseconds at{0};
    /// Steps of one time and round are applied together, once all that earlier rounds set off at
    /// that time has happened.
    int round = 0;
    QStringList cameras;
    QList<int> windows;
    QStringList keys;
    QString name;
    int repeat = 0; ///< Zero: one task, whose name gets no number.
    Milliseconds every{0};
    int line = 0; ///< In its file.
    std::shared_ptr<const PolicySettings> policy;
    std::shared_ptr<const BehaviourSettings> behaviour;
    std::shared_ptr<const TaskExpectation> expect;
    std::shared_ptr<const Command> command; ///< Null only if the action takes none of it.

    bool makesTask() const { return action <= Action::Work; }
    int copies() const
    {
        return std::max(repeat, command ? int(command->furtherTasks.size()) + 1 : 1);
    }
    /// The name of copy number \a copy, counted from 1.
    QString nameOf(int copy) const
    {
        return repeat == 0 || name.isEmpty() ? name : name + u'#' + QString::number(copy);
    }
};

struct Scenario
{
    QString title;
    QString about;
    qint64 seed = 1;
    Settings settings;
    std::vector<Step> steps;
    RunExpectation expect;
    QString directory; ///< What cameras' files are relative to.

    bool usesStreams() const { return settings.control.backend == Backend::Streams; }
};

/// What a scenario may hold, and a run may do.
namespace limits {
constexpr qint64 fileBytes = 64 << 20;
constexpr qint64 values = 8'000'000;
constexpr int nesting = 32;
constexpr int dottedKeys = 50'000;
constexpr qint64 tasks = 10'000'000;
constexpr qint64 taskKeys = 40'000'000; ///< The windows and keys of all tasks together.
constexpr qint64 attempts = 100'000'000;
constexpr int retries = 1'000'000;
constexpr int initTries = 100'000;
constexpr int streamWindows = 25;
constexpr Milliseconds time{1'000'000'000'000};
constexpr Milliseconds runTime{1'000'000'000'000'000};
} // namespace limits

} // namespace cue
