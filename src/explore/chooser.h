#pragma once

#include <cuewatch/behaviour.h>
#include <cuewatch/search.h>

#include <QString>

#include <optional>
#include <vector>

namespace cue {

/// A choice at which a run does not take the first option.
struct Deviation
{
    int position = 0; ///< Counts the run's choices from 0.
    int option = 0;

    bool operator==(const Deviation &) const = default;
};

/// Names one run. Its deviations are in order of position.
using Plan = std::vector<Deviation>;

/// "3.1-7.2", or "0" for the run without deviations.
QString planToText(const Plan &plan);
std::optional<Plan> planFromText(QStringView text);

/// Makes the choices of one run, and remembers what there was to choose.
class Chooser
{
public:
    struct Choice
    {
        int free = 1;            ///< How many options are not faults. They come first.
        int faulty = 0;          ///< How many options are faults.
        quint64 fingerprint = 0; ///< Of the run up to here.
    };

    /// Follows \a plan. Where the plan names an option that does not exist, it takes the first.
    explicit Chooser(Plan plan = {}) : m_wanted(std::move(plan)) {}
    /// Chooses at random, with at most \a faults. It takes each with the chance \a faultChance.
    Chooser(Random random, int faults, double faultChance);

    /// Returns the number of an option. There must be a free one.
    int choose(int free, int faulty);
    /// Adds something that the run has done to its fingerprint.
    void note(quint64 value) { m_fingerprint = Random(m_fingerprint ^ value).next(); }

    const std::vector<Choice> &choices() const { return m_choices; }
    /// The deviations that were made.
    const Plan &plan() const { return m_made; }
    int faults() const { return m_faults; }
    /// Equal for two runs that did the same.
    quint64 fingerprint() const { return m_fingerprint; }

    /// No other run is tried after this one if it fails.
    bool isLastIfFailing = true;
    /// The run sets this if it has left out some of its choices.
    bool hasSkippedTicks = false;
    /// The run sets this if later runs could not be judged.
    bool forbidsShrinking = false;

private:
    int draw(Random &random, int free, int faulty) const;

    Plan m_wanted;
    size_t m_nextWanted = 0;
    std::optional<Random> m_random;
    int m_maxFaults = 0;
    double m_faultChance = 0;
    double m_burstChance = 0;
    double m_deviationChance = 0;
    std::vector<Choice> m_choices;
    Plan m_made;
    int m_faults = 0;
    int m_lastFault = 0; ///< Its position.
    quint64 m_fingerprint = 0;
};

/// Chooses how a call goes: Ok, Fail, or Hang for one that may still answer late.
Reply chooseReply(Chooser &chooser, FaultKinds kinds);

} // namespace cue
