#include "valuewriter.h"

#include <QLocale>

#include <toml++/toml.h>

#include <sstream>

using namespace Qt::StringLiterals;

namespace cue::format {

QString toToml(bool value)
{
    return value ? u"true"_s : u"false"_s;
}

QString toToml(int value)
{
    return QString::number(value);
}

QString toToml(qint64 value)
{
    return QString::number(value);
}

QString toToml(Milliseconds value)
{
    return QString::number(value.count());
}

QString toToml(double value)
{
    const QString text = QString::number(value, 'g', QLocale::FloatingPointShortest);
    const bool looksWhole =
        std::ranges::all_of(text, [](QChar c) { return c <= u'9' && c != u'.'; });
    return looksWhole ? text + ".0"_L1 : text;
}

QString toToml(const QString &value)
{
    std::ostringstream stream;
    const toml::value<std::string> text(value.toStdString());
    stream << toml::toml_formatter(text, toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(stream.str());
}

QString toToml(const Layout &value)
{
    return toToml(value.name());
}

QString toToml(const Latency &value)
{
    if (!value.perAttempt.isEmpty())
        return toToml(value.perAttempt);
    if (value.min == value.max)
        return toToml(value.min);
    return inlineTable({"min = "_L1 + toToml(value.min), "max = "_L1 + toToml(value.max)});
}

QString toToml(const WallContents &value)
{
    QStringList entries;
    for (const auto &[window, camera] : value)
        entries.append(toToml(window) + " = "_L1 + toToml(camera));
    return inlineTable(entries);
}

QString toToml(const AnyValue &value)
{
    return value.text;
}

QString keyText(const QString &name)
{
    const auto isBare = [](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'_' || c == u'-');
    };
    return !name.isEmpty() && std::ranges::all_of(name, isBare) ? name : toToml(name);
}

QString inlineTable(const QStringList &entries)
{
    return entries.isEmpty() ? u"{}"_s : "{ "_L1 + entries.join(", "_L1) + " }"_L1;
}

} // namespace cue::format
