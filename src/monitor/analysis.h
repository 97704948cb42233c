#pragma once

#include "background.h"

#include <cuewatch/runrecord.h>

#include <QElapsedTimer>
#include <QTimer>

namespace cue {

/// Keeps a Result, which is made from a whole RunRecord, up to date with a run. For a long run it
/// does so on another thread, and rests after each result, so that it takes at most a tenth of a
/// core.
template<typename Result>
class Analysis
{
public:
    /// \a changed is called with each new result.
    explicit Analysis(std::function<void(const Result &)> changed) : m_changed(std::move(changed))
    {
        m_rest.setSingleShot(true);
        m_rest.callOnTimeout([this] { startNext(); });
    }

    /// Whether the last result is that of \a run as it stands.
    bool isCurrent(const RunRecord &run) const { return m_done == versionOf(run); }

    /// Asks for the result of \a run. It is cheap to call for each frame. Unless \a isUrgent, the
    /// work starts once the rest after the last work is over.
    void update(const RunRecord &run, bool isUrgent = false)
    {
        const Version version = versionOf(run);
        if (version.runId != m_asked.runId) {
            m_job.reset();
            m_rest.stop();
            m_done = {};
            m_changed(Result());
        }
        if (std::exchange(m_asked, version) != version)
            m_next = run;
        m_isUrgent |= isUrgent && m_next;
        if (m_isUrgent || !m_rest.isActive())
            startNext();
    }

private:
    /// What tells one state of a run from another.
    struct Version
    {
        quint64 runId = 0;
        Moment lastMoment{};
        qint64 taskCount = 0;

        bool operator==(const Version &) const = default;
    };

    /// Up to this many events take about a millisecond, and so need no other thread.
    static constexpr qint64 fewEvents = 2000;

    static Version versionOf(const RunRecord &run)
    {
        return {run.runId(), run.lastMoment(), run.size()};
    }

    void startNext()
    {
        if (!m_next || m_job)
            return;
        const RunRecord run = *std::exchange(m_next, std::nullopt);
        m_rest.stop();
        m_isUrgent = false;
        if (run.lastMoment().serial <= fewEvents) {
            m_done = versionOf(run);
            m_changed(Result(run));
            return;
        }
        QElapsedTimer timer;
        timer.start();
        m_job = std::make_unique<QObject>();
        const auto finish = [this, timer, version = versionOf(run)](const Result &result) {
            m_job.release()->deleteLater();
            m_rest.start(std::chrono::milliseconds(m_isUrgent ? 0 : 100 + 9 * timer.elapsed()));
            m_done = version;
            m_changed(result);
        };
        whenDone(QtConcurrent::run(backgroundPool(), [run] { return Result(run); }), m_job.get(),
                 finish);
    }

    std::function<void(const Result &)> m_changed;
    std::optional<RunRecord> m_next;
    Version m_asked{};
    Version m_done{};
    std::unique_ptr<QObject> m_job; ///< Exists while work runs. Deleting it drops the result.
    QTimer m_rest;
    bool m_isUrgent = false;
};

} // namespace cue
