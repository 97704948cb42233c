#pragma once

#include "testdialog.h"

namespace cue {

/// Adds or edits one step, of any kind.
class StepDialog : public TestDialog
{
    Q_OBJECT

public:
    /// Starts from \a step. The result takes the place of the step at \a index, or else is added.
    StepDialog(Workspace &workspace, const Step &step, std::optional<int> index, QWidget *parent);

private:
    void showKind(KeyValues values);
    QString change(Scenario &test) const override;

    QComboBox *m_kindBox;
    std::optional<int> m_index;
    Settings m_settings;
    QStringList m_cameras;
};

} // namespace cue
