#include "arguments.h"

#include "bounds.h"
#include "redaction.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

QString readPlainName(const Fields &fields, QLatin1StringView name)
{
    QString text = fields.text(name);
    if (!text.isEmpty() && isPlainName(text))
        return text;
    fields.reject(Code::BadValue, Fields::tr("%1 is empty, too long or not plain text").arg(name));
    return {};
}

size_t readTimeSpan(const Fields &fields)
{
    const double from = fields.timeStamp("startTimeStamp"_L1);
    const double to = fields.timeStamp("endTimeStamp"_L1);
    if (from >= to)
        fields.reject(Code::BadValue, Fields::tr("startTimeStamp is not before endTimeStamp"));
    const bool seeks =
        fields.has("playTimeStamp"_L1) && fields.value("playTimeStamp"_L1) != QJsonValue(""_L1);
    const double position = seeks ? fields.timeStamp("playTimeStamp"_L1) : from;
    if (position >= to)
        fields.reject(Code::BadValue, Fields::tr("playTimeStamp is not before endTimeStamp"));
    return qHashMulti(0, from, to, position);
}

Video readVideo(const Fields &fields, bool playback)
{
    Video video{.camera = readPlainName(fields, "cameraIndexCode"_L1)};
    if (!fields.optionalText("authUuid"_L1).isEmpty())
        video.platform = readPlainName(fields, "authUuid"_L1);
    video.footage =
        qHashMulti(0, video.camera, video.platform, playback ? readTimeSpan(fields) : 0);
    if (playback)
        fields.option("recordLocation"_L1, 1);
    else
        video.stream = fields.option("streamMode"_L1, 1);
    fields.option("transMode"_L1, 1);
    fields.option("gpuMode"_L1, 1);
    return video;
}

void checkButtons(const Fields &fields, QLatin1StringView name, QSet<int> unused, Code code)
{
    for (const QString &button : fields.optionalText(name).split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        if (!unused.remove(button.toInt(&isNumber)) || !isNumber)
            fields.reject(code, Fields::tr("%1 has an unknown or repeated button").arg(name));
    }
}

QList<Fields> windowList(const Fields &argument)
{
    return argument.list("list"_L1, Layout::mostWindows, Code::BadWindow);
}

} // namespace

int readKeyBits(const Fields &argument)
{
    const int bits = argument.integer("keyLength"_L1, 1024);
    if (bits != 1024 && bits != 2048)
        argument.reject(Code::BadValue, Fields::tr("keyLength is neither 1024 nor 2048"));
    return bits;
}

void checkInit(const Fields &argument)
{
    argument.option("playMode"_L1, 1);
    checkButtons(argument, "buttonIDs"_L1,
                 {0, 1, 16, 256, 257, 258, 259, 260, 512, 513, 514, 515, 516, 517, 768, 769, 770},
                 Code::BadButtons);
    checkButtons(argument, "toolBarButtonIDs"_L1,
                 {2048, 2049, 2050, 2304, 2305, 2306, 2307, 2308, 2309, 4096, 4097, 4098, 4099,
                  4100, 4608, 4609},
                 Code::BadToolBarButtons);
}

Layout readLayout(const Fields &argument)
{
    return Layout::named(argument.value("layout"_L1).toString());
}

ReconnectPolicy readReconnectPolicy(const Fields &argument)
{
    return {argument.integer("reconnectTimes"_L1, 0),
            std::chrono::seconds(std::max(1, argument.integer("reconnectDuration"_L1, 5)))};
}

QString readTimeBarLevel(const Fields &argument)
{
    static const QStringList levels = u"24h 12h 6h 1h 36m 24m 12m"_s.split(u' ');
    const QString level = argument.optionalText("levelType"_L1);
    return levels.contains(level) ? level : levels.first();
}

QStringList readPlatforms(const Fields &argument)
{
    QStringList platforms;
    for (const Fields &item : argument.list("list"_L1, bounds::platforms, Code::BadValue)) {
        platforms.append(readPlainName(item, "authUuid"_L1));
        for (const QLatin1StringView name : {"appkey"_L1, "secret"_L1, "ip"_L1})
            item.text(name);
        item.integer("port"_L1);
    }
    return platforms;
}

Target readStart(const Fields &argument, bool playback)
{
    Target target{.video = readVideo(argument, playback)};
    const int window = argument.integer("wndId"_L1, -1);
    if (window == (playback ? 0 : -1))
        target.choice = Target::Choice::Free;
    else if (window == (playback ? -1 : 0))
        target.choice = Target::Choice::Selected;
    else
        target.window = window;
    return target;
}

QList<Target> readStartBatch(const Fields &argument, bool playback)
{
    QList<Target> targets;
    for (const Fields &item : windowList(argument)) {
        Target target{.video = readVideo(item, playback)};
        target.window = item.integer("wndId"_L1);
        if (hasWindow(targets, target.window))
            item.reject(Code::BadWindow, Fields::tr("list names a window twice"));
        targets.append(target);
    }
    if (targets.isEmpty())
        argument.reject(Code::BadValue, Fields::tr("list is empty"));
    return targets;
}

QList<Target> readStop(const Fields &argument)
{
    QList<Target> targets;
    for (const Fields &item : windowList(argument)) {
        if (const int window = item.integer("wndId"_L1); !hasWindow(targets, window))
            targets.append(Target{.window = window});
    }
    return targets;
}

Target readShownWindow(const Fields &argument)
{
    const int window = argument.integer("wndId"_L1, 0);
    return {window == 0 ? Target::Choice::Selected : Target::Choice::Numbered, window};
}

QString readSnapshotPath(const Fields &argument)
{
    const QString path = argument.optionalText("name"_L1);
    const QString type = QFileInfo(QString(path).replace(u'\\', u'/')).suffix().toLower();
    if (!type.isEmpty() && type != "jpg"_L1 && type != "bmp"_L1)
        argument.reject(Code::BadValue, Fields::tr("name ends in neither jpg nor bmp"));
    return !type.isEmpty() && isPlainName(path) ? path : u"snapshot.jpg"_s;
}

void checkDrawnText(const Fields &argument)
{
    constexpr qsizetype longestText = 512;
    if (argument.text("text"_L1).size() > longestText)
        argument.reject(Code::BadValue, Fields::tr("text is too long"));
    argument.integer("x"_L1);
    argument.integer("y"_L1);
    argument.option("bold"_L1, 1);
    argument.option("alignType"_L1, 2);
}

} // namespace cue::standin
