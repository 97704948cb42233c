#pragma once

#include "scenario/stepkeys.h"

#include <QWidget>

class QFormLayout;

namespace cue {

/// A field for each of some keys of the scenario format. Values come and go as TOML.
class KeyForm : public QWidget
{
    Q_OBJECT

public:
    explicit KeyForm(QWidget *parent = nullptr);

    void setKeys(const QList<SettingInfo> &keys);
    /// A field without a value shows what it \a inherits, in grey. One that is being typed in is
    /// left alone.
    void setValues(const KeyValues &values, const KeyValues &inherits = {});
    /// Those of the fields that are not empty.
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
        QString given; ///< As TOML. A field cannot show every value exactly.
    };

    QWidget *createEditor(const SettingInfo &key);

    QFormLayout *m_layout;
    QList<Field> m_fields;
};

} // namespace cue
