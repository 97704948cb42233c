#pragma once

// Every key of the scenario format, once. The reader, the writer, the schema, the defaults and the
// window's panels all walk these lists.

#include <cuewatch/scenario.h>

#include <QCoreApplication>

#include <string_view>

namespace cue::format {

/// Describes one key of a file.
struct Key
{
    std::string_view name;
    const char *help = "";
    /// The range of a number. The default suits a time, and is too wide for an int.
    double min = 0;
    double max = double(limits::time.count());
    const char *label = ""; ///< For the keys that the window edits.
    bool isRequired = false;
    bool mayBeEmpty = false; ///< Of a list.

    constexpr Key labelled(const char *text) const { return {name, help, min, max, text}; }
    constexpr Key required() const { return {name, help, min, max, label, true}; }
    constexpr Key orEmpty() const { return {name, help, min, max, label, false, true}; }
};

/// One of each action, with its defaults, in the order of the variant.
const std::vector<Action> &everyAction();
/// Names an action by its place in everyAction(), so that `do` is read like any fixed word.
enum class ActionIndex : quint8 {};

/// The fixed words of an enumeration, in the order of its values.
QStringList wordsOf(RetryPosition);
QStringList wordsOf(Overflow);
QStringList wordsOf(Backend);
QStringList wordsOf(Reply);
QStringList wordsOf(ActionIndex);
QStringList wordsOf(TaskState);
QStringList wordsOf(GateState);

template<typename Enum>
const QStringList &words()
{
    static const QStringList all = wordsOf(Enum());
    return all;
}

/// The value of a `set` step, whose type depends on its key.
struct AnyValue
{
    QString text;
};

/// A step that does a \c T, as its file spells it.
template<typename T>
struct StepTable
{
    std::optional<Milliseconds> at;
    int round = 0;
    ActionIndex index{};
    T action;
    Submission submission; ///< Only for an action that submits a task.
};

/// Calls \a visit with the StepTable of \a step, and returns its result.
auto visitStepTable(const Step &step, const auto &visit)
{
    const auto visitAction = [&]<typename T>(const T &action) {
        const StepTable<T> table{step.at, step.round, ActionIndex(step.action.index()), action,
                                 step.submission()};
        return visit(table);
    };
    return std::visit(visitAction, step.action);
}

/// The top of a file, without its steps.
struct FileKeys
{
    std::optional<QString> title;
    std::optional<QString> about;
    std::optional<qint64> seed;
    Settings settings;
    RunExpectation expect;
};

template<typename Given, typename... Wanted>
concept Is = (std::same_as<std::remove_const_t<Given>, Wanted> || ...);
template<typename Given>
concept IsStepTable = Is<Given, StepTable<decltype(Given::action)>>;
template<typename Given>
concept IsActionWithoutKeys = std::is_empty_v<Given> && Is<decltype(Given::word), std::string_view>;

constexpr double maxCount = 1e9;
constexpr double maxNumber = 0x1p63;
constexpr double maxWindow = Layout::maxSide * Layout::maxSide;

// Each forEachKey() calls visit(key, member) with a value, a table of further keys, or the map of
// cameras. A member that is not a std::optional is left out of a file while it is zero or empty,
// unless its key is required. So if zero is a valid value and not the default, require the key.
// clang-format off

void forEachKey(Is<RetrySettings> auto &keys, auto &&visit)
{
    visit(Key{"timeout_ms", QT_TRANSLATE_NOOP("cue::Key", "How long an attempt may take. 0: no limit.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Time-out, ms")), keys.timeout);
    visit(Key{"retries", QT_TRANSLATE_NOOP("cue::Key", "How many further attempts may follow the first."), 0, limits::retries}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Retries")), keys.retries);
    visit(Key{"backoff_ms", QT_TRANSLATE_NOOP("cue::Key", "The wait before the first retry.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Backoff, ms")), keys.backoff);
    visit(Key{"backoff_factor", QT_TRANSLATE_NOOP("cue::Key", "Multiplies the wait for each further retry."), 1, 1e6}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Backoff factor")), keys.backoffFactor);
    visit(Key{"backoff_max_ms", QT_TRANSLATE_NOOP("cue::Key", "The longest wait before a retry.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Longest backoff, ms")), keys.backoffMax);
    visit(Key{"jitter", QT_TRANSLATE_NOOP("cue::Key", "The share of a wait that chance may take off."), 0, 1}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Jitter")), keys.jitter);
}

void forEachKey(Is<PolicySettings> auto &keys, auto &&visit)
{
    forEachKey(keys.retry, visit);
    visit(Key{"retry_position", QT_TRANSLATE_NOOP("cue::Key", "Whether a retry keeps its place in the line.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Place of a retry")), keys.retryPosition);
    visit(Key{"ttl_ms", QT_TRANSLATE_NOOP("cue::Key", "How long a task may stay queued. 0: no limit.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Time to live, ms")), keys.timeToLive);
    visit(Key{"priority", QT_TRANSLATE_NOOP("cue::Key", "Higher runs first."), -0x1p31, 0x1p31 - 1}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Priority")), keys.priority);
    visit(Key{"deadline_ms", QT_TRANSLATE_NOOP("cue::Key", "How long after its submission an unfinished task fails. 0: never.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Deadline, ms")), keys.deadline);
    visit(Key{"group", QT_TRANSLATE_NOOP("cue::Key", "Such as a recorder or a host. Each group has its own limit and breaker.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Group")), keys.group);
}

void forEachOwnKey(Is<QueueSettings> auto &keys, auto &&visit)
{
    visit(Key{"limit", QT_TRANSLATE_NOOP("cue::Key", "How many attempts may run at once."), 1, maxCount}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Limit")), keys.limit);
    visit(Key{"group_limit", QT_TRANSLATE_NOOP("cue::Key", "How many attempts of one group may run at once. 0: no limit."), 0, maxCount}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Limit of a group")), keys.groupLimit);
    visit(Key{"paused", QT_TRANSLATE_NOOP("cue::Key", "Nothing starts while the queue is paused.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Paused")), keys.paused);
    visit(Key{"supersede", QT_TRANSLATE_NOOP("cue::Key", "A new task drops the waiting tasks for its windows.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Supersede")), keys.supersede);
    visit(Key{"capacity", QT_TRANSLATE_NOOP("cue::Key", "How many tasks may be queued beyond the free slots. 0: no limit."), 0, maxCount}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Capacity")), keys.capacity);
    visit(Key{"overflow", QT_TRANSLATE_NOOP("cue::Key", "Which task a full queue drops.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Overflow")), keys.overflow);
    visit(Key{"min_gap_ms", QT_TRANSLATE_NOOP("cue::Key", "The least time between two starts.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Gap, ms")), keys.minGap);
    visit(Key{"breaker_failures", QT_TRANSLATE_NOOP("cue::Key", "How many failures in a row open the breaker. 0: off."), 0, maxCount}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Breaker failures")), keys.breakerFailures);
    visit(Key{"breaker_cooldown_ms", QT_TRANSLATE_NOOP("cue::Key", "How long the breaker stays open.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Cool-down, ms")), keys.breakerCoolDown);
}

void forEachKey(Is<QueueSettings> auto &keys, auto &&visit)
{
    forEachOwnKey(keys, visit);
    forEachKey(keys.policy, visit);
    visit(Key{"play", "The policy of play tasks."}, keys.byKind[0]);
    visit(Key{"close", "The policy of close tasks."}, keys.byKind[1]);
    visit(Key{"play_batch", "The policy of batch plays."}, keys.byKind[2]);
    visit(Key{"close_batch", "The policy of batch closes."}, keys.byKind[3]);
    visit(Key{"work", "The policy of work tasks."}, keys.byKind[4]);
    visit(Key{"init", "The policy of init, which inherits nothing."}, keys.init);
}

void forEachKey(Is<BehaviourSettings> auto &keys, auto &&visit)
{
    visit(Key{"latency_ms", QT_TRANSLATE_NOOP("cue::Key", "How long a call takes: one time, a list with one for each attempt, or a range.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Latency, ms")), keys.latency);
    visit(Key{"fail", QT_TRANSLATE_NOOP("cue::Key", "The chance of an error."), 0, 1}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Chance of an error")), keys.fail);
    visit(Key{"hang", QT_TRANSLATE_NOOP("cue::Key", "The chance of no answer."), 0, 1}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Chance of a hang")), keys.hang);
    visit(Key{"answers", QT_TRANSLATE_NOOP("cue::Key", "One answer for each attempt, in place of the chances. The last repeats.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Answers")), keys.answers);
    visit(Key{"retry_after_ms", QT_TRANSLATE_NOOP("cue::Key", "The wait that an error asks for. It counts if it is longer than the backoff.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Retry after, ms")), keys.retryAfter);
}

void forEachKey(Is<ControlSettings> auto &keys, auto &&visit)
{
    visit(Key{"backend", "Whether calls are simulated or open real streams."}, keys.backend);
    visit(Key{"layout", "The rows and columns of the wall, as in 2x2."}, keys.layout);
    visit(Key{"by_hand", "Each call waits for a person, or for an answer step."}, keys.byHand);
    visit(Key{"init", "How init behaves."}, keys.init);
    visit(Key{"play", "How plays behave."}, keys.play);
    visit(Key{"close", "How closes behave."}, keys.close);
    visit(Key{"work", "How work behaves."}, keys.work);
}

void forEachKey(Is<CameraSettings> auto &keys, auto &&visit)
{
    visit(Key{"url", "An rtsp, rtsps, http or https URL, a file relative to the scenario, or a built-in clip."}, keys.url);
    visit(Key{"password_env", "The environment variable that holds the password. It must start with CUEWATCH_."}, keys.passwordVariable);
    visit(Key{"certificate", "The one TLS certificate to accept from the camera: sha256: and its fingerprint."}, keys.certificate);
    visit(Key{"stall_ms", "How long the stream may be quiet before it is opened again. 0: no limit."}, keys.stallTimeout);
    visit(Key{"group", "The group of the tasks for this camera, such as its recorder."}, keys.group);
    visit(Key{"play", "How plays of this camera behave."}, keys.play);
    visit(Key{"close", "How closes of this camera behave."}, keys.close);
}

void forEachKey(Is<Settings> auto &keys, auto &&visit)
{
    visit(Key{"queue", "The queue, and the policy of every task."}, keys.queue);
    visit(Key{"control", "The video control."}, keys.control);
    visit(Key{"cameras", "The cameras, by name."}, keys.cameras);
}

void forEachKey(Is<TaskExpectation> auto &keys, auto &&visit)
{
    visit(Key{"state", QT_TRANSLATE_NOOP("cue::Key", "The task's state when the run ends.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "State")), keys.state);
    visit(Key{"reason", QT_TRANSLATE_NOOP("cue::Key", "For a dropped task: expired, overflow or superseded. For a failed task: its last error, or deadline exceeded.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Reason")), keys.reason);
    visit(Key{"attempts", QT_TRANSLATE_NOOP("cue::Key", "How many attempts started."), 0, maxCount}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Attempts")), keys.attempts);
    visit(Key{"started_ms", QT_TRANSLATE_NOOP("cue::Key", "When the first attempt started."), 0, double(limits::runTime.count())}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Started at, ms")), keys.started);
    visit(Key{"ended_ms", QT_TRANSLATE_NOOP("cue::Key", "When the task ended."), 0, double(limits::runTime.count())}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Ended at, ms")), keys.ended);
}

void forEachKey(Is<RunExpectation> auto &keys, auto &&visit)
{
    visit(Key{"succeeded", QT_TRANSLATE_NOOP("cue::Key", "How many tasks succeeded, repairs included.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Tasks that succeed")), keys.succeeded);
    visit(Key{"failed", QT_TRANSLATE_NOOP("cue::Key", "How many tasks failed, repairs included.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Tasks that fail")), keys.failed);
    visit(Key{"cancelled", QT_TRANSLATE_NOOP("cue::Key", "How many tasks were cancelled, repairs included.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Tasks cancelled")), keys.cancelled);
    visit(Key{"dropped", QT_TRANSLATE_NOOP("cue::Key", "How many tasks were dropped, repairs included.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Tasks dropped")), keys.dropped);
    visit(Key{"repairs", QT_TRANSLATE_NOOP("cue::Key", "How many repairs were submitted.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Repairs")), keys.repairs);
    visit(Key{"unfinished", QT_TRANSLATE_NOOP("cue::Key", "How many tasks never ended. Expected to be 0 unless it is given.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Tasks unfinished")), keys.unfinished);
    visit(Key{"mistakes", QT_TRANSLATE_NOOP("cue::Key", "How many mistakes the stand-in pointed out.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Mistakes of a page")), keys.mistakes);
    visit(Key{"peak_running", QT_TRANSLATE_NOOP("cue::Key", "The most attempts that ran at once.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Most running at once")), keys.peakRunning);
    visit(Key{"ended_ms", QT_TRANSLATE_NOOP("cue::Key", "When the last task ended."), 0, double(limits::runTime.count())}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Ended at, ms")), keys.ended);
    visit(Key{"idle_ms", QT_TRANSLATE_NOOP("cue::Key", "Every time at which the queue became idle."), 0, double(limits::runTime.count())}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Idle at, ms")).orEmpty(), keys.idle);
    visit(Key{"gate", QT_TRANSLATE_NOOP("cue::Key", "The gate's state when the run ends.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Gate")), keys.gate);
    visit(Key{"wall", QT_TRANSLATE_NOOP("cue::Key", "The camera of every window that is not empty.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Wall")), keys.wall);
}

constexpr Key cameraKey = Key{"camera", QT_TRANSLATE_NOOP("cue::Key", "A camera's name.")}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Camera"));
constexpr Key camerasKey = Key{"cameras", QT_TRANSLATE_NOOP("cue::Key", "Cameras' names.")}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Cameras"));
constexpr Key windowKey = Key{"window", QT_TRANSLATE_NOOP("cue::Key", "A window, counted from 1."), 1, maxWindow}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Window"));
constexpr Key windowsKey = Key{"windows", QT_TRANSLATE_NOOP("cue::Key", "Windows, counted from 1."), 1, maxWindow}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Windows"));
/// A step that requires this key also accepts taskIdKey in its place.
constexpr Key taskKey = Key{"task", QT_TRANSLATE_NOOP("cue::Key", "A task's name.")}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Task"));
constexpr Key taskIdKey = Key{"task_id", QT_TRANSLATE_NOOP("cue::Key", "A task's number, in place of its name."), 1, maxNumber}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Task number"));
constexpr Key attemptKey = Key{"attempt", QT_TRANSLATE_NOOP("cue::Key", "The attempt to answer, counted from 1."), 1, maxCount}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Attempt"));
constexpr Key answerKey = Key{"answer", QT_TRANSLATE_NOOP("cue::Key", "The answer to give.")}
    .labelled(QT_TRANSLATE_NOOP("cue::Key", "Answer")).required();
constexpr const char *valueHelp = QT_TRANSLATE_NOOP("cue::Key", "The new limit, or how many calls are to fail.");

void forEachKey(Is<steps::Play> auto &step, auto &&visit)
{
    visit(cameraKey.required(), step.camera);
    visit(windowKey, step.window);
}

void forEachKey(Is<steps::Close> auto &step, auto &&visit)
{
    visit(cameraKey, step.camera);
    visit(windowKey, step.window);
}

void forEachKey(Is<steps::PlayBatch> auto &step, auto &&visit)
{
    visit(camerasKey.required(), step.cameras);
    visit(windowsKey, step.windows);
}

void forEachKey(Is<steps::CloseBatch> auto &step, auto &&visit)
{
    visit(camerasKey, step.cameras);
    visit(windowsKey, step.windows);
}

void forEachKey(Is<steps::Work> auto &step, auto &&visit)
{
    visit(Key{"keys", QT_TRANSLATE_NOOP("cue::Key", "Tasks that share a key run one by one.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Keys")).orEmpty(), step.keys);
}

void forEachKey(Is<steps::Cancel, steps::Retry, steps::Touch> auto &step, auto &&visit)
{
    visit(taskKey.required(), step.task.name);
    visit(taskIdKey, step.task.number);
}

void forEachKey(Is<steps::Jump> auto &step, auto &&visit)
{
    visit(taskKey.required(), step.task.name);
    visit(taskIdKey, step.task.number);
    visit(Key{"before", QT_TRANSLATE_NOOP("cue::Key", "The name of the task to jump before.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Before task")), step.before.name);
    visit(Key{"before_id", QT_TRANSLATE_NOOP("cue::Key", "The number of the task to jump before."), 1, maxNumber}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Before task number")), step.before.number);
}

void forEachKey(Is<steps::Limit> auto &step, auto &&visit)
{
    visit(Key{"value", valueHelp, 1, maxCount}.labelled(QT_TRANSLATE_NOOP("cue::Key", "Limit")).required(), step.value);
}

void forEachKey(Is<steps::Answer> auto &step, auto &&visit)
{
    visit(windowKey, step.window);
    visit(taskKey, step.task.name);
    visit(taskIdKey, step.task.number);
    visit(attemptKey, step.attempt);
    visit(answerKey, step.reply);
}

void forEachKey(Is<steps::Fault> auto &step, auto &&visit)
{
    visit(windowKey, step.window);
    visit(taskIdKey, step.taskId);
    visit(attemptKey, step.attempt);
    visit(answerKey, step.reply);
}

template<Is<steps::Set> Set>
void forEachKey(Set &step, auto &&visit)
{
    visit(Key{"key", QT_TRANSLATE_NOOP("cue::Key", "The dotted key to set, such as queue.timeout_ms.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Setting")).required(), step.key);
    std::optional<AnyValue> to = step.text ? std::optional(AnyValue{*step.text}) : std::nullopt;
    visit(Key{"to", QT_TRANSLATE_NOOP("cue::Key", "Its new value. Without one, the key is unset.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "New value")), to);
    if constexpr (!std::is_const_v<Set>)
        step.text = to ? std::optional(to->text) : std::nullopt;
}

void forEachKey(Is<steps::FailNext> auto &step, auto &&visit)
{
    visit(cameraKey, step.camera);
    visit(Key{"value", valueHelp, 0, maxCount}.labelled(QT_TRANSLATE_NOOP("cue::Key", "Calls")).required(), step.count);
}

void forEachKey(IsActionWithoutKeys auto &, auto &&)
{
}

void forEachKey(Is<Submission> auto &keys, auto &&visit)
{
    visit(Key{"name", QT_TRANSLATE_NOOP("cue::Key", "A unique name for the task.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Name")), keys.name);
    visit(Key{"repeat", QT_TRANSLATE_NOOP("cue::Key", "How many copies to submit, named NAME#1, NAME#2 and so on."), 1, limits::tasks}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Times")), keys.repeat);
    visit(Key{"every_ms", QT_TRANSLATE_NOOP("cue::Key", "The time between copies.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Every, ms")), keys.every);
    forEachKey(keys.policy, visit);
    forEachKey(keys.behaviour, visit);
    visit(Key{"expect", "The results that each task of this step must have."}, keys.expect);
}

void forEachKey(IsStepTable auto &keys, auto &&visit)
{
    visit(Key{"at_ms", QT_TRANSLATE_NOOP("cue::Key", "When the step is applied.")}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "At, ms")), keys.at);
    visit(Key{"round", QT_TRANSLATE_NOOP("cue::Key", "A later round comes after all that earlier ones set off at that time."), 0, maxCount}
              .labelled(QT_TRANSLATE_NOOP("cue::Key", "Round")), keys.round);
    visit(Key{"do", "What the step does."}.required(), keys.index);
    forEachKey(keys.action, visit);
    if constexpr (TaskAction<decltype(keys.action)>)
        forEachKey(keys.submission, visit);
}

void forEachKey(Is<FileKeys> auto &keys, auto &&visit)
{
    visit(Key{"title", "The name that the window and the reports show."}, keys.title);
    visit(Key{"about", "What the scenario shows."}, keys.about);
    visit(Key{"seed", "Decides all chances. The same seed always gives the same run.", 0, maxNumber}, keys.seed);
    forEachKey(keys.settings, visit);
    visit(Key{"expect", "The results that the whole run must have."}, keys.expect);
}

// clang-format on

template<typename Member>
concept Cameras = Is<Member, std::map<QString, CameraSettings>>;
template<typename Member>
concept Table = requires(Member member, void (*visit)())
{
    forEachKey(member, visit);
};
template<typename Member>
concept Value = !Table<Member> && !Cameras<Member>;

/// The value of a member that is to be written, or null.
template<typename T>
const T *givenValue(const Key & /*key*/, const std::optional<T> &member)
{
    return member ? &*member : nullptr;
}
template<typename T>
const T *givenValue(const Key &key, const T &member)
{
    // A task's name is required only where there is no number.
    const bool isRequired = key.isRequired && key.name != taskKey.name;
    return isRequired || member != T() ? &member : nullptr;
}

/// Whether any key of a table, or of a table inside it, is given.
bool hasValues(const auto &keys)
{
    bool any = false;
    forEachKey(keys, [&]<typename Member>(const Key &key, const Member &member) {
        if constexpr (Value<Member>)
            any |= givenValue(key, member) != nullptr;
        else
            any |= hasValues(member);
    });
    return any;
}

inline QString nameOf(const Key &key)
{
    return QString::fromUtf8(key.name.data(), qsizetype(key.name.size()));
}

/// In the user's language.
inline QString labelOf(const Key &key)
{
    return QCoreApplication::translate("cue::Key", key.label);
}

} // namespace cue::format
