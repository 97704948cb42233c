#pragma once

// What a scenario says of the queue, the control and the cameras. A key that is not set takes the
// value of the next table out.

#include <cuewatch/behaviour.h>
#include <cuewatch/camerasource.h>
#include <cuewatch/wall.h>

#include <array>
#include <map>
#include <optional>

namespace cue {

using Milliseconds = std::chrono::milliseconds;

struct RetrySettings
{
    std::optional<Milliseconds> timeout;
    std::optional<int> retries;
    std::optional<Milliseconds> backoff;
    std::optional<double> backoffFactor;
    std::optional<Milliseconds> backoffMax;
    std::optional<double> jitter;
};

struct PolicySettings
{
    RetrySettings retry;
    std::optional<RetryPosition> retryPosition;
    std::optional<Milliseconds> timeToLive;
    std::optional<int> priority;
    std::optional<Milliseconds> deadline;
    std::optional<QString> group;
};

struct QueueSettings
{
    std::optional<int> limit;
    std::optional<int> groupLimit;
    std::optional<bool> paused;
    std::optional<bool> supersede;
    std::optional<int> capacity;
    std::optional<Overflow> overflow;
    std::optional<Milliseconds> minGap;
    std::optional<int> breakerFailures;
    std::optional<Milliseconds> breakerCoolDown;
    PolicySettings policy;
    std::array<PolicySettings, 5> byKind; ///< By WallRequest::Kind.
    RetrySettings init;
};

struct BehaviourSettings
{
    std::optional<Latency> latency;
    std::optional<double> fail;
    std::optional<double> hang;
    std::optional<QList<Reply>> answers;
    std::optional<Milliseconds> retryAfter;
};

enum class Backend : quint8 { Simulated, Streams };

struct ControlSettings
{
    std::optional<Backend> backend;
    std::optional<Layout> layout;
    std::optional<bool> byHand;
    BehaviourSettings init;
    BehaviourSettings play;
    BehaviourSettings close;
    BehaviourSettings work;
};

struct CameraSettings
{
    /// Takes all of \a source but the secrets that a person typed.
    void setSource(const CameraSource &source);
    /// Where the video comes from. It has no typed password.
    CameraSource source() const;

    std::optional<QString> url;
    std::optional<QString> passwordVariable;
    std::optional<QString> certificate;
    std::optional<Milliseconds> stallTimeout;
    std::optional<QString> group;
    BehaviourSettings play;
    BehaviourSettings close;
};

struct Settings
{
    QueueSettings queue;
    ControlSettings control;
    std::map<QString, CameraSettings> cameras;

    /// Only the simulated control can run on a virtual clock.
    bool needsRealTime() const
    {
        return control.backend.value_or(Backend::Simulated) != Backend::Simulated;
    }

    /// A camera with a URL that would be simulated because no back end is named; or empty.
    QString cameraWithoutBackend() const;

    /// A copy in which every key that has no table further out is set. \a hasRealControl asks for
    /// the defaults of real streams, whatever back end is named.
    Settings withDefaults(bool hasRealControl = false) const;

    /// \name On settings with defaults
    /// \a step is the settings of the step that made the task, or null.
    ///@{
    /// \a taskCameras are those that the task plays or closes, for their group.
    TaskOptions taskOptions(WallRequest::Kind kind, const PolicySettings *step,
                            const QStringList &taskCameras = {}) const;
    InitOptions initOptions() const;
    Behaviour behaviour(const Call &call, const BehaviourSettings *step) const;
    ///@}
};

} // namespace cue
