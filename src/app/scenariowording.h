#pragma once

#include "scenario/stepkeys.h"

#include <QCoreApplication>

namespace cue {

/// Puts the keys, values and steps of a scenario into a tester's words, and reads values back.
class ScenarioWording
{
    Q_DECLARE_TR_FUNCTIONS(cue::ScenarioWording)

public:
    /// A fixed word of the format, such as `play_batch`, in the user's language.
    static QString word(const QString &word);
    /// \a text as a string of TOML, and the reverse.
    static QString quoted(QString text);
    static QString unquoted(const QString &toml);
    /// What a field holds for a TOML value: "1500, 200" for a list, or "100-300" for a range.
    static QString fieldText(const SettingInfo &key, QString toml);
    /// The reverse. It always gives valid TOML, so that the reader can say what is wrong with it.
    static QString tomlText(const SettingInfo &key, const QString &text);
    /// The reader's \a message, with labels in place of the names of \a keys.
    static QString withLabels(QString message, const QList<SettingInfo> &keys);

    /// The tables that say how each kind of call behaves, such as `control.play`.
    static QStringList callTables();
    /// The settings that a step or a sweep can change, by their dotted keys.
    static QList<SettingInfo> settings();
    /// Describes any dotted key: "Plays of door: Chance of an error".
    static SettingInfo setting(const QString &key);
    /// Names the calls that a table is about: "Plays of door". It is empty for the queue's own.
    static QString scope(const QString &table);

    /// "Retries 2 · Backoff 500 ms"
    static QString values(const QList<SettingInfo> &keys, const KeyValues &values);
    /// The same for dotted keys.
    static QString settingValues(const KeyValues &values);
    /// "Play door · 15 times, every 2.0 s · Window 1"
    static QString step(const Step &step);
};

} // namespace cue
