#include "io/jsonwriter.h"
#include "io/outputfile.h"
#include <cuewatch/export.h>
#include <cuewatch/wording.h>

#include <queue>

namespace cue {
namespace {

using namespace Qt::StringLiterals;

constexpr auto traceStart = R"({"displayTimeUnit":"ms","traceEvents":[)";

/// The trace format requires the slices of one thread to nest. So attempts go on one "thread" per
/// slot, where they never overlap, and the lifetimes of tasks, which do, are asynchronous events.
class TraceWriter
{
    Q_DECLARE_TR_FUNCTIONS(cue::TraceWriter)

public:
    TraceWriter(const RunRecord &run, OutputFile &file) : m_run(run), m_file(file) {}

    void write()
    {
        m_file.buffer() = traceStart;
        addName("process_name"_L1, queueTrack, u"Cuewatch"_s);
        addName("thread_name"_L1, queueTrack, tr("Queue"));
        if (const QString omissions = Wording::omissions(m_run); !omissions.isEmpty())
            addInstant(tr("Not the whole run"), m_run.startTime(), 0, omissions);
        if (addTasks() && addAttempts()) {
            addConditions();
            addLoad();
        }
        m_file.buffer() += "\n]}\n";
    }

private:
    static constexpr qint64 queueTrack = 1;
    static constexpr qint64 firstSlotTrack = 2;

    struct Slice
    {
        Time start;
        Time end;
        const RecordedTask *task;
        int attempt;
        QLatin1StringView outcome;
        QString error;
    };

    template<typename Name, typename Members, typename Arguments>
    void add(QLatin1StringView phase, const Name &name, Time at, qint64 track, Members members,
             Arguments arguments)
    {
        m_file.buffer() += std::exchange(m_isEmpty, false) ? "\n" : ",\n";
        JsonWriter event(m_file.buffer());
        event.add("ph", phase);
        event.add("name", name);
        event.add("ts", at.count());
        event.add("pid", 1);
        event.add("tid", track);
        members(event);
        JsonWriter args(event.key("args"));
        arguments(args);
    }

    void addName(QLatin1StringView what, qint64 track, const QString &name)
    {
        add(
            "M"_L1, what, {}, track, [](JsonWriter &) {},
            [&](JsonWriter &args) { args.add("name", name); });
    }

    void addInstant(const QString &name, Time at, qint64 task, const QString &text)
    {
        const auto arguments = [&](JsonWriter &args) {
            if (task != 0)
                args.add("task", task);
            args.add("text", text);
        };
        add(
            "i"_L1, name, at, queueTrack, [](JsonWriter &event) { event.add("s", "t"_L1); },
            arguments);
    }

    bool addTasks()
    {
        qint64 done = 0;
        for (const RecordedTask &task : m_run) {
            addLifetime(task);
            for (const RecordedAttempt &attempt : m_run.attempts(task)) {
                m_slices.push_back(
                    {attempt.startedAt, std::min(attempt.endedAt, m_run.endTime()), &task,
                     attempt.number,
                     attempt.endedAt == notYet ? "running"_L1 : word(attempt.outcome),
                     attempt.error});
                if (const auto &late = attempt.late) {
                    addInstant(tr("Late answer: %1").arg(Wording::outcome(late->outcome)), late->at,
                               task.id.number(), late->error);
                }
            }
            for (const TaskNoted &note : m_run.notes(task)) {
                if (note.kind == TaskNoted::Kind::Warning)
                    addInstant(note.title, note.at, task.id.number(), note.text);
            }
            if (!m_file.advance(0.5 * double(++done) / double(m_run.size())))
                return false;
        }
        return true;
    }

