#pragma once

#include <cuewatch/gate.h>
#include <cuewatch/history.h>
#include <cuewatch/queueextension.h>
#include <cuewatch/random.h>
#include <cuewatch/virtualclock.h>
#include <cuewatch/wording.h>

#include <QTextStream>

namespace cue::test {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// A real queue on virtual time that is put through everything, as a seed decides.
class RandomRun
{
public:
    explicit RandomRun(quint64 seed) : m_random(seed)
    {
        gate.setInit([this](const Attempt &attempt) { answerSomehow(attempt); });
        gate.setOptions({200ms, {.count = 20, .backoff = 50ms}});
        queue.setGate(&gate);
        queue.setLimit(int(m_random.between(1, 4)));
        queue.setSupersede(chance(0.3));
        queue.setCapacity(chance(0.3) ? 12 : 0);
        queue.setMinGap(chance(0.3) ? 15ms : 0ms);
        queue.setBreaker(chance(0.3) ? 4 : 0, 150ms);
        history.attach(&queue);
        gate.open();
    }

    /// Does a few things, and lets some time pass.
    void step()
    {
        for (qint64 i = m_random.between(0, 3); i > 0; --i)
            submit();
        if (!ids.isEmpty())
            command(ids[m_random.between(std::max<qint64>(0, ids.size() - 15), ids.size() - 1)]);
        clock.advance(10ms * m_random.between(1, 30));
    }

    void steps(int count)
    {
        while (count-- > 0)
            step();
    }

    VirtualClock clock;
    Gate gate{clock};
    TaskQueue queue{clock};
    History history;
    QList<TaskId> ids;

private:
    bool chance(double share) { return m_random.unit() < share; }
    QString pick(const QStringList &texts) { return texts[m_random.between(0, texts.size() - 1)]; }

    void answerSomehow(const Attempt &attempt)
    {
        const double luck = m_random.unit();
        const QString error =
            pick({u"no signal"_s, u"连接失败"_s, u"said \"no\"\n\ttwice\\"_s, u""_s});
        clock.callAt(clock.now() + 10ms * m_random.between(0, 25), Phase::Answer, [=] {
            if (luck < 0.55)
                attempt.succeed();
            else if (luck < 0.95)
                attempt.fail(error);
            else if (luck < 0.97)
                attempt.refuse(error);
        });
    }

    void submit()
    {
        TaskOptions options;
        options.kind = pick({u"play"_s, u"close"_s});
        options.subjects = {pick({u"door"_s, u"Till"_s, u"yard2"_s, u"yard10"_s, u"大门"_s})};
        options.name = chance(0.2) ? u"alarm %1"_s.arg(ids.size()) : QString();
        options.keys = chance(0.7) ? QStringList(pick({u"1"_s, u"2"_s, u"10"_s})) : QStringList();
        options.timeout = 200ms;
        options.priority = int(m_random.between(-1, 1));
        options.timeToLive = chance(0.2) ? 300ms : 0ms;
        options.retry.count = int(m_random.between(0, 3));
        options.retry.backoff = chance(0.5) ? 40ms : 0ms;
        ids.append(queue.post([this](const Attempt &attempt) { answerSomehow(attempt); }, options));
    }

    void command(TaskId id)
    {
        const Time now = clock.now();
        switch (m_random.between(0, 24)) {
        case 0:
            queue.cancel(id);
            break;
        case 1:
        case 2:
            QueueExtension(queue).retry(id, history.recipe(id));
            break;
        case 3:
            queue.jump(id);
            break;
        case 4:
            queue.pause();
            break;
        case 5:
            gate.connectionLost();
            break;
        case 6:
            QueueExtension(queue).report(
                TaskNoted{now, id, 0, TaskNoted::Kind::Warning, u"Too early"_s, u"Wait."_s});
            break;
        case 7:
            QueueExtension(queue).report(
                PartAnswered{now, id, 1, u"2"_s, Outcome::Error, u"busy"_s, chance(0.5)});
            break;
        case 8:
            QueueExtension(queue).report(
                LayoutChanged{now, u"1x2"_s, {u"1"_s, pick({u"2"_s, u"10"_s})}});
            break;
        case 9:
        case 10:
        case 11:
            QueueExtension(queue).report(KeyChanged{
                now, pick({u"1"_s, u"2"_s}), pick({u""_s, u"door"_s}), pick({u""_s, u"大门"_s})});
            break;
        default:
            queue.resume();
            gate.open();
        }
    }

    Random m_random;
};

/// All that the table, the details and the wall can show of \a run at \a now, one line for each.
inline QStringList describeRun(const RunRecord &run, Time now)
{
    QString text;
    QTextStream out(&text);
    for (const RecordedTask &task : run) {
        out << "\n#" << task.id.number() << ' ' << Wording::title(run.options(task)) << ' '
            << Wording::keys(run.options(task)) << ' ' << word(task.state) << ' '
            << Wording::tries(run, task) << ' ' << Wording::why(run, task, now) << ' '
            << task.submittedAt.count() << ' ' << task.startedAt.count() << ' '
            << task.endedAt.count() << ' ' << task.copyOf << ' ' << task.hasWarning
            << task.hasLateAnswer;
        for (const auto &[number, start, end, outcome, error, late] : run.attempts(task)) {
            out << "\n  " << number << ' ' << start.count() << ' ' << end.count() << ' '
                << word(outcome) << error;
            if (late)
                out << " late " << late->at.count() << word(late->outcome) << late->error;
        }
        for (const PartAnswered &part : run.parts(task))
            out << "\n  part " << part.at.count() << part.key << word(part.outcome) << part.error
                << part.late;
        for (const TaskNoted &note : run.notes(task))
            out << "\n  note " << note.at.count() << note.title << note.text << int(note.kind);
    }
    const auto &[gate, queue, groups] = run.conditions().of({});
    const LayoutChanged &layout = run.conditions().layout;
    const auto &keys = run.conditions().keys;
    if (gate)
        out << "\ngate " << word(gate->state) << gate->attempt << gate->error
            << gate->retryAt.value_or(-1us).count();
    out << "\nqueue " << queue.limit << queue.paused << word(queue.breaker)
        << layout.keys.join(u',');
    for (const KeyChanged &key : keys)
        out << "\nkey " << key.key << ' ' << key.actual << ' ' << key.wanted;
    for (const GroupChanged &group : groups)
        out << "\ngroup " << group.group << group.isFull << word(group.breaker);
    out << "\ncounts " << run.counts().retried << ' ' << run.counts().warned;
    for (const qint64 count : run.counts().states)
        out << ' ' << count;
    return text.split(u'\n');
}

/// The options of a task that is only looked at.
inline std::shared_ptr<const TaskOptions> optionsNamed(const QString &name)
{
    return std::make_shared<TaskOptions>(TaskOptions{.name = name});
}

} // namespace cue::test
