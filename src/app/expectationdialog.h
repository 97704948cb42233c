#pragma once

#include "testdialog.h"

namespace cue {

/// Edits what is expected of the whole run.
class ExpectationDialog : public TestDialog
{
    Q_OBJECT

public:
    ExpectationDialog(Workspace &workspace, QWidget *parent);

private:
    QString change(Scenario &test) const override;
};

} // namespace cue
