#include "chooser.h"

#include <QStringList>

namespace cue {

QString planToText(const Plan &plan)
{
    QStringList parts;
    for (const Deviation &deviation : plan)
        parts.append(QStringLiteral("%1.%2").arg(deviation.position).arg(deviation.option));
    return parts.isEmpty() ? QStringLiteral("0") : parts.join(u'-');
}

std::optional<Plan> planFromText(QStringView text)
{
    Plan plan;
    for (const QStringView part : text.split(u'-')) {
        if (const auto numbers = part.split(u'.'); numbers.size() == 2)
            plan.push_back({numbers[0].toInt(), numbers[1].toInt()});
    }
    return planToText(plan) == text ? std::optional(plan) : std::nullopt;
}

Chooser::Chooser(Random random, int faults, double faultChance)
    : m_maxFaults(faults), m_faultChance(faultChance), m_burstChance(random.unit() / 2),
      m_deviationChance(random.unit())
{
    m_random = random;
}

int Chooser::draw(Random &random, int free, int faulty) const
{
    // Faults that come close together are those that use up retries.
    constexpr int burstLength = 4;
    const bool isInBurst = m_faults > 0 && std::ssize(m_choices) - m_lastFault <= burstLength;
    const double chance = isInBurst ? std::max(m_faultChance, m_burstChance) : m_faultChance;
    if (faulty > 0 && m_faults < m_maxFaults && random.unit() < chance)
        return free + int(random.between(0, faulty - 1));
    return free > 1 && random.unit() < m_deviationChance ? int(random.between(1, free - 1)) : 0;
}

int Chooser::choose(int free, int faulty)
{
    Q_ASSERT(free > 0);
    if (free + faulty == 1)
        return 0;
    const int position = int(m_choices.size());
    note(quint64(free) << 32 | quint64(faulty));
    m_choices.push_back({free, faulty, m_fingerprint});

    int option = m_random ? draw(*m_random, free, faulty) : 0;
    while (m_nextWanted < m_wanted.size() && m_wanted[m_nextWanted].position <= position) {
        const Deviation &wanted = m_wanted[m_nextWanted++];
        if (wanted.position == position && wanted.option < free + faulty)
            option = wanted.option;
    }
    if (option > 0)
        m_made.push_back({position, option});
    if (option >= free) {
        ++m_faults;
        m_lastFault = position;
    }
    return option;
}

// A call that hangs and one that is late are alike until the late one answers.
Reply chooseReply(Chooser &chooser, FaultKinds kinds)
{
    const bool mayFail = kinds.testFlag(FaultKind::Fail);
    const bool mayWait = kinds.testAnyFlags(FaultKind::Hang | FaultKind::Late);
    const int option = chooser.choose(1, int(mayFail) + int(mayWait));
    if (option == 0)
        return Reply::Ok;
    return option == 1 && mayFail ? Reply::Fail : Reply::Hang;
}

} // namespace cue
