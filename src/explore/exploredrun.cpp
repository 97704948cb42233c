#include "exploredrun.h"

namespace cue {

RunResult ExploredRun::run(const std::shared_ptr<const Scenario> &scenario,
                           std::function<bool()> keepGoing)
{
    RunOptions options;
    options.session.findsWarnings = false;
    options.session.addFault = std::bind_front(&ExploredRun::onCall, this);
    options.watch = [this](TaskQueue &queue) {
        m_clock = queue.clock();
        queue.addObserver(this);
    };
    options.onSettled = std::bind_front(&ExploredRun::onSettled, this);
    options.keepGoing = std::move(keepGoing);
    return runScenario(scenario, options);
}

void ExploredRun::observe(const Event &event)
{
    m_hasNewEvents = true;
    m_finalState.observe(event);
}

void ExploredRun::addToStory(const QString &format, const Call &call, int attempt, bool isFault)
{
    const QString name = Story::nameOf(call);
    const QString subject =
        call.task.isValid()
            ? tr("%1 (task %2, attempt %3)")
                  .arg(name, QString::number(call.task.number()), QString::number(attempt))
            : tr("%1 (attempt %2)").arg(name, QString::number(attempt));
    m_story->add(m_clock->now(), format.arg(subject), isFault);
}

std::optional<Reply> ExploredRun::onCall(const Call &call, int attempt, steps::Fault fault,
                                         Time latency)
{
    fault.reply = chooseReply(m_chooser, m_kinds);
    if (fault.reply == Reply::Ok)
        return std::nullopt;
    const Time now = m_clock->now();
    m_steps.push_back({fault, std::chrono::duration_cast<Milliseconds>(now)});
    if (fault.reply == Reply::Hang)
        m_withheld.push_back({call, attempt, now, now + latency});
    if (m_story) {
        addToStory(fault.reply == Reply::Hang ? tr("%1 does not answer") : tr("%1 fails"), call,
                   attempt, true);
    }
    return fault.reply;
}

void ExploredRun::onSettled(Session &session)
{
    const auto &held = session.control().heldCalls();
    const auto find = [&held](const LateCall &late) {
        return std::ranges::find_if(held, [&late](const auto &entry) {
            const HeldCall &call = entry.second;
            return call.call.task == late.call.task && call.attempt.number() == late.attempt
                   && call.call.placements == late.call.placements && call.since == late.since;
        });
    };
    std::erase_if(m_withheld, [&](const LateCall &late) { return find(late) == held.end(); });
    const bool mustAnswer =
        session.isAtRest() && !m_kinds.testFlag(FaultKind::Hang) && !m_withheld.empty();
    if (!std::exchange(m_hasNewEvents, false) && !mustAnswer)
        return;

    std::vector<const LateCall *> options(mustAnswer ? 0 : 1, nullptr);
    for (const LateCall &late : m_withheld) {
        if (m_kinds.testFlag(FaultKind::Late) && (late.due <= m_clock->now() || mustAnswer))
            options.push_back(&late);
    }
    const int option =
        m_chooser.choose(int(options.size()), int(m_kinds.testFlag(FaultKind::Drop)));
    if (option == std::ssize(options)) {
        if (m_story)
            m_story->add(m_clock->now(), tr("the connection drops"), true);
        perform(session, {steps::Disconnect()});
    } else if (const LateCall *late = options[size_t(option)]) {
        if (m_story)
            addToStory(tr("%1 succeeds late"), late->call, late->attempt, false);
        perform(session, answerStep(find(*late)->second, Reply::Ok));
    }
}

void ExploredRun::perform(Session &session, Step step)
{
    std::tie(step.at, step.round) = session.nextRound();
    m_steps.push_back(step);
    session.perform({std::move(step)});
    m_hasNewEvents = true;
}

} // namespace cue
