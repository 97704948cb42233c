#pragma once

#include "testdialog.h"

namespace cue {

/// Adds the steps that begin and end a fault.
class FaultDialog : public TestDialog
{
    Q_OBJECT

public:
    FaultDialog(Workspace &workspace, Milliseconds from, QWidget *parent);

private:
    QString change(Scenario &test) const override;

    QComboBox *m_callsBox;
};

} // namespace cue
