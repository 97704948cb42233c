#include "valuereader.h"

#include "valuewriter.h"

#include <cuewatch/camerasource.h>

using namespace Qt::StringLiterals;

namespace cue::format {

void failAt(const toml::source_region &where, const QString &message)
{
    throw InputError{{std::max(int(where.begin.line), 1), std::max(int(where.begin.column), 1)},
                     message};
}

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

QString quoted(const QString &text)
{
    constexpr int longest = 60;
    const QString safe = redacted(text);
    return toToml(safe.size() > longest ? safe.first(longest) + u"..."_s : safe);
}

toml::table parseToml(std::string_view text)
{
    try {
        return toml::parse(text);
    } catch (const toml::parse_error &error) {
        failAt(error.source(), toQString(error.description()));
    }
}

// The node as TOML, for messages and for the values of set steps. No key takes a date.
static QString sourceText(const toml::node &node)
{
    QStringList entries;
    if (const toml::array *array = node.as_array()) {
        for (const toml::node &entry : *array)
            entries.append(sourceText(entry));
        return u'[' + entries.join(", "_L1) + u']';
    }
    if (const toml::table *table = node.as_table()) {
        for (const auto &[key, entry] : *table)
            entries.append(keyText(toQString(key.str())) + " = "_L1 + sourceText(entry));
        return inlineTable(entries);
    }
    if (const auto *text = node.as_string())
        return toToml(toQString(text->get()));
    if (const auto *number = node.as_floating_point())
        return toToml(number->get());
    if (const auto *flag = node.as_boolean())
        return toToml(flag->get());
    return node.is_integer() ? toToml(qint64(node.as_integer()->get())) : InputError::tr("a date");
}

void failAsNot(const toml::node &node, const Key &key, const QString &allowed)
{
    const toml::array *array = node.as_array();
    const QString given = node.is_table()            ? InputError::tr("a table")
                          : array && !array->empty() ? InputError::tr("a list")
                          : node.is_string()         ? quoted(toQString(node.as_string()->get()))
                                                     : sourceText(node);
    failAt(node.source(),
           InputError::tr("%1 must be %2, not %3").arg(quoted(nameOf(key)), allowed, given));
}

void failAsUnknown(const toml::key &key, const QString &place, const QStringList &allowed)
{
    const QString name = quoted(toQString(key.str()));
    const QString list = allowed.join(", "_L1);
    failAt(key.source(),
           place.isEmpty()
               ? InputError::tr("unknown key %1; allowed are %2").arg(name, list)
               : InputError::tr("unknown key %1 in %2; allowed are %3").arg(name, place, list));
}

static QString limitText(double limit)
{
    return limit >= maxNumber ? QString::number(std::numeric_limits<qint64>::max())
                              : QString::number(qint64(limit));
}

void readValue(const toml::node &node, const Key &key, bool &value)
{
    if (!node.is_boolean())
        failAsNot(node, key, InputError::tr("true or false"));
    value = node.as_boolean()->get();
}

void readValue(const toml::node &node, const Key &key, qint64 &value)
{
    value = node.is_integer() ? node.as_integer()->get() : 0;
    if (!node.is_integer() || double(value) < key.min || double(value) > key.max) {
        failAsNot(node, key,
                  InputError::tr("a whole number from %1 to %2")
                      .arg(limitText(key.min), limitText(key.max)));
    }
}

void readValue(const toml::node &node, const Key &key, int &value)
{
    Q_ASSERT(key.max <= std::numeric_limits<int>::max());
    qint64 wide = 0;
    readValue(node, key, wide);
    value = int(wide);
}

void readValue(const toml::node &node, const Key &key, Milliseconds &value)
{
    qint64 count = 0;
    readValue(node, key, count);
    value = Milliseconds(count);
}

void readValue(const toml::node &node, const Key &key, double &value)
{
    value = node.value_or(qQNaN());
    if (!node.is_number() || !(value >= key.min && value <= key.max)) {
        failAsNot(
            node, key,
            InputError::tr("a number from %1 to %2").arg(limitText(key.min), limitText(key.max)));
    }
}

void readValue(const toml::node &node, const Key &key, QString &value)
{
    if (!node.is_string())
        failAsNot(node, key, InputError::tr("text in quotes"));
    value = toQString(node.as_string()->get());
}

int readWord(const toml::node &node, const Key &key, const QStringList &words)
{
    const QString given = toQString(node.value_or(std::string_view()));
    for (int i = 0; i < words.size(); ++i) {
        if (!given.isEmpty() && given.compare(words[i], Qt::CaseInsensitive) == 0)
            return i;
    }
    QStringList allowed = words;
    allowed.removeAll(QString());
    failAsNot(node, key, InputError::tr("one of %1").arg(u'"' + allowed.join("\", \""_L1) + u'"'));
}

void readValue(const toml::node &node, const Key &key, Layout &value)
{
    const auto layout = Layout::fromGrid(toQString(node.value_or(std::string_view())));
    if (!layout) {
        failAsNot(node, key,
                  InputError::tr("ROWSxCOLUMNS, from \"1x1\" to \"%1x%1\"").arg(Layout::maxSide));
    }
    value = *layout;
}

void readValue(const toml::node &node, const Key &key, Latency &value)
{
    const toml::table *range = node.as_table();
    if (node.is_number()) {
        readValue(node, key, value.min);
        value.max = value.min;
    } else if (node.is_array() && !node.as_array()->empty()) {
        readValue(node, key, value.perAttempt);
    } else if (range) {
        for (const auto &[name, bound] : *range) {
            if (name != "min" && name != "max")
                failAsUnknown(name, nameOf(key), {u"min"_s, u"max"_s});
            readValue(bound, key, name == "min" ? value.min : value.max);
        }
        if (range->size() != 2 || value.min > value.max) {
            failAt(node.source(), InputError::tr("%1 needs a min, and a max that is no smaller")
                                      .arg(quoted(nameOf(key))));
        }
    } else {
        failAsNot(node, key, InputError::tr("a time, a list of times or { min = A, max = B }"));
    }
}

void readValue(const toml::node &node, const Key &key, WallContents &value)
{
    if (!node.is_table())
        failAsNot(node, key, InputError::tr("a table such as { 1 = \"door\" }"));
    for (const auto &[name, camera] : *node.as_table()) {
        const QString text = toQString(name.str());
        const int window = text.toInt();
        if (window < 1 || text != QString::number(window)) {
            failAt(name.source(),
                   InputError::tr("the keys of \"wall\" are windows, counted from 1, "
                                  "not %1")
                       .arg(quoted(text)));
        }
        readValue(camera, key, value[window]);
    }
}

void readValue(const toml::node &node, const Key &key, AnyValue &value)
{
    if (node.is_date() || node.is_time() || node.is_date_time())
        failAsNot(node, key, InputError::tr("text in quotes"));
    value.text = sourceText(node);
}

void TableReader::check(const toml::table &table, const CameraSettings &keys)
{
    const auto checkText = [&](const char *name, const auto &text, const auto &problemOf) {
        const toml::node *node = table.get(name);
        if (const QString problem = node && text ? problemOf(*text) : QString(); !problem.isEmpty())
            failAt(node->source(), quoted(toQString(name)) + ": "_L1 + problem);
    };
    checkText("url", keys.url, urlProblem);
    checkText("password_env", keys.passwordVariable, passwordVariableProblem);
    checkText("certificate", keys.certificate, certificateProblem);
}

void TableReader::check(const toml::table &table, const BehaviourSettings &keys)
{
    const toml::node *hang = table.get("hang");
    if (hang && table.contains("fail") && keys.fail.value_or(0) + keys.hang.value_or(0) > 1 + 1e-9)
        failAt(hang->source(), InputError::tr("\"fail\" and \"hang\" may add up to 1 at most"));
}

} // namespace cue::format
