#include "stepplayer.h"

namespace cue {

StepPlayer::StepPlayer(Clock &clock, const std::vector<Step> &script, Apply apply)
    : m_clock(clock), m_script(script), m_apply(std::move(apply)),
      m_commandAlarm(&clock, Phase::Command, [this] { play(); }),
      m_settledAlarm(&clock, Phase::Settled, [this] { play(); })
{}

const Step &StepPlayer::step(int index) const
{
    const auto position = size_t(index);
    return position < m_script.size() ? m_script[position] : *m_added[position - m_script.size()];
}

bool StepPlayer::followsOn(int index) const
{
    return index > 0 && index < std::ssize(m_script) && firstCueOf(index) > firstCueOf(index - 1);
}

// A script is mostly in order, so each step is cued only when the one before it has come.
void StepPlayer::start()
{
    for (int index = 0; index < std::ssize(m_script); ++index) {
        if (!followsOn(index))
            m_cues.push(firstCueOf(index));
    }
    arm();
}

std::pair<Milliseconds, int> StepPlayer::nextRound() const
{
    const auto now = std::chrono::duration_cast<Milliseconds>(m_clock.now());
    int round = m_last.at == now ? m_last.round : 0;
    if (!m_added.empty() && m_added.back()->at == now)
        round = std::max(round, m_added.back()->round);
    return {now, round + 1};
}

void StepPlayer::add(std::vector<Step> steps)
{
    const auto [at, round] = nextRound();
    const auto kept = std::make_shared<std::vector<Step>>(std::move(steps));
    m_rounds.append(kept);
    for (Step &added : *kept) {
        added.at = at;
        added.round = round;
        m_cues.push({at, round, stepCount(), 1});
        m_added.push_back(&added);
        m_addedCopies += added.copies();
    }
    arm();
}

void StepPlayer::arm()
{
    m_commandAlarm.stop();
    m_settledAlarm.stop();
    if (m_cues.empty())
        return;
    const Cue &next = m_cues.top();
    (next.round == 0 || next.isWith(m_last) ? m_commandAlarm : m_settledAlarm).start(next.at);
}

void StepPlayer::play()
{
    // A long round comes in slices, between which a window can be drawn but no task starts.
    constexpr int slice = 1000;
    const Cue first = m_cues.top();
    for (int i = 0; i < slice && !m_cues.empty() && m_cues.top().isWith(first); ++i) {
        const Cue cue = m_cues.top();
        m_cues.pop();
        if (std::exchange(m_last, cue) != cue && cue.copy == 1 && followsOn(cue.step + 1))
            m_cues.push(firstCueOf(cue.step + 1));
        if (const Step &due = step(cue.step); cue.copy < due.copies())
            m_cues.push({cue.at + due.every, cue.round, cue.step, cue.copy + 1});
        if (!m_apply(cue.step, cue.copy)) {
            m_cues.push(cue);
            break;
        }
    }
    arm();
}

} // namespace cue
