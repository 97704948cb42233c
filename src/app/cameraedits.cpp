#include "cameraedits.h"

#include <cuewatch/camerasecrets.h>
#include <cuewatch/settingkeys.h>

using namespace Qt::StringLiterals;

namespace cue {

static QString keyPrefixOf(const QString &camera)
{
    return dottedKey({u"cameras"_s, camera}) + u'.';
}

// A file may spell one key in several ways. This returns the spelling that the writer uses.
static QString canonicalKey(const steps::Set &set)
{
    Settings alone;
    assignSetting(alone, set.key, set.text);
    if (alone.cameras.empty())
        return set.key;
    const auto values = settingValues(alone);
    return values.size() == 1 && !set.text.value_or(QString()).startsWith(u'{')
               ? values.begin()->first
               : set.key;
}

// The sample cameras of a simulated run must stay when one of them is changed.
static void declareCameras(Scenario &test, RunSetup &setup)
{
    for (const QString &name : setup.cameraNames())
        test.settings.cameras.try_emplace(name);
    setup.hasSampleCameras = false;
}

void renameCamera(Scenario &test, RunSetup &setup, const QString &from, const QString &to)
{
    declareCameras(test, setup);
    test.settings.cameras[to] = test.settings.cameras[from];
    test.settings.cameras.erase(from);
    setup.secrets.insert(to, setup.secrets.take(from));
    const auto rename = [&](QString &name) { name = name == from ? to : name; };
    const QString prefix = keyPrefixOf(from);
    for (Step &step : test.steps) {
        std::visit(
            [&]<typename T>(T &action) {
                if constexpr (requires { action.camera; })
                    rename(action.camera);
                if constexpr (requires { action.cameras; })
                    std::ranges::for_each(action.cameras, rename);
                if constexpr (std::same_as<T, steps::Set>) {
                    if (const QString key = canonicalKey(action); key.startsWith(prefix))
                        action.key = keyPrefixOf(to) + key.sliced(prefix.size());
                }
            },
            step.action);
    }
    if (test.expect.wall) {
        for (auto &[window, camera] : *test.expect.wall)
            rename(camera);
    }
}

// Returns whether the step has nothing left to do.
template<typename T>
static bool dropCamera(T &action, const QString &name)
{
    if constexpr (requires { action.camera; }) {
        return action.camera == name;
    } else if constexpr (requires { action.cameras; }) {
        if (!action.cameras.contains(name))
            return false;
        // The other cameras of a batch keep their windows.
        if constexpr (std::same_as<T, steps::PlayBatch>) {
            for (int window = 1; action.windows.size() < action.cameras.size(); ++window)
                action.windows.append(window);
        }
        for (qsizetype place = 0; (place = action.cameras.indexOf(name)) >= 0;) {
            action.cameras.removeAt(place);
            if (!action.windows.isEmpty())
                action.windows.removeAt(place);
        }
        return action.cameras.isEmpty();
    } else if constexpr (std::same_as<T, steps::Set>) {
        return canonicalKey(action).startsWith(keyPrefixOf(name));
    } else {
        return false;
    }
}

void removeCamera(Scenario &test, RunSetup &setup, const QString &name)
{
    if (setup.hasSampleCameras)
        declareCameras(test, setup);
    test.settings.cameras.erase(name);
    setup.secrets.remove(name);
    for (Step &step : std::exchange(test.steps, {})) {
        if (!std::visit([&](auto &action) { return dropCamera(action, name); }, step.action))
            test.steps.push_back(std::move(step));
    }
    if (test.expect.wall)
        std::erase_if(*test.expect.wall, [&](const auto &entry) { return entry.second == name; });
}

QString whyUnplayable(const CameraSource &source)
{
    const CompleteUrl complete = completeUrl(source);
    return complete.need.kind == CameraNeed::Kind::Nothing ? complete.error : QString();
}

} // namespace cue
