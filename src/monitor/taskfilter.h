#pragma once

#include <cuewatch/recordedtask.h>

#include <QCoreApplication>

namespace cue {

/// Kinds of task to filter by. The first seven match TaskState; a task has one of those, and any of
/// the others.
enum class TaskTrait : quint16 {
    Queued = 1 << 0,
    Running = 1 << 1,
    Retrying = 1 << 2,
    Succeeded = 1 << 3,
    Failed = 1 << 4,
    Cancelled = 1 << 5,
    Dropped = 1 << 6,
    Retried = 1 << 7,
    Warned = 1 << 8,
    Late = 1 << 9, ///< It has had a late answer.
};
Q_DECLARE_FLAGS(TaskTraits, TaskTrait)

/// The traits that \a task has.
inline TaskTraits traitsOf(const RecordedTask &task)
{
    return TaskTraits::fromInt(1 << int(task.state) | int(task.isRetried()) << 7
                               | int(task.hasWarning) << 8 | int(task.hasLateAnswer) << 9);
}

/// Which tasks the table shows: those that meet every term, and any of the chips.
///
/// | Term | Meets |
/// |---|---|
/// | `door`, `"no such path"` | that text in the task's title, keys, state or any of its errors |
/// | `state:failed,retried` | any of those traits; the start of a word is enough |
/// | `camera:door`, `subject:door*` | a subject |
/// | `window:2`, `key:2,3` | a key |
/// | `kind:play` | the kind |
/// | `queue:video` | the queue, where several are watched |
/// | `group:nvr1` | the group |
/// | `error:"timed out"` | the error of the task, or of any of its attempts |
/// | `#12` | that task |
/// | `-term` | the opposite |
///
/// Letter case does not count. A field's value is matched whole, unless it starts or ends in `*`.
struct TaskFilter
{
    Q_DECLARE_TR_FUNCTIONS(cue::TaskFilter)

public:
    static constexpr qsizetype maxTerms = 32;

    struct Term
    {
        enum class Field : quint8 { Text, State, Subject, Key, Kind, Group, Error, Queue, Number };

        Field field = Field::Text;
        bool isNegated = false;
        QStringList values; ///< Any of them will do.
        TaskTraits traits;  ///< Those that the values name.
        qint64 number = 0;

        bool operator==(const Term &) const = default;
    };

    /// Reads any text. A term that is still being typed, such as `state:`, is left out.
    static TaskFilter parse(const QString &text);

    QList<Term> terms;
    TaskTraits chips; ///< If none is chosen, every task is shown.
    QString error;    ///< What is wrong with the text, if anything.

    bool isEmpty() const { return terms.isEmpty() && !chips; }
    bool operator==(const TaskFilter &) const = default;
};

} // namespace cue

// Inside the namespace these would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(cue::TaskTraits)
