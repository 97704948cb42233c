#include "ruling.h"

#include "disposal.h"

#include <cuewatch/background.h>

namespace cue {

static std::shared_ptr<const Judge> concluded(Judge judge)
{
    judge.conclude();
    return std::make_shared<const Judge>(std::move(judge));
}

void Ruling::reach(const Judge &judge)
{
    constexpr qint64 mostAtOnce = 10'000;
    withdraw();
    if (judge.costOfConcluding() <= mostAtOnce) {
        m_judge = concluded(judge);
    } else {
        m_next = judge;
        work();
    }
}

void Ruling::withdraw()
{
    if (m_judge)
        dispose(std::exchange(m_judge, nullptr));
    m_next.reset();
    m_isWorkWanted = false;
}

void Ruling::work()
{
    if (m_isWorking || !m_next)
        return;
    m_isWorking = m_isWorkWanted = true;
    const auto future = inBackground([judge = *std::exchange(m_next, std::nullopt)](
                                         const ProgressReport &) { return concluded(judge); });
    whenDone(future, this, [this](const std::shared_ptr<const Judge> &judge) {
        m_isWorking = false;
        if (!m_isWorkWanted) {
            dispose(judge);
            return work();
        }
        m_judge = judge;
        Q_EMIT reachedLater();
    });
}

} // namespace cue
