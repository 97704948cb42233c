#include "runsetup.h"

#include "monitor/namecollator.h"

#include <cuewatch/demos.h>
#include <cuewatch/settingkeys.h>

#include <QSet>

using namespace Qt::StringLiterals;

namespace cue {

RunSetup RunSetup::of(const std::shared_ptr<const Scenario> &scenario, const QString &source)
{
    return {scenario, source, scenario->seed, scenario->settings};
}

bool RunSetup::isBuiltIn() const
{
    return builtInScenarios().contains(source);
}

bool RunSetup::isUnsaved() const
{
    // A simulated camera has no values.
    return isRestored || settings.cameras.size() != scenario->settings.cameras.size()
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
    if (isSimulated && names.size() < passwords.size() + 4)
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
    const CameraSettings keys = found == settings.cameras.end() ? CameraSettings() : found->second;
    return {keys.url.value_or(QString()), keys.passwordVariable.value_or(QString()),
            passwords.value(name)};
}

void RunSetup::setCamera(const QString &name, const CameraSource &source)
{
    settings.cameras[name].setSource(source);
    passwords.insert(name, source.password);
}

void RunSetup::keepPasswordsOf(const RunSetup &earlier)
{
    for (const auto &[name, keys] : settings.cameras) {
        const CameraSource old = earlier.camera(name);
        const QString password = old.password.isEmpty() ? passwordIn(old.url) : old.password;
        if (!password.isEmpty() && !keys.passwordVariable && keys.url == withoutPassword(old.url))
            passwords.insert(name, password);
    }
}

} // namespace cue
