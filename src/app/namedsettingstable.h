#pragma once

#include <cuewatch/settingkeys.h>
#include <cuewatch/sweep.h>

#include <QTableWidget>

namespace cue {

/// Edits the settings to compare, one in each row. An empty cell shows what it inherits, in grey.
class NamedSettingsTable : public QTableWidget
{
    Q_OBJECT

public:
    explicit NamedSettingsTable(QWidget *parent = nullptr);

    /// Starts with two rows, whose cells inherit from \a settings.
    void setInherited(const Settings &settings);
    /// Takes what was typed into \a other.
    void copyRows(const NamedSettingsTable &other);
    /// The rows that are not empty. One without a name is named after its values.
    QList<NamedSettings> namedSettings() const;

    QSize sizeHint() const override;

private:
    QString textAt(int row, int column) const;
    void keepARowFree();

    QList<SettingInfo> m_keys;
};

} // namespace cue
