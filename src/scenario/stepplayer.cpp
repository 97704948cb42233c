#include "stepplayer.h"

namespace cue {

StepPlayer::StepPlayer(Clock &clock, const std::vector<Step> &script, Apply apply)
    : m_clock(clock), m_script(script), m_apply(std::move(apply)),
      m_commandAlarm(&clock, Phase::Command, [this] { play(); }),
      m_settledAlarm(&clock, Phase::Settled, [this] { play(); })
{}

const Step &StepPlayer::step(int index) const
{
    Q_ASSERT(index >= 0 && index < stepCount());
    const auto position = size_t(index);
    return position < m_script.size() ? m_script[position] : m_added[position - m_script.size()];
}

void StepPlayer::schedule(int index)
{
    m_due.push({step(index).at, step(index).round, index, 1});
}

void StepPlayer::start()
{
    for (int index = 0; index < std::ssize(m_script); ++index)
        schedule(index);
    arm();
}

std::pair<Milliseconds, int> StepPlayer::nextRound() const
{
    const auto now = std::chrono::duration_cast<Milliseconds>(m_clock.now());
    int round = m_last.at == now ? m_last.round : 0;
    if (!m_added.empty() && m_added.back().at == now)
        round = std::max(round, m_added.back().round);
    return {now, round + 1};
}

void StepPlayer::add(std::vector<Step> steps)
{
    const auto [at, round] = nextRound();
    for (Step &added : steps) {
        added.at = at;
        added.round = round;
        m_added.push_back(std::move(added));
        schedule(stepCount() - 1);
    }
    arm();
}

void StepPlayer::arm()
{
    m_commandAlarm.stop();
    m_settledAlarm.stop();
    if (m_due.empty())
        return;
    const DueStep &next = m_due.top();
    (next.round == 0 || next.isInRoundOf(m_last) ? m_commandAlarm : m_settledAlarm).start(next.at);
}

void StepPlayer::play()
{
    // A long round is applied in slices. The window can repaint between them, but no task starts.
    constexpr int slice = 1000;
    Q_ASSERT(!m_due.empty());
    const DueStep first = m_due.top();
    for (int i = 0; i < slice && !m_due.empty() && m_due.top().isInRoundOf(first); ++i) {
        const DueStep due = m_due.top();
        m_due.pop();
        m_last = due;
        if (const Submission &task = step(due.step).submission(); due.copy < task.copies())
            m_due.push({due.at + task.every, due.round, due.step, due.copy + 1});
        if (!m_apply(due.step, due.copy)) {
            m_due.push(due);
            break;
        }
    }
    arm();
}

} // namespace cue
