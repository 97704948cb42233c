#include "timeaxis.h"

#include <cuewatch/wording.h>

namespace cue {
namespace {

using namespace std::chrono_literals;

constexpr double shortestSpan = 100;
constexpr double longestSpan = 0x1p54;

/// The shortest step of at least \a least that reads well on a clock.
Time roundStep(Time least)
{
    for (Time power = 1us; power < 10s; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (power * factor >= least)
                return power * factor;
        }
    }
    const std::initializer_list<Time> steps{10s,   15s,   30s,   1min, 2min, 5min,
                                            10min, 15min, 30min, 1h,   2h};
    for (const Time step : steps) {
        if (step >= least)
            return step;
    }
    Time step = 6h;
    while (step < least)
        step *= 2;
    return step;
}

int decimalsFor(Time step)
{
    int decimals = 0;
    for (Time unit = 1s; unit > step; unit /= 10)
        ++decimals;
    return decimals;
}

TimeAxis axisWithin(double from, double span)
{
    return {Time(qint64(std::clamp(from, 0.0, longestSpan))), Time(qint64(span))};
}

} // namespace

QString shortTime(Time at, const std::optional<QDateTime> &startedAt, int decimals)
{
    if (!startedAt)
        return Wording::moment(at, decimals);
    const QString text = startedAt->addMSecs(at / 1ms).toLocalTime().toString(u"HH:mm:ss.zzz")
                         + QString::number(at % 1ms / 1us).rightJustified(3, u'0');
    return text.left(decimals > 0 ? 9 + decimals : 8);
}

TimeAxis TimeAxis::around(Time first, Time last)
{
    const Time length = last > first ? last - first : 500ms;
    const Time step = roundStep(std::max<Time>(length / 8, 20us));
    const Time from = first / step * step;
    return {from, ((first + length) / step + 1) * step - from};
}

double TimeAxis::xOf(Time time, const QRect &area) const
{
    const double share = (double(time.count()) - double(from.count())) / double(span.count());
    return area.left() + std::clamp(share, -0.5, 1.5) * area.width();
}

TimeAxis TimeAxis::zoomed(double factor, double anchor) const
{
    const auto old = double(span.count());
    const double wanted = std::clamp(old * factor, shortestSpan, longestSpan);
    return axisWithin(double(from.count()) + (old - wanted) * anchor, wanted);
}

TimeAxis TimeAxis::panned(double share) const
{
    return axisWithin(double(from.count()) + share * double(span.count()), double(span.count()));
}

std::vector<TimeAxis::Tick> TimeAxis::ticks(const QRect &area, int digitWidth,
                                            const std::optional<QDateTime> &startedAt) const
{
    const auto stepFor = [&](qsizetype digits) {
        return roundStep(span
                         / std::max<qint64>(1, area.width() / ((digits + 1) * digitWidth + 1)));
    };
    // Even a narrow axis has a tick.
    const Time step = std::min(roundStep(span / 3),
                               stepFor(std::max<qsizetype>(
                                   4, shortTime(to(), startedAt, decimalsFor(stepFor(6))).size())));
    std::vector<Tick> ticks;
    const Time zero =
        1ms * (startedAt ? startedAt->toLocalTime().time().msecsSinceStartOfDay() : 0);
    for (Time time = (zero + from + step - 1us) / step * step - zero; time <= to(); time += step) {
        const bool showsDate = startedAt && (zero + time) % 24h == 0us;
        ticks.push_back({qRound(xOf(time, area)),
                         showsDate
                             ? startedAt->addMSecs(time / 1ms).toLocalTime().toString(u"MM-dd")
                             : shortTime(time, startedAt, decimalsFor(step))});
    }
    return ticks;
}

} // namespace cue
