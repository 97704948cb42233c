#pragma once

#include "testeditor.h"

#include "scenario/stepkeys.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTabWidget;

namespace cue {

/// Forms for a part of a test. It stays open, with what was typed, until the test takes the change.
class TestDialog : public QDialog
{
    Q_OBJECT

public:
    void accept() override;

protected:
    struct Page
    {
        QString title;
        QList<SettingInfo> keys;
    };

    /// \a title also names the change after "Undo".
    TestDialog(Workspace &workspace, const QString &title, QWidget *parent);

    /// Adds a list to choose from, above the forms.
    QComboBox *addChoice(const char *name, const QString &label, const QString &tip);
    void setPages(const QList<Page> &pages, const KeyValues &values,
                  const KeyValues &inherits = {});
    KeyValues values() const;
    /// Returns what is wrong, or an empty string.
    virtual QString change(Scenario &test) const = 0;

private:
    TestEditor &m_editor;
    QTabWidget *m_tabs;
    QLabel *m_problem;
    QList<SettingInfo> m_keys;
};

} // namespace cue
