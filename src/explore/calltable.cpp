#include "calltable.h"

#include <cuewatch/wording.h>

#include <QMutex>

using namespace Qt::StringLiterals;

namespace cue {

namespace {

class AttemptCaller final : public detail::Caller
{
public:
    explicit AttemptCaller(Attempt attempt) : m_attempt(std::move(attempt)) {}
    ~AttemptCaller() override { m_attempt.leaveUnanswered(); }

    void answer(const Answer &answer) override
    {
        std::exchange(m_attempt, {}).answer(Answer(answer));
    }
    bool hasGivenUp() const override { return m_attempt.isAborted(); }
    int attempt() const override { return m_attempt.number(); }

private:
    Attempt m_attempt;
};

} // namespace

CallTable::CallTable(const Clock &clock, Chooser &chooser, TrialRecorder *recorder,
                     std::function<void(int)> started)
    : m_clock(clock), m_chooser(chooser), m_recorder(recorder), m_started(std::move(started))
{
    m_entries.reserve(16); // Enough for most trials, of which a search makes thousands.
}

FakeControl &CallTable::control()
{
    if (!m_control)
        m_control.reset(new FakeControl(*this));
    return *m_control;
}

QStringList CallTable::hangingCalls(bool withPending) const
{
    QStringList titles;
    for (const Entry &entry : m_entries) {
        const bool hangs =
            entry.state == State::Withheld || (withPending && entry.state == State::Pending);
        if (hangs && entry.caller && !entry.caller->hasGivenUp())
            titles.append(entry.title());
    }
    return titles;
}

void CallTable::start(const Call &call, std::optional<QString> name,
                      std::unique_ptr<detail::Caller> caller)
{
    const Time now = m_clock.now();
    Entry &entry = m_entries.emplace_back(Entry{call, std::move(name), std::move(caller), now});
    if (m_isClosed)
        return;
    m_needsInit |= call.kind == Call::Kind::Init;
    entry.isBeforeInit = !call.placements.isEmpty() && m_needsInit && !m_isInitialised;

    m_chooser.note(quint64(now.count()));
    m_chooser.note(entry.name ? qHash(*entry.name) : quint64(call.kind));
    for (const auto &[window, camera] : call.placements)
        m_chooser.note(qHash(camera, size_t(window)));
    if (m_recorder)
        entry.task = m_recorder->called(now, call, entry.name);
    m_started(count() - 1);
}

void CallTable::start(const Call &call, std::optional<QString> name, const Attempt &attempt)
{
    start(call, std::move(name), std::make_unique<AttemptCaller>(attempt));
}

QFuture<void> CallTable::start(const Call &call, std::optional<QString> name)
{
    auto caller = std::make_unique<detail::FutureCaller<void>>();
    QFuture<void> future = caller->future();
    start(call, std::move(name), std::move(caller));
    return future;
}

void CallTable::addToStory(const Entry &entry, const QString &what, bool isFault)
{
    const QString text =
        u"%1 (called at %2) %3"_s.arg(entry.title(), Wording::moment(entry.startedAt), what);
    m_recorder->addToStory(m_clock.now(), text, isFault, entry.task);
}

void CallTable::answer(int index, const Answer &answer, bool isFault)
{
    static const Answer notReady{Outcome::Error, u"init has not succeeded"_s};
    Entry &entry = m_entries[size_t(index)];
    if (entry.state == State::Lost || m_isClosed)
        return;
    const bool isLate = std::exchange(entry.state, State::Answered) == State::Withheld;
    const Answer &given = entry.isBeforeInit ? notReady : answer;
    if (given.outcome == Outcome::Ok) {
        m_isInitialised |= entry.call.kind == Call::Kind::Init;
        for (const auto &[window, camera] : std::as_const(entry.call.placements))
            show(window, entry.call.kind == Call::Kind::Close ? QString() : camera);
    }
    if (m_recorder) {
        const QString what = entry.isBeforeInit             ? u"fails: "_s + given.error
                             : given.outcome != Outcome::Ok ? u"fails"_s
                             : isLate                       ? u"succeeds late"_s
                                                            : u"succeeds"_s;
        addToStory(entry, what, isFault && !entry.isBeforeInit);
        m_recorder->ended(m_clock.now(), entry.task, given.outcome, given.error);
    }
    // The caller may make more calls, which moves the entries.
    std::exchange(entry.caller, nullptr)->answer(given);
}

void CallTable::withhold(int index)
{
    Entry &entry = m_entries[size_t(index)];
    entry.state = State::Withheld;
    if (m_recorder)
        addToStory(entry, u"does not answer"_s, true);
}

void CallTable::dropConnection()
{
    if (m_recorder)
        m_recorder->dropped(m_clock.now());
    for (Entry &entry : m_entries) {
        if (entry.name || entry.state > State::Withheld)
            continue;
        entry.state = State::Lost;
        if (m_recorder)
            m_recorder->ended(m_clock.now(), entry.task, Outcome::Lost, u"connection lost"_s);
    }
    while (!m_windows.empty())
        show(m_windows.begin()->first, {});
    m_isInitialised = false;
    Q_EMIT control().connectionLost();
}

void CallTable::show(int window, const QString &camera)
{
    if (camera.isEmpty())
        m_windows.erase(window);
    else
        m_windows[window] = camera;
    if (m_recorder)
        m_recorder->shown(m_clock.now(), window, camera);
}

void CallTable::close()
{
    m_isClosed = true;
    m_recorder = nullptr;
    // A handler of the cancellation may call again, perhaps for ever.
    const size_t most = 20 * m_entries.size();
    for (size_t index = 0; index < std::min(m_entries.size(), most); ++index)
        const auto caller = std::move(m_entries[index].caller);
    if (m_entries.size() > most)
        abandon();
}

// Qt 6.4 aborts if a future is cancelled after the context of its continuation has gone, so these
// are kept for good.
void CallTable::abandon()
{
    static QBasicMutex mutex;
    static auto *const kept = new std::vector<std::unique_ptr<detail::Caller>>;
    const QMutexLocker lock(&mutex);
    for (Entry &entry : m_entries) {
        if (entry.caller)
            kept->push_back(std::move(entry.caller));
    }
}

} // namespace cue
