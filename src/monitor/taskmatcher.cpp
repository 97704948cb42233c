#include "taskmatcher.h"

#include <cuewatch/errortext.h>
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

bool anyFits(const QStringList &texts, const Term &term)
{
    return std::any_of(texts.begin(), texts.end(), [&](const QString &text) {
        return std::any_of(term.values.begin(), term.values.end(),
                           [&](const QString &pattern) { return fitsPattern(text, pattern); });
    });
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
        return isInText(Wording::title(options), term) || isInText(Wording::keys(options), term);
    case Term::Field::Subject:
        return anyFits(options.subjects, term);
    case Term::Field::Key:
        return anyFits(options.keys, term);
    case Term::Field::Kind:
        return anyFits({options.kind}, term);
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

TaskMatcher::TaskMatcher(const TaskFilter &filter, const RunRecord &run, size_t taskCount)
    : m_filter(filter), m_run(run),
      m_byOptions(filter.terms.isEmpty() ? 0 : std::min<size_t>(taskCount, run.optionsCount())),
      m_byError(filter.terms.isEmpty() ? 0 : std::min<size_t>(taskCount, run.textCount())),
      m_wanted(termsThat([](const Term &term) { return !term.isNegated; })),
      m_hasNumbers(termsThat([](const Term &term) { return term.number > 0; }) != 0)
{}

bool TaskMatcher::meetsTerms(const RecordedTask &task, TaskTraits traits)
{
    TermBits met = m_byTraits.get(traits.toInt(), [&] {
        return termsThat([&](const Term &term) { return term.traits.testAnyFlags(traits); });
    });
    met |= m_byOptions.get(task.optionsIndex, [&] {
        return termsThat([&](const Term &term) { return optionsMeet(m_run.options(task), term); });
    });
    met |= m_byError.get(task.errorIndex, [&] {
        // The English matches too, since that is what reports and recordings say.
        const QString error = m_run.error(task);
        const QString shown = translatedError(error);
        return termsThat([&](const Term &term) {
            return isInText(error, term) || (shown != error && isInText(shown, term));
        });
    });
    if (m_hasNumbers)
        met |= termsThat([&](const Term &term) { return term.number == task.id.number(); });
    return met == m_wanted;
}

} // namespace cue
