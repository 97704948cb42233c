#include "randomscenario.h"

#include <cuewatch/random.h>

#include <QList>

namespace {

class ScenarioDice
{
public:
    explicit ScenarioDice(quint64 seed) : m_random(seed) {}

    // Each draw has a statement of its own, because the order of operands is the compiler's.
    QByteArray scenario()
    {
        add("seed = " + number(0, 1'000'000));
        add("[queue]\nlimit = " + number(1, 4));
        maybe(40, "group_limit = " + number(1, 2));
        maybe(30, "supersede = true");
        maybe(20, "capacity = " + number(1, 5));
        maybe(50, "overflow = 'reject'");
        maybe(20, "min_gap_ms = " + time(300));
        maybe(20, "breaker_failures = " + number(1, 4));
        add("breaker_cooldown_ms = " + time(2000));
        policy(30);
        add("[queue.init]\nretries = 1000\n[control.init]");
        maybe(50, "latency_ms = " + time(1000));
        maybe(20, "fail = 0.5");
        for (const char *table : {"control.play", "control.close", "control.work", "cameras.a.play",
                                  "cameras.b.close"}) {
            add('[' + QByteArray(table) + ']');
            behaviour(50);
        }
        maybe(40, "[cameras.c]\ngroup = 'g'");
        for (qint64 left = m_random.between(1, 30); left > 0; --left)
            step();
        add("[[step]]\nat_ms = 5000\ndo = 'resume'");
        return m_text;
    }

private:
    bool chance(int percent) { return m_random.between(1, 100) <= percent; }
    QByteArray number(int low, int high) { return QByteArray::number(m_random.between(low, high)); }
    // Coarse, so that many things fall on one instant.
    QByteArray time(int most) { return QByteArray::number(m_random.between(0, most / 100) * 100); }
    QByteArray pick(const QByteArray &choices)
    {
        const QList<QByteArray> all = choices.split('|');
        return all[m_random.between(0, all.size() - 1)];
    }
    void add(const QByteArray &line) { m_text += line + '\n'; }
    void maybe(int percent, const QByteArray &line)
    {
        if (chance(percent))
            add(line);
    }

    void policy(int percent)
    {
        maybe(percent, "timeout_ms = " + pick("100|300|500|2000"));
        maybe(percent, "retries = " + number(0, 3));
        maybe(percent, "backoff_ms = " + time(600));
        maybe(percent, "jitter = 0.5");
        maybe(percent, "retry_position = 'back'");
        maybe(percent / 2, "ttl_ms = " + time(2000));
        maybe(percent, "priority = " + number(-2, 2));
        maybe(percent, "deadline_ms = " + time(3000));
        maybe(percent * 2, "group = " + pick("'g'|'h'|''"));
    }

    void behaviour(int percent)
    {
        maybe(percent, "latency_ms = " + pick("0|100|1000|[2500, 200]|{ min = 0, max = 1500 }"));
        maybe(percent, "fail = " + pick("0.2|0.6"));
        maybe(percent, "hang = 0.2");
        maybe(percent / 2, "retry_after_ms = " + time(900));
        maybe(percent / 4, "answers = " + pick("['refuse']|['fail', 'hang', 'ok']|['hang']"));
    }

    void step()
    {
        add("[[step]]\nat_ms = " + time(4000));
        if (m_names == 0 || chance(65))
            return task();
        const QByteArray action =
            pick("cancel|retry|touch|jump|jump|limit|pause|resume|clear|disconnect|init");
        add("do = '" + action + '\'');
        if (QByteArray("cancel retry touch jump").contains(action))
            add("task = 't" + number(1, m_names) + '\'');
        if (action == "jump")
            maybe(50, "before = 't" + number(1, m_names) + '\'');
        if (action == "limit")
            add("value = " + number(1, 4));
    }

    void task()
    {
        add(pick("do = 'play'\ncamera = 'a'|do = 'play'\ncamera = 'b'|"
                 "do = 'play'\ncamera = 'c'\nwindow = 1|do = 'play'\ncamera = 'a'\nwindow = 2|"
                 "do = 'close'\ncamera = 'a'|do = 'close'\nwindow = 1|do = 'close_batch'|"
                 "do = 'close_batch'\nwindows = [1, 2]|do = 'close_batch'\ncameras = ['b', 'c']|"
                 "do = 'play_batch'\ncameras = ['b', 'd', 'e']|"
                 "do = 'play_batch'\ncameras = ['a', 'f']\nwindows = [4, 2]|"
                 "do = 'work'|do = 'work'\nkeys = ['x']|do = 'work'\nkeys = ['x', 'y']"));
        if (m_names > 0 && chance(15))
            add("repeat = 3\nevery_ms = " + time(300));
        else
            add("name = 't" + QByteArray::number(++m_names) + '\'');
        policy(12);
        behaviour(15);
    }

    cue::Random m_random;
    QByteArray m_text;
    int m_names = 0;
};

} // namespace

QByteArray randomScenario(quint64 seed)
{
    return ScenarioDice(seed).scenario();
}
