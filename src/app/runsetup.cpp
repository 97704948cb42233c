#include "runsetup.h"

#include "monitor/namecollator.h"

#include <cuewatch/camerasecrets.h>
#include <cuewatch/demos.h>
#include <cuewatch/settingkeys.h>

#include <QSet>

using namespace Qt::StringLiterals;

namespace cue {

RunSetup RunSetup::of(const std::shared_ptr<const Scenario> &scenario, const QString &source)
{
    return {scenario, source, scenario->seed, scenario->settings};
}

Scenario RunSetup::toScenario() const
{
    Scenario result = *scenario;
    result.seed = seed;
    result.settings = settings;
    return result;
}

bool RunSetup::isBuiltIn() const
{
    return builtInScenarios().contains(source);
}

bool RunSetup::isUnsaved() const
{
    // A simulated camera has no setting values, so the cameras are counted too.
    return hasUnsavedScenario || settings.cameras.size() != scenario->settings.cameras.size()
           || settingValues(settings) != settingValues(scenario->settings);
}

QStringList RunSetup::cameraNames() const
{
    constexpr int most = 1000;
    const bool isSimulated = settings.control.backend != Backend::Streams;
    QSet<QString> names;
    for (const auto &[name, keys] : settings.cameras) {
        if (isSimulated || keys.url)
            names.insert(name);
    }
    for (const Step &step : scenario->steps) {
        for (const QString &name : step.request().cameras) {
            if (isSimulated && names.size() < most)
                names.insert(name);
        }
    }
    if (isSimulated && hasSampleCameras && names.size() < secrets.size() + 4)
        names += {u"door"_s, u"entrance"_s, u"till"_s, u"yard"_s};
    QStringList sorted = names.values();
    // Names that the collator finds equal still get one order.
    sorted.sort();
    std::ranges::stable_sort(sorted, nameCollator());
    return sorted;
}

CameraSource RunSetup::camera(const QString &name) const
{
    const auto found = settings.cameras.find(name);
    CameraSource source = found == settings.cameras.end() ? CameraSource() : found->second.source();
    source.password = secrets.value(name).password;
    source.secrets = secrets.value(name).variables;
    return source;
}

void RunSetup::setCamera(const QString &name, const CameraSource &source)
{
    settings.cameras[name].setSource(source);
    secrets.insert(name, {source.password, source.secrets});
}

void RunSetup::keepPasswordsOf(const RunSetup &earlier)
{
    for (const auto &[name, keys] : settings.cameras) {
        const CameraSource old = withSecretsApart(earlier.camera(name), name);
        const bool hasSecrets = !old.password.isEmpty() || !old.secrets.isEmpty();
        if (hasSecrets && keys.url == old.url
            && keys.passwordVariable.value_or(QString()) == old.passwordVariable)
            secrets.insert(name, {old.password, old.secrets});
    }
}

} // namespace cue
