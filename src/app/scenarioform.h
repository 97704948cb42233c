#pragma once

#include "scenario/stepkeys.h"

#include <QWidget>

class QFormLayout;

namespace cue {

/// A form with one field for each given key of the scenario format. Its values are TOML.
class ScenarioForm : public QWidget
{
    Q_OBJECT

public:
    explicit ScenarioForm(QWidget *parent = nullptr);

    void setKeys(const QList<SettingInfo> &keys);
    /// A field without a value shows what it \a inherits, in grey. One that is being typed in is
    /// left alone.
    void setValues(const KeyValues &values, const KeyValues &inherits = {});
    /// The values of the fields that are not empty.
    KeyValues values() const;

Q_SIGNALS:
    /// A person has finished with a field.
    void edited(const QString &name);

protected:
    QFormLayout &form() const { return *m_layout; }

private:
    struct Field
    {
        SettingInfo key;
        QWidget *editor = nullptr;
        /// The TOML that was set. A field cannot show every value exactly, so this is returned
        /// unless a person changes the field.
        QString given;
    };

    QWidget *createEditor(const SettingInfo &key);

    QFormLayout *m_layout;
    QList<Field> m_fields;
};

} // namespace cue
