#pragma once

#include <cuewatch/clock.h>
#include <cuewatch/scenario.h>

#include <deque>
#include <queue>

namespace cue {

/// Applies steps, and the copies of repeated ones, at their times and in their order.
class StepPlayer
{
public:
    /// Gets a step's index, and the number of the copy, counted from 1. It returns false if it has
    /// done only a slice of the step, and is then called again for the same step.
    using Apply = std::function<bool(int step, int copy)>;

    /// \a clock and \a script must outlive the player.
    StepPlayer(Clock &clock, const std::vector<Step> &script, Apply apply);

    /// The script's steps, and then those that were added.
    const Step &step(int index) const;
    int stepCount() const { return int(m_script.size() + m_added.size()); }
    const std::deque<Step> &added() const { return m_added; }
    bool hasStepsLeft() const { return !m_due.empty(); }
    /// The time of the step that was applied last, or a negative one.
    Milliseconds lastTime() const { return m_last.at; }

    void start();
    /// Adds steps for the present time, in a new round that follows all earlier ones.
    void add(std::vector<Step> steps);
    /// The time and round that add() would give.
    std::pair<Milliseconds, int> nextRound() const;

private:
    /// The next copy of a step that is still to be applied.
    struct DueStep
    {
        Milliseconds at;
        int round;
        int step;
        int copy;

        bool isInRoundOf(const DueStep &other) const
        {
            return at == other.at && round == other.round;
        }
        bool operator>(const DueStep &other) const
        {
            return std::tie(at, round, step) > std::tie(other.at, other.round, other.step);
        }
    };

    void schedule(int index);
    void arm();
    void play();

    Clock &m_clock;
    const std::vector<Step> &m_script;
    std::deque<Step> m_added; ///< A step stays in place while its handlers add others.
    Apply m_apply;
    std::priority_queue<DueStep, std::vector<DueStep>, std::greater<>> m_due;
    DueStep m_last{Milliseconds(-1), 0, 0, 0};
    Alarm m_commandAlarm;
    Alarm m_settledAlarm;
};

} // namespace cue
