#include "taskfilter.h"

#include <cuewatch/wording.h>

namespace cue {
namespace {

using namespace Qt::StringLiterals;
using Field = TaskFilter::Term::Field;

/// A word of the filter without its quotes. A sign inside quotes is ordinary text.
struct FilterWord
{
    QString text;
    qsizetype firstQuote = std::numeric_limits<qsizetype>::max();
};

QList<FilterWord> splitFilter(const QString &text)
{
    QList<FilterWord> words(1);
    bool isInQuotes = false;
    for (const QChar c : text) {
        if (c == u'"' || c == u'“' || c == u'”') {
            isInQuotes = !isInQuotes;
            words.last().firstQuote = std::min(words.last().firstQuote, words.last().text.size());
        } else if (c.isSpace() && !isInQuotes) {
            words.emplace_back();
        } else {
            // A Chinese input method types the full-width signs.
            words.last().text += isInQuotes ? c : c == u'：' ? u':' : c == u'，' ? u',' : c;
        }
    }
    return words;
}

Field fieldNamed(const QString &name)
{
    static const QHash<QString, Field> fields{
        {u"state"_s, Field::State}, {u"camera"_s, Field::Subject}, {u"subject"_s, Field::Subject},
        {u"window"_s, Field::Key},  {u"key"_s, Field::Key},        {u"kind"_s, Field::Kind},
        {u"queue"_s, Field::Queue}, {u"group"_s, Field::Group},    {u"error"_s, Field::Error}};
    return fields.value(name.toLower(), Field::Text);
}

using TraitNames = QList<std::pair<QString, TaskTraits>>;

TraitNames stateNames()
{
    TraitNames names;
    for (int i = 0; i <= int(TaskState::Dropped); ++i) {
        names.emplace_back(word(TaskState(i)), TaskTrait(1 << i));
        names.emplace_back(Wording::state(TaskState(i)), TaskTrait(1 << i));
    }
    return names;
}

TaskTraits traitsStartingWith(const QString &start)
{
    const TraitNames others{
        {u"retried"_s, TaskTrait::Retried},
        {u"warned"_s, TaskTrait::Warned},
        {u"warnings"_s, TaskTrait::Warned},
        {u"late"_s, TaskTrait::Late},
        {u"canceled"_s, TaskTrait::Cancelled},
        {u"unfinished"_s, TaskTrait::Queued | TaskTrait::Running | TaskTrait::Retrying}};
    TaskTraits traits;
    for (const auto &[name, named] : stateNames() + others) {
        if (name.startsWith(start, Qt::CaseInsensitive))
            traits |= named;
    }
    return traits;
}

// Gives a term the traits that its values name. Returns what is wrong, or an empty string.
QString readStates(TaskFilter::Term &term)
{
    const auto known = u"queued, running, retrying, succeeded, failed, cancelled, dropped, "
                       u"unfinished, retried, warned, late"_s;
    QString error;
    for (const QString &value : std::as_const(term.values)) {
        const TaskTraits traits = traitsStartingWith(value);
        term.traits |= traits;
        if (!traits) {
            error = TaskFilter::tr("There is no state \"%1\". Use one of: %2.")
                        .arg(value.left(40), known);
        }
    }
    return error;
}

TaskFilter::Term termOf(const FilterWord &word)
{
    TaskFilter::Term term;
    term.isNegated = word.text.startsWith(u'-') && word.firstQuote > 0;
    const QString text = word.text.mid(term.isNegated);
    const qsizetype unquoted = word.firstQuote - term.isNegated;
    const qsizetype colon = text.indexOf(u':');
    if (colon > 0 && colon < unquoted)
        term.field = fieldNamed(text.left(colon));

    if (term.field != Field::Text) {
        const QString value = text.mid(colon + 1);
        term.values =
            unquoted < text.size() ? QStringList(value) : value.split(u',', Qt::SkipEmptyParts);
    } else if (!text.isEmpty()) {
        term.values = {text};
        term.number = text.startsWith(u'#') && unquoted > 0 ? text.mid(1).toLongLong() : 0;
        term.field = term.number > 0 ? Field::Number : Field::Text;
    }
    if (term.field == Field::Text && !text.isEmpty()) {
        for (const auto &[name, named] : stateNames()) {
            if (name.startsWith(text, Qt::CaseInsensitive))
                term.traits |= named;
        }
    }
    return term;
}

} // namespace

TaskFilter TaskFilter::parse(const QString &text)
{
    TaskFilter filter;
    for (const FilterWord &word : splitFilter(text)) {
        Term term = termOf(word);
        if (term.values.isEmpty())
            continue;
        if (filter.terms.size() == maxTerms) {
            filter.error = tr("Only the first %1 terms of the filter count.").arg(maxTerms);
            break;
        }
        if (term.field == Field::State) {
            if (const QString error = readStates(term); !error.isEmpty())
                filter.error = error;
        }
        filter.terms.append(std::move(term));
    }
    return filter;
}

} // namespace cue
