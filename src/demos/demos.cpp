#include <cuewatch/backends.h>
#include <cuewatch/demos.h>

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

// Resources in a static library are only linked if something asks for them, outside any namespace.
static void linkBuiltInScenarios()
{
    Q_INIT_RESOURCE(scenarios);
}

namespace cue {

QStringList builtInScenarios()
{
    return {
#ifdef CUEWATCH_HAS_STREAMS
        u"camera-wall"_s,
#endif
        u"webcontrol-queue"_s,
        u"concurrency-controller"_s,
        u"alarm-during-start-up"_s,
        u"expiring-cache"_s,
        u"ghost-video"_s,
        u"dropped-connection"_s,
        u"busy-shop-day"_s,
        u"retry-storm"_s,
        u"empty-wall"_s,
        u"stand-in"_s};
}

ReadResult openScenario(const QString &fileOrName, const ReadProgress &progress)
{
    linkBuiltInScenarios();
    const QString resource = ":/cuewatch/scenarios/"_L1 + fileOrName + ".toml"_L1;
    const bool isBuiltIn = !QFileInfo(fileOrName).isFile() && QFileInfo::exists(resource);
    ReadResult read = readScenario(isBuiltIn ? resource : fileOrName, progress);
    read.error.file = fileOrName;

    if (!read.scenario) {
        if (!isBuiltIn && !QFileInfo::exists(fileOrName) && !fileOrName.contains(u'.')
            && !fileOrName.contains(u'/')) {
            read.error.message = QCoreApplication::translate(
                                     "cue::format::InputError",
                                     "no such file or built-in scenario; the built-in ones are %1")
                                     .arg(builtInScenarios().join(", "_L1));
        }
    } else if (read.scenario->usesStreams() && !builtInBackend(read.scenario->settings)) {
        read.scenario.reset();
        read.error.message = QCoreApplication::translate(
            "cue::format::InputError",
            "\"backend\": this build has no real streams; build it again with "
            "FFmpeg (Debian: libavformat-dev, libavcodec-dev, libswscale-dev)");
    } else if (isBuiltIn) {
        read.scenario->directory = QDir::currentPath();
    }
    return read;
}

} // namespace cue
