#pragma once

// Steps and expectations by the names that a scenario file gives their keys, with values as TOML.

#include <cuewatch/scenariofile.h>
#include <cuewatch/settingkeys.h>

namespace cue {

using KeyValues = std::map<QString, QString>;

/// The keys that a step with this action may have, other than `do`.
QList<SettingInfo> stepKeyInfo(const Action &action);
/// The keys of `[expect]`.
QList<SettingInfo> runExpectationInfo();

/// Every key that is set, other than `do`.
KeyValues stepValues(const Step &step);
KeyValues runExpectationValues(const RunExpectation &expect);
/// The dotted keys that assignSetting() changes, as a saved file spells them. There are several if
/// \a text is a table.
QStringList keysSetBy(const QString &key, const std::optional<QString> &text);

/// Reads \a scenario as its file would be with one more step, which comes last.
ReadResult readWithStep(const Scenario &scenario, const Action &action, const KeyValues &values);
/// Reads \a scenario as its file would be with \a values as its `[expect]`.
ReadResult readWithRunExpectation(Scenario scenario, const KeyValues &values);
/// Why a file that holds \a scenario would not open, or an empty string.
QString whyUnreadable(const Scenario &scenario);

} // namespace cue
