#pragma once

#include "inputerror.h"
#include "keys.h"

#include <toml++/toml.h>

namespace cue::format {

/// Throws an InputError at the start of \a where.
[[noreturn]] void failAt(const toml::source_region &where, const QString &message);
/// Throws one that says that \a key must be \a allowed, and what it is.
[[noreturn]] void failAsNot(const toml::node &node, const Key &key, const QString &allowed);
/// Throws one that says that the table \a place has no such \a key.
[[noreturn]] void failAsUnknown(const toml::key &key, const QString &place,
                                const QStringList &allowed);

/// Parses TOML, and throws an InputError if it is not.
toml::table parseToml(std::string_view text);
QString toQString(std::string_view utf8);
/// A user's text in quotes for a message: short, on one line, and without a password.
QString quoted(const QString &text);

// Each of these throws an InputError if the node has the wrong type, or is out of the key's range.
void readValue(const toml::node &node, const Key &key, bool &value);
void readValue(const toml::node &node, const Key &key, int &value);
void readValue(const toml::node &node, const Key &key, qint64 &value);
void readValue(const toml::node &node, const Key &key, Milliseconds &value);
void readValue(const toml::node &node, const Key &key, double &value);
void readValue(const toml::node &node, const Key &key, QString &value);
void readValue(const toml::node &node, const Key &key, Layout &value);
void readValue(const toml::node &node, const Key &key, Latency &value);
void readValue(const toml::node &node, const Key &key, WallContents &value);
void readValue(const toml::node &node, const Key &key, AnyValue &value);
int readWord(const toml::node &node, const Key &key, const QStringList &words);

template<typename Enum>
requires std::is_enum_v<Enum>
void readValue(const toml::node &node, const Key &key, Enum &value)
{
    value = Enum(readWord(node, key, words<Enum>()));
}

template<typename Entry>
void readValue(const toml::node &node, const Key &key, QList<Entry> &values)
{
    const toml::array *array = node.as_array();
    if (!array)
        failAsNot(node, key, InputError::tr("a list in square brackets"));
    if (array->empty() && !key.mayBeEmpty)
        failAsNot(node, key, InputError::tr("a list of at least one"));
    values.reserve(qsizetype(array->size()));
    for (const toml::node &entry : *array)
        readValue(entry, key, values.emplace_back());
}

template<typename T>
void readValue(const toml::node &node, const Key &key, std::optional<T> &value)
{
    readValue(node, key, value.emplace());
}

/// Reads tables into the structures of keys.h, over what they hold already.
class TableReader
{
public:
    enum class Mode : quint8 { Set, Unset };

    explicit TableReader(Mode mode = Mode::Set) : m_mode(mode) {}

    /// \a place names the table in messages. Keys named \a skipped are left to the caller.
    template<typename Keys>
    void read(const toml::table &table, Keys &keys, const QString &place,
              std::string_view skipped = {}) const
    {
        for (const auto &entry : table) {
            const std::string_view name = entry.first.str();
            bool known = !skipped.empty() && name == skipped;
            forEachKey(keys, [&](const Key &key, auto &member) {
                if (!known && key.name == name) {
                    readMember(entry.second, key, member, place);
                    known = true;
                }
            });
            if (!known)
                failAsUnknown(entry.first, place, allowedKeys(keys, skipped));
        }
        check(table, keys);
    }

private:
    static QStringList allowedKeys(const auto &keys, std::string_view skipped)
    {
        QStringList names;
        forEachKey(keys, [&](const Key &key, const auto &) { names.append(nameOf(key)); });
        if (!skipped.empty())
            names.append(toQString(skipped));
        return names;
    }

    template<typename Member>
    void readMember(const toml::node &node, const Key &key, Member &member,
                    const QString &place) const
    {
        if constexpr (Value<Member>) {
            member = Member();
            if (m_mode == Mode::Set)
                readValue(node, key, member);
        } else {
            const toml::table *table = node.as_table();
            if (!table)
                failAsNot(node, key, InputError::tr("a table"));
            const QString inner = place.isEmpty() ? nameOf(key) : place + u'.' + nameOf(key);
            if constexpr (Cameras<Member>) {
                for (const auto &[name, camera] : *table)
                    readMember(camera, Key{name.str()}, member[toQString(name.str())], inner);
            } else {
                read(*table, member, inner);
            }
        }
    }

    static void check(const toml::table &table, const CameraSettings &keys);
    static void check(const toml::table &table, const BehaviourSettings &keys);
    template<typename T>
    static void check(const toml::table &table, const StepTable<T> &keys)
    {
        check(table, keys.submission.behaviour);
    }
    static void check(const toml::table &, const auto &) {}

    Mode m_mode;
};

} // namespace cue::format
