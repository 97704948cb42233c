#pragma once

// Settings by the names that a scenario file gives them, with values as TOML.

#include <cuewatch/settings.h>

namespace cue {

/// Describes a key to an editor.
struct SettingInfo
{
    enum class Type : quint8 {
        Flag,
        Integer,
        Number,
        Word,
        Latency,
        Answers,
        Text,
        Texts,
        Integers,
        Windows, ///< A camera for each of some windows.
        Any,
    };

    QString name;
    QString label; ///< Translated, like the help.
    QString help;
    Type type = Type::Integer;
    QStringList words; ///< Of a Word, and of Answers.
};

/// The keys of `[queue]` that are not policy keys.
QList<SettingInfo> queueSettingInfo();
/// The keys that `[queue]`, `[queue.KIND]` and a step share.
QList<SettingInfo> policySettingInfo();
/// The keys of `[queue.init]`.
QList<SettingInfo> initSettingInfo();
/// The keys that say how calls behave, as in `[control.play]`.
QList<SettingInfo> behaviourSettingInfo();

/// Joins \a parts into a dotted key, and quotes those that need it.
QString dottedKey(const QStringList &parts);

/// Every key that is set, such as `queue.play.retries`, with its value. Passwords are left out.
std::map<QString, QString> settingValues(const Settings &settings);

/// Sets \a key to \a text, in which a word needs no quotes; or unsets it. Returns what is wrong,
/// having changed nothing, or an empty string.
QString assignSetting(Settings &settings, const QString &key, const std::optional<QString> &text);

} // namespace cue
