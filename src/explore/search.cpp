#include <cuewatch/search.h>

#include <QLocale>
#include <QStringList>

namespace cue {

static QString runsText(qint64 runs)
{
    return runs == 1 ? SearchResult::tr("1 run")
                     : SearchResult::tr("%1 runs").arg(QLocale(QLocale::English).toString(runs));
}

static QString faultsText(int faults)
{
    if (faults == 0)
        return SearchResult::tr("no fault");
    return faults == 1 ? SearchResult::tr("1 fault") : SearchResult::tr("%1 faults").arg(faults);
}

QString SearchResult::summary() const
{
    if (!error.isEmpty())
        return error;
    QStringList sentences;
    if (faults)
        sentences.append(tr("A run with %1 fails.").arg(faultsText(*faults)));
    if (completeFaults > 0) {
        sentences.append(tr("All %1 with up to %2 passed.")
                             .arg(runsText(completeRuns), faultsText(completeFaults)));
    } else if (completeFaults == 0) {
        sentences.append(completeRuns == 1
                             ? tr("The one run with no fault passed.")
                             : tr("All %1 with no fault passed.").arg(runsText(completeRuns)));
    }
    if (limit != Limit::None) {
        const QString stop =
            limit == Limit::Time   ? tr("The time limit stopped the search after %1 with %2.")
            : limit == Limit::Runs ? tr("The limit of runs stopped the search after %1 with %2.")
                                   : tr("The search was cancelled after %1 with %2.");
        sentences.append(stop.arg(runsText(furtherRuns), faultsText(completeFaults + 1)));
    }
    if (randomRuns > 0) {
        sentences.append(
            (faults ? tr("The failure was found in %1 at random.") : tr("%1 at random passed too."))
                .arg(runsText(randomRuns)));
    }
    if (faults && !isSmallest())
        sentences.append(tr("A run with fewer faults may fail too."));
    if (hasSkippedTicks)
        sentences.append(tr("Where only timers fired for long, not every moment was tried."));
    return sentences.join(u' ');
}

} // namespace cue
