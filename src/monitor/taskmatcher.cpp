#include "taskmatcher.h"

#include <cuewatch/wording.h>

#include <algorithm>

namespace cue {
namespace {

using Term = TaskFilter::Term;

bool fitsPattern(const QString &text, QStringView pattern)
{
    const bool isOpenAtStart = pattern.startsWith(u'*');
    pattern = pattern.mid(isOpenAtStart);
    const bool isOpenAtEnd = pattern.endsWith(u'*');
    pattern.chop(isOpenAtEnd);
    if (isOpenAtStart && isOpenAtEnd)
        return text.contains(pattern, Qt::CaseInsensitive);
    if (isOpenAtStart)
        return text.endsWith(pattern, Qt::CaseInsensitive);
    if (isOpenAtEnd)
        return text.startsWith(pattern, Qt::CaseInsensitive);
    return text.compare(pattern, Qt::CaseInsensitive) == 0;
}

bool fits(const QString &text, const Term &term)
{
    return std::any_of(term.values.begin(), term.values.end(),
                       [&](const QString &pattern) { return fitsPattern(text, pattern); });
}

bool anyFits(const QStringList &texts, const Term &term)
{
    return std::any_of(texts.begin(), texts.end(),
                       [&](const QString &text) { return fits(text, term); });
}

bool isInText(const QString &text, const Term &term)
{
    return term.field == Term::Field::Text
           && text.contains(term.values.first(), Qt::CaseInsensitive);
}

bool optionsMeet(const TaskOptions &options, const Term &term)
{
    switch (term.field) {
    case Term::Field::Text:
        return isInText(Wording::title(options), term) || isInText(options.kind, term)
               || isInText(Wording::keys(options), term);
    case Term::Field::Subject:
        return anyFits(options.subjects, term);
    case Term::Field::Key:
        return anyFits(options.keys, term);
    case Term::Field::Kind:
        return !options.kind.isEmpty()
               && (fits(options.kind, term) || fits(Wording::kind(options.kind), term));
    case Term::Field::Group:
        return fits(options.group, term);
    case Term::Field::Queue:
        return fits(options.queue, term);
    case Term::Field::Error:
    case Term::Field::State:
    case Term::Field::Number:
        break;
    }
    return false;
}

} // namespace

template<typename Test>
TaskMatcher::TermBits TaskMatcher::termsThat(Test test) const
{
    TermBits bits = 0;
    for (qsizetype i = 0; i < std::min(m_filter.terms.size(), TaskFilter::maxTerms); ++i)
        bits |= TermBits(test(m_filter.terms[i])) << i;
    return bits;
}

TaskMatcher::TaskMatcher(const TaskFilter &filter, const RunRecord &run)
    : m_filter(filter), m_run(run),
      m_wanted(termsThat([](const Term &term) { return !term.isNegated; })),
      m_readsErrors(termsThat([](const Term &term) {
                        return term.field == Term::Field::Text || term.field == Term::Field::Error;
                    })
                    != 0)
{}

bool TaskMatcher::matches(const RecordedTask &task)
{
    const TaskTraits traits = traitsOf(task);
    if (m_filter.chips && !m_filter.chips.testAnyFlags(traits))
        return false;
    if (m_filter.terms.isEmpty())
        return true;
    const TermBits metByTask = termsThat([&](const Term &term) {
        return term.traits.testAnyFlags(traits) || term.number == task.id.number();
    });
    return (metByTask | termsMetByOptions(task) | termsMetByErrors(task)) == m_wanted;
}

TaskMatcher::TermBits TaskMatcher::termsMetByOptions(const RecordedTask &task)
{
    std::optional<TermBits> &met = m_byOptions[task.optionsIndex];
    if (!met)
        met = termsThat([&](const Term &term) { return optionsMeet(m_run.options(task), term); });
    return *met;
}

TaskMatcher::TermBits TaskMatcher::termsMetByErrors(const RecordedTask &task)
{
    TermBits met = 0;
    if (!m_readsErrors)
        return met;
    if (isFailure(task.lastOutcome) || task.state == TaskState::Failed
        || task.errorIndex != noIndex)
        met = termsMetByError(task.lastOutcome, m_run.error(task));
    if (task.isRetried() || (task.attempts > 0 && task.state == TaskState::Failed)) {
        for (const RecordedAttempt &attempt : m_run.attempts(task))
            met |= attempt.hasFailed() ? termsMetByError(attempt.outcome, attempt.error) : 0;
    }
    return met;
}

TaskMatcher::TermBits TaskMatcher::termsMetByError(Outcome outcome, const QString &error)
{
    std::optional<TermBits> &met = m_byError[{int(outcome), error}];
    if (!met) {
        // The English matches too, since that is what recordings and the command line say.
        const QString shown = Wording::failure(outcome, error);
        met = termsThat([&](const Term &term) {
            return term.field == Term::Field::Error
                       ? anyFits({error, shown}, term)
                       : isInText(error, term) || isInText(shown, term);
        });
    }
    return *met;
}

} // namespace cue
