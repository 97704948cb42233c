#pragma once

#include "keys.h"

#include <cuewatch/settingkeys.h>

#include <QCoreApplication>

namespace cue::format {

/// A visitor for forEachKey() that describes each key to an editor. The keys of a table inside get
/// dotted names.
struct KeyInfoCollector
{
    template<typename T>
    void operator()(const Key &key, const std::optional<T> &)
    {
        (*this)(key, T());
    }

    template<typename T>
    void operator()(const Key &key, const T &member)
    {
        if constexpr (Table<T>) {
            KeyInfoCollector inner{prefix + nameOf(key) + u'.'};
            forEachKey(member, inner);
            infos += inner.infos;
        } else {
            SettingInfo &info = infos.emplace_back(
                SettingInfo{prefix + nameOf(key), labelOf(key),
                            QCoreApplication::translate("cue::Key", key.help), typeOf<T>()});
            if constexpr (std::is_enum_v<T>)
                info.words = words<T>();
            else if constexpr (Is<T, QList<Reply>>)
                info.words = words<Reply>();
            info.words.removeAll(QString());
        }
    }

    template<typename T>
    static SettingInfo::Type typeOf()
    {
        using enum SettingInfo::Type;
        return std::is_enum_v<T>                        ? Word
               : Is<T, bool>                            ? Flag
               : Is<T, double>                          ? Number
               : Is<T, cue::Latency>                    ? Latency
               : Is<T, QList<Reply>>                    ? Answers
               : Is<T, QString, Layout>                 ? Text
               : Is<T, QStringList>                     ? Texts
               : Is<T, QList<int>, QList<Milliseconds>> ? Integers
               : Is<T, WallContents>                    ? Windows
               : Is<T, AnyValue>                        ? Any
                                                        : Integer;
    }

    QString prefix;
    QList<SettingInfo> infos;
};

/// Describes each key of a table.
QList<SettingInfo> keyInfoOf(const auto &keys)
{
    KeyInfoCollector collector;
    forEachKey(keys, collector);
    return collector.infos;
}

} // namespace cue::format
