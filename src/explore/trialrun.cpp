#include "trialrun.h"

#include <QScopeGuard>
#include <QThreadPool>
#include <QVarLengthArray>

#include <bit>
#include <thread>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace cue {

namespace {

constexpr int maxCalls = 10'000;
constexpr int maxStepsAtInstant = 100'000;
constexpr int maxTicks = 1'000'000;
constexpr int quietTicks = 100;
constexpr auto quietTime = 1min;
constexpr int ticksTriedInFull = 8;
constexpr int slowEvents = 20;

/// A source for a Session to watch. A trial needs only the session's faults, and has no events.
class NoEvents final : public EventSource
{
public:
    explicit NoEvents(Clock &clock) : m_clock(clock) {}

    Clock *clock() const override { return &m_clock; }
    std::vector<Event> snapshot() const override { return {}; }

private:
    Clock &m_clock;
};

EventClock &newClock(VirtualDispatcher &dispatcher, std::function<bool()> advance)
{
    dispatcher.begin(std::move(advance));
    return dispatcher.clock();
}

} // namespace

TrialRun::TrialRun(VirtualDispatcher &dispatcher, Chooser &chooser, Setup setup)
    : m_dispatcher(dispatcher), m_clock(newClock(dispatcher, [this] { return advance(); })),
      m_chooser(chooser), m_setup(std::move(setup)),
      m_calls(m_clock, chooser, m_setup.recorder, [this](int index) { onCall(index); }),
      m_poolThreads(QThreadPool::globalInstance()->activeThreadCount())
{
    if (m_setup.scenario)
        followScenario();
}

TrialRun::~TrialRun()
{
    m_dispatcher.discardPending();
    m_session.reset();
    m_actions.clear();
    m_calls.close();
    m_dispatcher.end();
}

void TrialRun::followScenario()
{
    m_watched = std::make_unique<NoEvents>(m_clock);
    m_session =
        std::make_unique<Session>(m_setup.scenario, m_clock, SessionOptions{.seed = m_setup.seed});
    QObject::connect(&m_session->control(), &VideoControl::connectionLost, m_session.get(), [this] {
        noteActivity(true);
        m_calls.dropConnection();
    });
    m_session->watch(*m_watched);
}

void TrialRun::perform(const TrialBody &body)
{
    Trial trial(*this);
    try {
        body(trial);
        if (!m_hasRun)
            m_error = u"The body did not call Trial::run(), so nothing was tested."_s;
        else if (m_problem.isEmpty() && (!m_actions.empty() || m_timedActionsLeft > 0))
            m_error = u"An action was never performed. Name it before Trial::run()."_s;
    } catch (const std::exception &exception) {
        m_problem = u"An exception was not caught: "_s + QString::fromUtf8(exception.what());
    } catch (...) {
        m_problem = u"An exception was not caught."_s;
    }
    if (!m_hasRun)
        m_calls.abandon();
}

void TrialRun::addAction(UserAction action, std::optional<Time> at)
{
    if (!at)
        return m_actions.push_back(std::move(action));
    ++m_timedActionsLeft;
    m_clock.callAt(*at, Phase::Deadline, [this, action = std::move(action)] {
        --m_timedActionsLeft;
        act(action);
    });
}

void TrialRun::run(std::optional<Time> duration, const std::function<void()> &check)
{
    if (std::exchange(m_hasRun, true)) {
        m_error = u"The body called Trial::run() twice."_s;
        return;
    }
    const auto close = qScopeGuard([this] { m_calls.close(); });
    m_duration = duration;
    while (advance()) {
    }
    if (m_problem.isEmpty() && m_dispatcher.wasDeadlocked())
        m_problem = u"The run never ends: an event loop waits for something that never comes."_s;
    m_chooser.note(quint64(m_clock.now().count()));
    checkThreads();
    if (m_setup.recorder)
        addEndToStory();
    if (m_problem.isEmpty() && m_error.isEmpty())
        check();
}

