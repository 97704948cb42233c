#include "detailsmodel.h"

#include "plaintext.h"
#include "timeaxis.h"

#include <cuewatch/errortext.h>
#include <cuewatch/wording.h>

namespace cue {

QList<DetailsModel::Entry> DetailsModel::entriesOf(const RunRecord &run, const RecordedTask &task,
                                                   const QString &keysTitle)
{
    // Entries are sorted by the number of their attempt. Warnings come first, and notes that
    // belong to no attempt come last.
    std::vector<std::pair<qint64, Entry>> sorted;
    const auto addAnswer = [&](int attempt, const QString &what, Time at, Outcome outcome,
                               const QString &error) {
        sorted.emplace_back(attempt,
                            Entry{what, at, notYet, symbolOf(outcome), Wording::outcome(outcome),
                                  translatedError(error), true});
    };
    qint64 expected = 1;
    for (const RecordedAttempt &attempt : run.attempts(task)) {
        if (attempt.number > expected) {
            const QString gap = tr("Attempts %1 to %2 are not in the history.")
                                    .arg(expected)
                                    .arg(attempt.number - 1);
            sorted.emplace_back(expected, Entry{.text = gap, .isNote = true});
        }
        expected = qint64(attempt.number) + 1;
        Entry entry{tr("Attempt %1").arg(attempt.number),
                    attempt.startedAt,
                    notYet,
                    Symbol::Running,
                    Wording::state(TaskState::Running),
                    translatedError(attempt.error)};
        if (attempt.endedAt != notYet) {
            entry.took = attempt.endedAt - attempt.startedAt;
            entry.symbol = symbolOf(attempt.outcome);
            entry.result = Wording::outcome(attempt.outcome);
        }
        sorted.emplace_back(attempt.number, entry);
        if (const auto &late = attempt.late) {
            addAnswer(attempt.number, tr("Late answer"), late->at, late->outcome, late->error);
            sorted.back().second.took = late->at - attempt.startedAt;
        }
    }
    for (const PartAnswered &part : run.parts(task)) {
        const QString what = (part.late ? tr("%1 %2, late") : tr("%1 %2")).arg(keysTitle, part.key);
        addAnswer(part.attempt, what, part.at, part.outcome, part.error);
    }
    for (const TaskNoted &note : run.notes(task)) {
        const bool warns = note.kind == TaskNoted::Kind::Warning;
        const qint64 last = std::numeric_limits<qint64>::max();
        sorted.emplace_back(warns              ? -last
                            : note.attempt > 0 ? note.attempt
                                               : last,
                            Entry{.what = note.title,
                                  .at = note.at,
                                  .symbol = warns ? std::optional(Symbol::Warning) : std::nullopt,
                                  .text = note.text,
                                  .isIndented = !warns && note.attempt > 0,
                                  .isNote = true});
    }
    std::stable_sort(sorted.begin(), sorted.end(), [](const auto &a, const auto &b) {
        return std::tie(a.first, a.second.at) < std::tie(b.first, b.second.at);
    });
    QList<Entry> entries;
    for (auto &[attempt, entry] : sorted)
        entries.append(std::move(entry));
    return entries;
}

bool DetailsModel::showTask(const RunRecord &run, const RecordedTask *task,
                            const QString &keysTitle)
{
    const QList<Entry> entries = task ? entriesOf(run, *task, keysTitle) : QList<Entry>();
    if (entries == m_entries)
        return false;
    replace(entries.size(), [&] { m_entries = entries; });
    return true;
}

int DetailsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant DetailsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::ToolTipRole && (index.column() == What || index.column() == Text))
        return plainToolTip(data(index, Qt::DisplayRole).toString());
    if (role != Qt::DisplayRole)
        return {};
    const Entry &shown = entry(index.row());
    switch (index.column()) {
    case What:
        return shown.what;
    case At:
        return shown.at == notYet ? QString() : shortTime(shown.at, m_startedAt);
    case Took:
        return shown.took == notYet ? QString() : Wording::duration(shown.took);
    case Result:
        return shown.result;
    default:
        return shown.text;
    }
}

QVariant DetailsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter
                | (section == At || section == Took ? Qt::AlignRight : Qt::AlignLeft))
            .toInt();
    if (role == Qt::DisplayRole)
        return QStringList{tr("What"), tr("At"), tr("Took"), tr("Outcome"), tr("Error")}.value(
            section);
    return {};
}

} // namespace cue
