#pragma once

#include "keys.h"

namespace cue::format {

QString toToml(bool value);
QString toToml(int value);
QString toToml(qint64 value);
QString toToml(Milliseconds value);
QString toToml(double value);
QString toToml(const QString &value);
QString toToml(const Layout &value);
QString toToml(const Latency &value);
QString toToml(const WallContents &value);
QString toToml(const AnyValue &value);

template<typename Enum>
requires std::is_enum_v<Enum> QString toToml(Enum value)
{
    return toToml(words<Enum>()[int(value)]);
}

template<typename Entry>
QString toToml(const QList<Entry> &values)
{
    QStringList entries;
    for (const Entry &value : values)
        entries.append(toToml(value));
    return u'[' + entries.join(u", ") + u']';
}

/// One part of a key, in quotes if it needs them.
QString keyText(const QString &name);
/// Joins `key = value` entries.
QString inlineTable(const QStringList &entries);

/// Calls `write(table, name, text)` for each key that is set, in the order of a file. \a table is a
/// dotted key, empty at the top.
void forEachValue(const auto &keys, const QString &table, const auto &write)
{
    const QString prefix = table.isEmpty() ? table : table + u'.';
    forEachKey(keys, [&]<typename Member>(const Key &key, const Member &member) {
        if constexpr (Value<Member>) {
            if (const auto *value = givenValue(key, member))
                write(table, nameOf(key), toToml(*value));
        } else if constexpr (Cameras<Member>) {
            for (const auto &[name, camera] : member)
                forEachValue(camera, prefix + nameOf(key) + u'.' + keyText(name), write);
        } else {
            forEachValue(member, prefix + nameOf(key), write);
        }
    });
}

/// The value of each key that is set, by its dotted name.
std::map<QString, QString> valuesOf(const auto &keys)
{
    std::map<QString, QString> values;
    forEachValue(keys, {}, [&](const QString &table, const QString &name, const QString &text) {
        values.emplace(table.isEmpty() ? name : table + u'.' + name, text);
    });
    return values;
}

} // namespace cue::format
