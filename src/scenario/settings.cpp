#include "faultlayers.h"

#include <cuewatch/settings.h>

using namespace std::chrono_literals;

namespace cue {

template<typename T>
static void fillIn(std::optional<T> &key, const std::type_identity_t<T> &value)
{
    if (!key)
        key = value;
}

template<typename T>
static void applyKey(const std::optional<T> &key, T &value)
{
    if (key)
        value = *key;
}

static void fillIn(RetrySettings &keys, Milliseconds timeout, const RetryPolicy &retry)
{
    fillIn(keys.timeout, timeout);
    fillIn(keys.retries, retry.count);
    fillIn(keys.backoff, retry.backoff);
    fillIn(keys.backoffFactor, retry.backoffFactor);
    fillIn(keys.backoffMax, retry.backoffMax);
    fillIn(keys.jitter, retry.jitter);
}

static void applyKeys(const RetrySettings &keys, Milliseconds &timeout, RetryPolicy &retry)
{
    applyKey(keys.timeout, timeout);
    applyKey(keys.retries, retry.count);
    applyKey(keys.backoff, retry.backoff);
    applyKey(keys.backoffFactor, retry.backoffFactor);
    applyKey(keys.backoffMax, retry.backoffMax);
    applyKey(keys.jitter, retry.jitter);
}

void CameraSettings::setSource(const CameraSource &source)
{
    const auto unlessEmpty = [](const QString &text) {
        return text.isEmpty() ? std::nullopt : std::optional(text);
    };
    url = unlessEmpty(source.url);
    passwordVariable = unlessEmpty(source.passwordVariable);
    certificate = unlessEmpty(source.certificate);
    stallTimeout = source.stallTimeout;
}

CameraSource CameraSettings::source() const
{
    return {.url = url.value_or(QString()),
            .passwordVariable = passwordVariable.value_or(QString()),
            .certificate = certificate.value_or(QString()),
            .stallTimeout = stallTimeout};
}

QString Settings::cameraWithoutBackend() const
{
    const auto found =
        std::ranges::find_if(cameras, [](const auto &camera) { return bool(camera.second.url); });
    return control.backend || found == cameras.end() ? QString() : found->first;
}

Settings Settings::withDefaults(bool hasRealControl) const
{
    Settings full = *this;
    fillIn(full.control.backend, Backend::Simulated);
    fillIn(full.control.layout, Layout());
    fillIn(full.control.byHand, false);
    const bool isReal = hasRealControl || needsRealTime();
    for (BehaviourSettings *keys :
         {&full.control.init, &full.control.play, &full.control.close, &full.control.work}) {
        const Milliseconds latency = isReal || keys == &full.control.init ? 0ms : 200ms;
        fillIn(keys->latency, {{}, latency, latency});
        fillIn(keys->fail, 0.0);
        fillIn(keys->hang, 0.0);
        fillIn(keys->retryAfter, 0ms);
    }

    QueueSettings &keys = full.queue;
    fillIn(keys.limit, isReal ? full.control.layout->windowCount() : 1);
    fillIn(keys.groupLimit, 0);
    fillIn(keys.paused, false);
    fillIn(keys.supersede, false);
    fillIn(keys.capacity, 0);
    fillIn(keys.overflow, Overflow::DropOldest);
    fillIn(keys.minGap, 0ms);
    fillIn(keys.breakerFailures, 0);
    fillIn(keys.breakerCoolDown, 5s);
    fillIn(keys.policy.retry, isReal ? 10s : 1s, {.count = 5, .backoff = isReal ? 500ms : 0ms});
    fillIn(keys.policy.retryPosition, RetryPosition::Keep);
    fillIn(keys.policy.timeToLive, 0ms);
    fillIn(keys.policy.priority, 0);
    fillIn(keys.policy.deadline, 0ms);
    const InitOptions init;
    fillIn(keys.init, init.timeout, init.retry);
    return full;
}

// Nothing unless all the cameras name the same group.
static std::optional<QString> sharedGroup(const Settings &settings, const QStringList &cameras)
{
    std::optional<QString> shared;
    for (const QString &name : cameras) {
        const auto camera = settings.cameras.find(name);
        if (camera == settings.cameras.end() || !camera->second.group
            || (shared && shared != camera->second.group))
            return std::nullopt;
        shared = camera->second.group;
    }
    return shared;
}

TaskOptions Settings::taskOptions(WallRequest::Kind kind, const PolicySettings *step,
                                  const QStringList &taskCameras) const
{
    TaskOptions options;
    for (const PolicySettings *keys : {&queue.policy, &queue.byKind[size_t(kind)], step}) {
        if (!keys)
            continue;
        applyKeys(keys->retry, options.timeout, options.retry);
        applyKey(keys->retryPosition, options.retry.position);
        applyKey(keys->timeToLive, options.timeToLive);
        applyKey(keys->priority, options.priority);
        applyKey(keys->deadline, options.deadline);
        applyKey(keys->group, options.group);
    }
    if (!step || !step->group)
        applyKey(sharedGroup(*this, taskCameras), options.group);
    return options;
}

InitOptions Settings::initOptions() const
{
    InitOptions options;
    applyKeys(queue.init, options.timeout, options.retry);
    return options;
}

Behaviour Settings::behaviour(const Call &call, const BehaviourSettings *step) const
{
    return FaultLayers(*this, call, step).behaviour();
}

} // namespace cue
