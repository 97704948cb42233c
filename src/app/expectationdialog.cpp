#include "expectationdialog.h"

#include "liverun.h"
#include "workspace.h"

namespace cue {

ExpectationDialog::ExpectationDialog(Workspace &workspace, QWidget *parent)
    : TestDialog(workspace, tr("Expect of the Run"), parent)
{
    setPages({{{}, runExpectationInfo()}},
             runExpectationValues(workspace.runAs<LiveRun>()->session().scenario()->expect));
}

QString ExpectationDialog::change(Scenario &test) const
{
    const ReadResult read = readWithRunExpectation(test, values());
    if (read.scenario)
        test.expect = read.scenario->expect;
    return read.error.message;
}

} // namespace cue
