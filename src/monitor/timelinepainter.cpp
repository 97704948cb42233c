#include "timelinepainter.h"

#include "plaintext.h"
#include "symbols.h"

#include <QPainter>

namespace cue {
namespace {

constexpr int markSize = 9;

class LifePainter
{
public:
    LifePainter(QPainter *painter, const QRect &area, const TimeAxis &axis, Time now)
        : m_painter(painter), m_area(area), m_axis(axis), m_now(now),
          m_middle(area.top() + area.height() / 2)
    {}

    void paint(const RecordedTask &task, const std::vector<RecordedAttempt> &attempts)
    {
        Time waitingSince = task.submittedAt;
        for (const RecordedAttempt &attempt : attempts) {
            paintWait(waitingSince, attempt.startedAt);
            waitingSince = attempt.endedAt;
        }
        paintWait(waitingSince, task.endedAt);
        if (task.state == TaskState::Retrying && task.retryAt > m_now && task.retryAt != notYet) {
            paintDots(xOf(m_now), qRound(m_axis.xOf(task.retryAt, m_area)), Symbol::Retrying);
        }
        // Failures are painted last, so that nothing in the same pixel hides them.
        paintAttempts(attempts, false);
        paintAttempts(attempts, true);
        for (const RecordedAttempt &attempt : attempts) {
            if (attempt.late && attempt.endedAt != notYet) {
                paintDots(std::max(xOf(attempt.endedAt), xOf(task.endedAt)), xOf(attempt.late->at),
                          Symbol::Late);
                paintMark(Symbol::Late, xOf(attempt.late->at), m_middle);
            }
        }
        if (task.state == TaskState::Cancelled || task.state == TaskState::Dropped
            || (hasEnded(task.state) && attempts.empty()))
            paintMark(symbolOf(task.state), xOf(task.endedAt) + markSize / 2 + 1, m_middle);
        else if (attempts.empty() && xOf(task.submittedAt) + 2 > xOf(m_now))
            paintWaitBar(xOf(task.submittedAt), 3);
    }

private:
    int xOf(Time time) const { return qRound(m_axis.xOf(time == notYet ? m_now : time, m_area)); }

    void paintWait(Time from, Time to)
    {
        if (const int width = xOf(to) - xOf(from); width > 1)
            paintWaitBar(xOf(from), width);
    }

    void paintWaitBar(int x, int width)
    {
        const QColor colour = colourOf(Symbol::Queued);
        m_painter->fillRect(x, m_middle - 3, width, 1, colour);
        m_painter->fillRect(x, m_middle + 2, width, 1, colour);
        m_painter->fillRect(x, m_middle - 3, 1, 6, colour);
        m_painter->fillRect(x + width - 1, m_middle - 3, 1, 6, colour);
    }

    void paintDots(int from, int to, Symbol symbol)
    {
        for (int x = from + 2; x < to; x += 4)
            m_painter->fillRect(x, m_middle - 1, 2, 2, colourOf(symbol));
    }

    void paintMark(Symbol symbol, int x, int y)
    {
        paintSymbol(m_painter, symbol, QPointF(x, y), markSize);
    }

    void paintAttempts(const std::vector<RecordedAttempt> &attempts, bool failures)
    {
        int paintedTo = std::numeric_limits<int>::min();
        int markedAt = paintedTo;
        for (const RecordedAttempt &attempt : attempts) {
            if (attempt.hasFailed() != failures)
                continue;
            const int left = xOf(attempt.startedAt);
            // The last pixel stays clear, to separate it from an attempt that follows at once.
            const int right = std::max(left + 2, xOf(attempt.endedAt) - 1);
            if (right <= paintedTo)
                continue;
            paintedTo = right;
            const Symbol symbol =
                attempt.endedAt == notYet ? Symbol::Running : symbolOf(attempt.outcome);
            // A failure is a lower bar under its symbol, so that it differs in shape too.
            if (failures)
                m_painter->fillRect(left, m_middle, right - left, 6, colourOf(symbol));
            else
                m_painter->fillRect(left, m_middle - 5, right - left, 11, colourOf(symbol));
            if (failures && right >= markedAt + markSize) {
                markedAt = right;
                paintMark(symbol, std::max(right - markSize / 2, (left + right) / 2), m_middle - 5);
            }
        }
    }

    QPainter *m_painter;
    QRect m_area;
    TimeAxis m_axis;
    Time m_now;
    int m_middle;
};

} // namespace

void paintTimeline(QPainter *painter, const QRect &area, const TimeAxis &axis, const RunRecord &run,
                   const RecordedTask &task, Time now)
{
    LifePainter(painter, area, axis, std::max(now, task.changedAt)).paint(task, run.attempts(task));
}

} // namespace cue
