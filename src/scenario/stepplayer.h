#pragma once

#include <cuewatch/clock.h>
#include <cuewatch/scenario.h>

#include <queue>

namespace cue {

/// Applies steps, and the copies of repeated ones, at their times and in their order.
class StepPlayer
{
public:
    /// Gets a step's index, and the number of the copy, counted from 1. A step that has more to do
    /// returns false, and is applied again before any other.
    using Apply = std::function<bool(int step, int copy)>;

    StepPlayer(Clock &clock, const std::vector<Step> &script, Apply apply);

    /// The script's steps, and then those that were added.
    const Step &step(int index) const;
    int stepCount() const { return int(m_script.size() + m_added.size()); }
    /// The steps of each call of add(). They never change, so any thread may read them.
    using Rounds = QList<std::shared_ptr<const std::vector<Step>>>;
    const Rounds &addedRounds() const { return m_rounds; }
    qint64 addedCopies() const { return m_addedCopies; }
    bool hasStepsLeft() const { return !m_cues.empty(); }

    void start();
    /// Adds steps for the present time, in a round of their own after all that there has been.
    void add(std::vector<Step> steps);
    /// The time and round that add() would give.
    std::pair<Milliseconds, int> nextRound() const;

private:
    struct Cue
    {
        Milliseconds at;
        int round;
        int step;
        int copy;

        bool isWith(const Cue &other) const { return at == other.at && round == other.round; }
        bool operator==(const Cue &) const = default;
        bool operator>(const Cue &other) const
        {
            return std::tie(at, round, step) > std::tie(other.at, other.round, other.step);
        }
    };

    Cue firstCueOf(int index) const { return {step(index).at, step(index).round, index, 1}; }
    bool followsOn(int index) const;
    void arm();
    void play();

    Clock &m_clock;
    const std::vector<Step> &m_script;
    Rounds m_rounds;
    std::vector<const Step *> m_added;
    qint64 m_addedCopies = 0;
    Apply m_apply;
    std::priority_queue<Cue, std::vector<Cue>, std::greater<>> m_cues;
    Cue m_last{Milliseconds(-1), 0, 0, 0};
    Alarm m_commandAlarm;
    Alarm m_settledAlarm;
};

} // namespace cue
