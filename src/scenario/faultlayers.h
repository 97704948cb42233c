#pragma once

#include <cuewatch/settings.h>

namespace cue {

/// A key of a table of behaviour.
enum class FaultKey : quint8 { Latency, Fail, Hang, Answers, RetryAfter };
constexpr std::array everyFaultKey{FaultKey::Latency, FaultKey::Fail, FaultKey::Hang,
                                   FaultKey::Answers, FaultKey::RetryAfter};

/// The name that a file gives the key.
QString nameOf(FaultKey key);
/// The key of \a table that settles \a key for a call. That is \a key itself, or a key that hides
/// it, as `answers` hides `fail`. Returns nothing if the next table further out must be asked.
std::optional<FaultKey> decidingKey(const BehaviourSettings &table, FaultKey key);

/// The tables that say how one call behaves.
struct FaultLayers
{
    /// From the nearest to the furthest.
    enum Layer : quint8 { OfStep, OfCamera, OfControl };

    /// \a settings and \a step, which may be null, must outlive this.
    FaultLayers(const Settings &settings, const Call &call, const BehaviourSettings *step);

    /// The layer whose value of \a key the call takes, if there is one.
    std::optional<Layer> sourceOf(FaultKey key) const;
    Behaviour behaviour() const;

    Call::Kind kind; ///< That of the control's table, so never PlayBatch.
    QString camera;  ///< Empty if the call takes no camera's keys.
    std::array<const BehaviourSettings *, 3> tables{}; ///< By Layer. Null for one that is absent.
};

/// The dotted key of the table for a \a kind of call: that of \a camera, or else the control's.
QString faultTableName(Call::Kind kind, const QString &camera = {});

/// A call such as \a request makes, if its camera is the first that it names.
Call typicalCall(const WallRequest &request);

} // namespace cue