    void addLifetime(const RecordedTask &task)
    {
        const QString &title = titleOf(task);
        const auto identify = [&](JsonWriter &event) {
            event.add("cat", "task"_L1);
            event.add("id", task.id.number());
        };
        add("b"_L1, title, task.submittedAt, queueTrack, identify, [&](JsonWriter &args) {
            args.add("task", task.id.number());
            args.add("keys", m_run.options(task).keys);
            args.add("state", word(task.state));
            args.add("attempts", task.attempts);
            if (task.state == TaskState::Failed)
                args.add("error", m_run.error(task));
        });
        add("e"_L1, title, std::min(task.endedAt, m_run.endTime()), queueTrack, identify,
            [](JsonWriter &) {});
    }

    bool addAttempts()
    {
        std::stable_sort(m_slices.begin(), m_slices.end(), [](const Slice &a, const Slice &b) {
            return std::tie(a.start, a.end) < std::tie(b.start, b.end);
        });
        using Busy = std::pair<Time, qint64>;
        std::priority_queue<Busy, std::vector<Busy>, std::greater<>> busy;
        std::priority_queue<qint64, std::vector<qint64>, std::greater<>> free;
        qint64 done = 0;
        for (const Slice &slice : m_slices) {
            for (; !busy.empty() && busy.top().first <= slice.start; busy.pop())
                free.push(busy.top().second);
            if (free.empty()) {
                free.push(firstSlotTrack + qint64(busy.size()));
                addName("thread_name"_L1, free.top(), tr("Slot %1").arg(busy.size() + 1));
            }
            addSlice(slice, free.top());
            busy.emplace(slice.end, free.top());
            free.pop();
            if (!m_file.advance(0.5 + 0.5 * double(++done) / double(m_slices.size())))
                return false;
        }
        return true;
    }

    void addSlice(const Slice &slice, qint64 track)
    {
        const auto members = [&](JsonWriter &event) {
            event.add("cat", "attempt"_L1);
            event.add("dur", (slice.end - slice.start).count());
        };
        add("X"_L1, titleOf(*slice.task), slice.start, track, members, [&](JsonWriter &args) {
            args.add("task", slice.task->id.number());
            args.add("attempt", slice.attempt);
            args.add("outcome", slice.outcome);
            if (!slice.error.isEmpty())
                args.add("error", slice.error);
        });
    }

    void addConditions()
    {
        QueueChanged before;
        m_run.replayConditions([&](const Event &event) {
            if (const auto *gate = std::get_if<GateChanged>(&event))
                addInstant(tr("Gate: %1").arg(word(gate->state)), gate->at, 0, gate->error);
            if (const auto *queue = std::get_if<QueueChanged>(&event)) {
                if (queue->paused != before.paused)
                    addInstant(queue->paused ? tr("Paused") : tr("Resumed"), queue->at, 0, {});
                if (queue->breaker != before.breaker)
                    addInstant(tr("Breaker: %1").arg(word(queue->breaker)), queue->at, 0, {});
                before = *queue;
            }
        });
    }

    void addLoad()
    {
        Time at = m_run.load().start();
        for (const LoadSeries::Span &span : m_run.load().spans()) {
            add(
                "C"_L1, "tasks"_L1, at, queueTrack, [](JsonWriter &) {},
                [&](JsonWriter &args) {
                    args.add("waiting", span.queued);
                    args.add("running", span.running);
                });
            at += m_run.load().step();
        }
    }

    const QString &titleOf(const RecordedTask &task)
    {
        QString &title = m_titles[task.optionsIndex];
        if (title.isEmpty())
            title = Wording::title(m_run.options(task));
        return title;
    }

    const RunRecord &m_run;
    OutputFile &m_file;
    std::vector<Slice> m_slices;
    std::vector<QString> m_titles = std::vector<QString>(m_run.optionsCount());
    bool m_isEmpty = true;
};

} // namespace

QString exportTrace(const QString &path, const RunRecord &run, const ProgressReport &progress)
{
    OutputFile file(path, {.suffix = "json", .start = traceStart}, progress);
    TraceWriter(run, file).write();
    return file.commit();
}

} // namespace cue
