#pragma once

#include "runsetup.h"

#include <QObject>

#include <deque>

namespace cue {

class LiveRun;
class Workspace;

/// Changes the test that is running, and undoes changes. What has happened cannot be taken back, so
/// the changed test is started again and replayed.
class TestEditor : public QObject
{
    Q_OBJECT

public:
    /// Alters a test. Of \a setup, only the cameras' secrets and the sample cameras may be
    /// changed. Returns what is wrong, or an empty string.
    using Change = std::function<QString(Scenario &test, RunSetup &setup)>;

    explicit TestEditor(Workspace &workspace);

    /// Replays the changed test up to the present time. Returns why it changed nothing, or an empty
    /// string. \a text names the change after "Undo".
    QString apply(const QString &text, const Change &change);
    /// Call it before a change that needs no replay, so that Undo can take it back.
    void remember(const QString &text);

    /// The setup that runs all listed steps from the start, also those that were done by hand. The
    /// run must be a LiveRun.
    RunSetup listedTest() const;

    /// Each is empty if there is nothing to undo or redo.
    QString undoText() const { return m_undo.empty() ? QString() : m_undo.back().text; }
    QString redoText() const { return m_redo.empty() ? QString() : m_redo.back().text; }
    void undo() { restore(m_undo, m_redo); }
    void redo() { restore(m_redo, m_undo); }
    /// Whether the run that is starting replays the last one, so that the views should stay.
    bool isReplaying() const { return m_isReplaying; }

Q_SIGNALS:
    void changed();

private:
    /// A test to go back to.
    struct Version
    {
        QString text;
        Time at{};
        /// A step by hand stores no setup, to save a copy. Its version is the next version, cut to
        /// \c stepCount steps.
        std::optional<RunSetup> setup;
        int stepCount = 0;
    };

    void followRun();
    void push(Version version);
    void restore(std::deque<Version> &from, std::deque<Version> &to);
    void replay(RunSetup setup, Time until);

    Workspace &m_workspace;
    std::deque<Version> m_undo;
    std::deque<Version> m_redo;
    std::shared_ptr<const Scenario> m_script; ///< The scenario that the present run started with.
    bool m_isReplaying = false;
};

} // namespace cue