void TrialRun::checkThreads()
{
    // Its work may use what the body is about to destroy.
    if (QThreadPool *pool = QThreadPool::globalInstance();
        pool->activeThreadCount() > m_poolThreads) {
        pool->waitForDone(5000);
        m_error = u"Work ran on the thread pool. Threads are not on virtual time: put a fake call "
                  "in the place of their work."_s;
    }
    if (m_setup.passesRealTime)
        std::this_thread::sleep_for(20ms);
    if (m_error.isEmpty())
        m_error = m_dispatcher.errorString();
}

void TrialRun::addEndToStory()
{
    QStringList parts{m_clock.nextDue() ? u"the end, with timers still running"_s : u"the end"_s};
    for (const auto &[window, camera] : m_calls.windows())
        parts.append(u"window %1 shows %2"_s.arg(QString::number(window), camera));
    if (m_calls.hasControl() && m_calls.windows().empty())
        parts.append(u"every window is empty"_s);
    if (const QStringList hanging = hangingCalls(); !hanging.isEmpty())
        parts.append(u"no answer to "_s + hanging.mid(0, 5).join(", "_L1));
    m_setup.recorder->addToStory(m_clock.now(), parts.join("; "_L1));
}

void TrialRun::noteActivity(bool isDisturbance)
{
    m_ticks = 0;
    m_quietEnd.reset();
    m_lastActivity = m_clock.now();
    if (isDisturbance)
        m_lastDisturbance = m_lastActivity;
}

void TrialRun::onCall(int index)
{
    noteActivity(false);
    if (index == maxCalls) {
        m_problem =
            u"The run never ends: it has made %1 calls, and the last was \"%2\". If that is "
            "as it should be, give Trial::run() a duration."_s.arg(QString::number(maxCalls),
                                                                   m_calls.at(index).title());
    }
    if (m_session)
        askScenario(index);
    else
        m_clock.callAt(m_clock.now() + m_latency, Phase::Answer, [this, index] { onDue(index); });
}

// If the caller does not count attempts, calls with the same title count as attempts of one task
// until one succeeds.
void TrialRun::askScenario(int index)
{
    const CallTable::Entry &entry = m_calls.at(index);
    const QString title = entry.title();
    const int attempt = entry.caller->attempt() > 0 ? entry.caller->attempt() : ++m_attempts[title];
    const AttemptSource source(attempt, [this, index, title](const Answer &answer) {
        if (answer.outcome == Outcome::Ok)
            m_attempts.remove(title);
        noteActivity(false);
        m_calls.answer(index, answer, answer.outcome != Outcome::Ok);
    });
    m_session->control().call(entry.call, source.attempt());
}

void TrialRun::onDue(int index)
{
    static const Answer failure{Outcome::Error, u"the call failed"_s};
    const CallTable::Entry &entry = m_calls.at(index);
    if (entry.state == CallTable::State::Lost) {
        --m_events;
        return;
    }
    // A call that came before init fails by itself.
    const Reply reply = entry.isBeforeInit ? Reply::Ok : chooseReply(m_chooser, m_setup.kinds);
    noteActivity(reply != Reply::Ok);
    if (reply == Reply::Ok) {
        m_calls.answer(index, {}, false);
    } else if (reply == Reply::Fail) {
        m_calls.answer(index, failure, true);
    } else {
        m_withheld.push_back({index, --m_events});
        m_calls.withhold(index);
    }
}

