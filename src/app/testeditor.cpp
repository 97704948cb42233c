#include "testeditor.h"

#include "liverun.h"
#include "monitor/busycursor.h"
#include "scenario/savedrun.h"
#include "scenariowording.h"
#include "taskrenumberer.h"
#include "workspace.h"

#include <QScopedValueRollback>

namespace cue {

static RunSetup withTest(RunSetup setup, Scenario test)
{
    setup.settings = test.settings;
    setup.scenario = std::make_shared<const Scenario>(std::move(test));
    return setup;
}

// Turns the changes that a person made at time 0, before anything else, into settings of the test.
// As steps they would come in a later round than a step that is then written for time 0, and would
// not apply to it.
static void foldSetUp(Scenario &test)
{
    bool isSettingUp = true;
    std::vector<Step> kept;
    for (Step &step : test.steps) {
        const bool isByHand = step.line == 0 && step.round > 0;
        if (isByHand) {
            isSettingUp = isSettingUp && step.at.count() == 0 && step.is<steps::Set>()
                          && foldInto(test.settings, step);
        }
        if (!isByHand || !isSettingUp)
            kept.push_back(std::move(step));
    }
    test.steps = std::move(kept);
}

TestEditor::TestEditor(Workspace &workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::runChanged, this, &TestEditor::followRun);
}

void TestEditor::followRun()
{
    auto *run = m_workspace.runAs<LiveRun>();
    const auto previous = std::exchange(m_script, run ? run->session().scenario() : nullptr);
    if (!m_isReplaying && run && m_script == previous) {
        // A restart loses only the steps by hand.
        while (!m_undo.empty() && !m_undo.back().setup
               && m_undo.back().stepCount >= std::ssize(m_script->steps))
            m_undo.pop_back();
        m_redo.clear();
    } else if (!m_isReplaying) {
        m_undo.clear();
        m_redo.clear();
    }
    if (run) {
        connect(run, &ScenarioRun::performed, this, [this, run](int first) {
            const Step &step = run->session().step(first);
            push({ScenarioWording::step(step), step.at, std::nullopt, first});
        });
    }
    Q_EMIT changed();
}

RunSetup TestEditor::listedTest() const
{
    auto *run = m_workspace.runAs<LiveRun>();
    if (run->unsaved() != ScenarioRun::Unsaved::Steps)
        return run->setup();
    Scenario test = run->test();
    foldSetUp(test);
    RunSetup setup = withTest(run->setup(), std::move(test));
    setup.hasUnsavedScenario = true;
    return setup;
}

void TestEditor::push(Version version)
{
    constexpr size_t most = 200;
    m_undo.push_back(std::move(version));
    if (m_undo.size() > most)
        m_undo.pop_front();
    m_redo.clear();
    Q_EMIT changed();
}

void TestEditor::remember(const QString &text)
{
    if (auto *run = m_workspace.runAs<LiveRun>()) {
        RunSetup setup = withTest(run->setup(), run->test());
        push({text, m_workspace.clockDriver().now(), std::move(setup)});
    }
}

QString TestEditor::apply(const QString &text, const Change &change)
{
    const BusyCursor busy;
    auto *run = m_workspace.runAs<LiveRun>();
    if (!run)
        return tr("a run that stands in for the plugin cannot be replayed");
    RunSetup setup = run->setup();
    Scenario test = run->test();
    TaskRenumberer renumberer(test);
    if (QString error = change(test, setup); !error.isEmpty())
        return error;
    renumberer.noteChanged(test);
    foldSetUp(test);
    if (QString error = whyUnreadable(test); !error.isEmpty())
        return error;
    if (QString error = renumberer.renumber(test); !error.isEmpty())
        return error;
    remember(text);
    setup.isEdited = true;
    replay(withTest(std::move(setup), std::move(test)), m_undo.back().at);
    return {};
}

void TestEditor::restore(std::deque<Version> &from, std::deque<Version> &to)
{
    auto *run = m_workspace.runAs<LiveRun>();
    if (!run)
        return;
    const BusyCursor busy;
    Scenario test = run->test();
    if (from.empty())
        return;
    const RunSetup present = withTest(run->setup(), test);
    const Version version = std::move(from.back());
    from.pop_back();
    to.push_back({version.text, m_workspace.clockDriver().now(), present});
    if (!version.setup) {
        Q_ASSERT(version.stepCount <= std::ssize(test.steps));
        test.steps.resize(size_t(version.stepCount));
    }
    RunSetup setup = version.setup ? *version.setup : withTest(present, std::move(test));
    // A save, and a password that was given since, are not taken back.
    setup.keepPasswordsOf(present);
    setup.source = present.source;
    setup.readVersion = present.readVersion;
    setup.savedVersion = present.savedVersion;
    replay(std::move(setup), version.at);
}

void TestEditor::replay(RunSetup setup, Time until)
{
    const QScopedValueRollback replaying(m_isReplaying, true);
    ClockDriver &driver = m_workspace.clockDriver();
    const bool wasStopped = driver.isStopped();
    setup.hasUnsavedScenario = true;
    m_workspace.start(std::move(setup));
    m_workspace.runAs<LiveRun>()->addUnsaved(ScenarioRun::Unsaved::Settings);
    if (driver.hasClock()) {
        driver.setStopped(wasStopped);
        driver.replayTo(until);
    }
}

} // namespace cue
