#pragma once

#include "testregistry.h"

#include <cuewatch/gate.h>
#include <cuewatch/virtualclock.h>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// A queue on virtual time, with named tasks that wait for the test to answer them.
struct QueueFixture
{
    QueueFixture()
    {
        const auto note = [this](TaskId id, Time at, const QString &what) {
            log.append(u"%1 %2 %3"_s.arg(QString::number(at / 1ms), names.value(id), what));
        };
        QObject::connect(&queue, &TaskQueue::taskSubmitted,
                         [this](const TaskSubmitted &e) { names[e.task] = e.options->name; });
        QObject::connect(&queue, &TaskQueue::attemptStarted, [this](const AttemptStarted &e) {
            starts.append(u"%1@%2"_s.arg(names.value(e.task)).arg(e.at / 1ms));
        });
        QObject::connect(&queue, &TaskQueue::attemptEnded,
                         [note](const AttemptEnded &e) { note(e.task, e.at, word(e.outcome)); });
        QObject::connect(&queue, &TaskQueue::lateAnswer, [note](const LateAnswer &e) {
            note(e.task, e.at, "late "_L1 + word(e.outcome));
        });
        QObject::connect(&queue, &TaskQueue::taskEnded, [note](const TaskEnded &e) {
            note(e.task, e.at, e.state == TaskState::Dropped ? word(e.reason) : word(e.state));
        });
        QObject::connect(&queue, &TaskQueue::idle, [this] { ++idleCount; });
    }

    TaskId add(char name, TaskOptions options = {})
    {
        options.name = QLatin1Char(name);
        return queue.post([this, name](const Attempt &attempt) { attempts[name].append(attempt); },
                          options);
    }

    /// A task whose every attempt takes 100 ms and ends as \a outcome.
    TaskId addTimed(char name, TaskOptions options = {}, Outcome outcome = Outcome::Ok)
    {
        options.name = QLatin1Char(name);
        return queue.post(
            [this, outcome](const Attempt &attempt) {
                clock.callAt(clock.now() + 100ms, Phase::Answer,
                             [attempt, outcome] { attempt.answer({outcome}); });
            },
            options);
    }

    Attempt last(char name) const { return attempts.value(name).value(attempts[name].size() - 1); }
    void settle() { clock.advance(0ms); }
    QString started() const { return starts.join(u' '); }
    QString logged() const { return log.join(", "_L1); }
    QString startsToEnd()
    {
        clock.runToEnd();
        return started();
    }

    VirtualClock clock;
    QHash<TaskId, QString> names;
    QHash<char, QList<Attempt>> attempts;
    QStringList log;
    QStringList starts;
    int idleCount = 0;
    TaskQueue queue{clock};
};

template<typename T>
QFuture<T> finishedFuture(T value)
{
    QPromise<T> promise;
    promise.start();
    promise.addResult(std::move(value));
    promise.finish();
    return promise.future();
}

/// The TaskError in a finished future.
template<typename T>
std::optional<TaskError> errorOf(QFuture<T> future)
{
    try {
        if (future.isFinished())
            future.waitForFinished();
    } catch (const TaskError &error) {
        return error;
    }
    return std::nullopt;
}

template<typename T>
QString messageOf(const QFuture<T> &future)
{
    const auto error = errorOf(future);
    return error ? error->message() : future.isFinished() ? u"finished"_s : u"pending"_s;
}