// Takes one step. Returns false if the run is over.
bool TrialRun::advance()
{
    m_stepsAtInstant =
        std::exchange(m_instant, m_clock.now()) == m_clock.now() ? m_stepsAtInstant + 1 : 0;
    if (m_stepsAtInstant == maxStepsAtInstant) {
        const QString timer = m_dispatcher.lastTimer();
        m_problem = u"The run never ends: %1 events have come without time passing."_s.arg(
            maxStepsAtInstant);
        if (!timer.isEmpty())
            m_problem += u" The last to fire was %1."_s.arg(timer);
    }
    if (m_ticks == maxTicks && !m_duration) {
        m_problem = u"The run never ends: timers have fired %1 times without a call. If that is as "
                    "it should be, give Trial::run() a duration."_s.arg(maxTicks);
    }
    if (!m_problem.isEmpty())
        return false;
    if (m_dispatcher.sendPosted())
        return true;
    if (!m_clock.isBetweenEvents())
        return m_clock.step();

    if (m_setup.passesRealTime && m_events < slowEvents)
        std::this_thread::sleep_for(2ms);
    const bool over = isOver();
    if ((over || isWorthTrying()) && intervene(over))
        return true;
    if (over)
        return false;
    ++m_events;
    ++m_ticks;
    return m_clock.step();
}

bool TrialRun::isOver()
{
    const std::optional<Time> due = m_clock.nextDue();
    if (!due)
        return true;
    if (m_timedActionsLeft > 0 || (m_session && m_session->hasStepsLeft()))
        return false;
    if (m_duration)
        return *due - m_lastDisturbance > *m_duration;
    if (!m_quietEnd && m_ticks >= quietTicks && m_clock.now() - m_lastActivity >= quietTime) {
        m_quietEnd = m_clock.lastDue();
        m_chooser.hasSkippedTicks = true;
    }
    return m_quietEnd && *due > *m_quietEnd;
}

// A repeating timer would multiply the number of runs. So after its first few ticks, only the ticks
// whose number is a power of two are tried.
bool TrialRun::isWorthTrying()
{
    if (std::exchange(m_lastTriedEvent, m_events) == m_events)
        return false;
    if (m_ticks <= ticksTriedInFull || std::has_single_bit(quint64(m_ticks)))
        return true;
    m_chooser.hasSkippedTicks |= !m_actions.empty() || !m_withheld.empty() || m_calls.hasControl();
    return false;
}

// Chooses what happens before the next event. Returns false if nothing does.
bool TrialRun::intervene(bool isOver)
{
    // Other options are places in m_withheld.
    constexpr int nothing = -1;
    constexpr int nextAction = -2;
    const FaultKinds kinds = m_setup.kinds;
    std::erase_if(m_withheld, [this](const WithheldCall &call) {
        return m_calls.at(call.index).state == CallTable::State::Lost;
    });
    const bool mustAnswer = isOver && !kinds.testFlag(FaultKind::Hang) && !m_withheld.empty();

    QVarLengthArray<int, 16> options;
    if (!m_actions.empty())
        options.append(nextAction);
    if (!isOver || (m_actions.empty() && !mustAnswer))
        options.append(nothing);
    for (int place = 0; kinds.testFlag(FaultKind::Late) && place < std::ssize(m_withheld);
         ++place) {
        if (m_withheld[size_t(place)].event < m_events || mustAnswer)
            options.append(place);
    }
    const bool mayDrop =
        kinds.testFlag(FaultKind::Drop) && m_calls.hasControl() && m_calls.count() > 0;

    const int option = m_chooser.choose(int(options.size()), int(mayDrop));
    if (option < options.size() && options[option] == nothing)
        return false;
    ++m_events;
    noteActivity(true);
    if (option == options.size()) {
        m_calls.dropConnection();
    } else if (options[option] == nextAction) {
        const UserAction action = std::move(m_actions.front());
        m_actions.pop_front();
        act(action);
    } else {
        const auto late = m_withheld.begin() + options[option];
        const int index = late->index;
        m_withheld.erase(late);
        m_calls.answer(index, {}, false);
    }
    return true;
}

void TrialRun::act(const UserAction &action)
{
    noteActivity(true);
    if (m_setup.recorder)
        m_setup.recorder->acted(m_clock.now(), action.name);
    action.perform();
}

} // namespace cue
