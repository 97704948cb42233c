#include "faultlayers.h"

#include <cuewatch/settingkeys.h>

using namespace Qt::StringLiterals;

namespace cue {

QString nameOf(FaultKey key)
{
    constexpr std::array names{"latency_ms"_L1, "fail"_L1, "hang"_L1, "answers"_L1,
                               "retry_after_ms"_L1};
    return names[size_t(key)];
}

std::optional<FaultKey> decidingKey(const BehaviourSettings &table, FaultKey key)
{
    if (key == FaultKey::Latency)
        return table.latency ? std::optional(key) : std::nullopt;
    if (key == FaultKey::RetryAfter)
        return table.retryAfter ? std::optional(key) : std::nullopt;
    if (table.answers)
        return FaultKey::Answers;
    if ((key == FaultKey::Fail && table.fail) || (key == FaultKey::Hang && table.hang))
        return key;
    // `fail` and `hang` hide the `answers` of outer tables. They hide each other only if they
    // are 1.
    if (table.fail && (key == FaultKey::Answers || *table.fail >= 1))
        return FaultKey::Fail;
    if (table.hang && (key == FaultKey::Answers || *table.hang >= 1))
        return FaultKey::Hang;
    return std::nullopt;
}

FaultLayers::FaultLayers(const Settings &settings, const Call &call, const BehaviourSettings *step)
    : kind(call.kind == Call::Kind::PlayBatch ? Call::Kind::Play : call.kind)
{
    const ControlSettings &control = settings.control;
    tables[OfStep] = step;
    tables[OfControl] = kind == Call::Kind::Init    ? &control.init
                        : kind == Call::Kind::Close ? &control.close
                        : kind == Call::Kind::Work  ? &control.work
                                                    : &control.play;
    if (call.kind == Call::Kind::PlayBatch || call.placements.isEmpty())
        return;
    if (const auto found = settings.cameras.find(call.placements[0].camera);
        found != settings.cameras.end()) {
        camera = found->first;
        tables[OfCamera] = kind == Call::Kind::Play ? &found->second.play : &found->second.close;
    }
}

std::optional<FaultLayers::Layer> FaultLayers::sourceOf(FaultKey key) const
{
    for (const Layer layer : {OfStep, OfCamera, OfControl}) {
        if (const auto deciding = tables[layer] ? decidingKey(*tables[layer], key) : std::nullopt)
            return deciding == key ? std::optional(layer) : std::nullopt;
    }
    return std::nullopt;
}

Behaviour FaultLayers::behaviour() const
{
    Behaviour merged;
    const auto fail = sourceOf(FaultKey::Fail);
    const auto hang = sourceOf(FaultKey::Hang);
    if (const auto layer = sourceOf(FaultKey::Latency))
        merged.latency = *tables[*layer]->latency;
    if (const auto layer = sourceOf(FaultKey::Answers))
        merged.answers = *tables[*layer]->answers;
    if (const auto layer = sourceOf(FaultKey::RetryAfter))
        merged.retryAfter = *tables[*layer]->retryAfter;
    if (fail)
        merged.fail = *tables[*fail]->fail;
    if (hang)
        merged.hang = *tables[*hang]->hang;
    // The chances may add up to more than 1, and errors are drawn first. If `hang` is from a nearer
    // table than `fail`, it must keep its full chance.
    if (fail && hang && *hang < *fail)
        merged.fail = std::min(merged.fail, 1 - merged.hang);
    return merged;
}

QString faultTableName(Call::Kind kind, const QString &camera)
{
    const QString table = kind == Call::Kind::Init    ? u"init"_s
                          : kind == Call::Kind::Close ? u"close"_s
                          : kind == Call::Kind::Work  ? u"work"_s
                                                      : u"play"_s;
    return camera.isEmpty() ? "control."_L1 + table : dottedKey({u"cameras"_s, camera, table});
}

Call typicalCall(const WallRequest &request)
{
    if (request.kind == WallRequest::Kind::Work)
        return {Call::Kind::Work};
    return {request.callKind(), {{1, request.cameras.value(0)}}};
}

} // namespace cue
