#include "protocol.h"

#include <QHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

QJsonObject windowObject(int window, const Video &video, int result)
{
    QJsonObject object{{u"cameraIndexCode"_s, video.camera},
                       {u"expand"_s, ""_L1},
                       {u"result"_s, result},
                       {u"wndId"_s, window}};
    if (!video.platform.isEmpty())
        object.insert("authUuid"_L1, video.platform);
    return object;
}

QJsonObject clickObject(int window, const Video &video)
{
    constexpr int playing = 256;
    constexpr int idle = 512;
    return windowObject(window, video, video.isEmpty() ? idle : playing);
}

QJsonObject layoutObject(const Layout &layout)
{
    return {{u"layout"_s, layout.name}, {u"wndNum"_s, layout.windows}};
}

} // namespace

QString compactJson(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

Layout Layout::named(const QString &name)
{
    static const QHash<QString, int> windowCounts{
        {u"1x1"_s, 1},  {u"1x2"_s, 2},  {u"1x4"_s, 4},    {u"2x2"_s, 4},   {u"3x3"_s, 9},
        {u"4x4"_s, 16}, {u"4x6"_s, 24}, {u"5x5"_s, 25},   {u"1+2"_s, 3},   {u"1+5"_s, 6},
        {u"1+7"_s, 8},  {u"1+8"_s, 9},  {u"1+9"_s, 10},   {u"1+12"_s, 13}, {u"1+16"_s, 17},
        {u"3+4"_s, 7},  {u"4+9"_s, 13}, {u"1+1+12"_s, 14}};
    if (const int windows = windowCounts.value(name))
        return Layout{name, windows};
    return {};
}

QString Layout::toJson() const
{
    return compactJson(layoutObject(*this));
}

FrameWriter::FrameWriter() : m_uuid(QUuid::createUuid().toString()) {}

QString FrameWriter::welcome() const
{
    return compactJson({{u"uuid"_s, m_uuid}, {u"version"_s, "1.0.0.0"_L1}});
}

QString FrameWriter::reply(const QJsonValue &sequence, const Response &response) const
{
    return envelope(sequence, response, Code::Ok);
}

QString FrameWriter::rejection(const QJsonValue &sequence, const Response &response) const
{
    return envelope(sequence, response, response.code);
}

QString FrameWriter::playState(int window, PlayState state, const Video &video) const
{
    return push(PushType::PlayState, windowObject(window, video, int(state)));
}

QString FrameWriter::selection(int window, const Video &video) const
{
    return push(PushType::Selection, clickObject(window, video));
}

QString FrameWriter::doubleClick(int window, const Video &video, bool isEnlarged) const
{
    QJsonObject message = clickObject(window, video);
    message.insert("wndAction"_L1, isEnlarged ? 1 : 0);
    return push(PushType::DoubleClick, message);
}

QString FrameWriter::snapshot(int window, const Video &video, const QString &path) const
{
    constexpr int askedByCall = 1;
    QJsonObject message = windowObject(window, video, 0);
    message.insert("expand"_L1, path);
    message.insert("operType"_L1, askedByCall);
    return push(PushType::Snapshot, message);
}

QString FrameWriter::fullScreen(bool isOn) const
{
    return push(PushType::FullScreen, {{u"result"_s, isOn ? 1024 : 1025}});
}

QString FrameWriter::timeBar(const QString &level) const
{
    return push(PushType::TimeBar, {{u"timeBarLevel"_s, level}});
}

QString FrameWriter::layoutChange(const Layout &layout) const
{
    return push(PushType::Layout, layoutObject(layout));
}

QString FrameWriter::envelope(const QJsonValue &sequence, const Response &response,
                              Code error) const
{
    QJsonObject body{{u"code"_s, int(response.code)}};
    if (!response.data.isEmpty())
        body.insert("data"_L1, response.data);
    if (!response.message.isEmpty())
        body.insert("msg"_L1, response.message);
    QJsonObject frame{{u"errorCode"_s, int(error)},
                      {u"errorModule"_s, error == Code::Ok ? 0 : 1},
                      {u"responseMsg"_s, body},
                      {u"sequence"_s, sequence},
                      {u"uuid"_s, m_uuid}};
    // The client throws on the reply to a file dialog that has no path.
    if (response.code == Code::Unsupported)
        frame.insert("path"_L1, ""_L1);
    return compactJson(frame);
}

QString FrameWriter::push(PushType type, const QJsonObject &message) const
{
    return compactJson(
        {{u"cmd"_s, "window.integrationCallBack"_L1},
         {u"responseMsg"_s, QJsonObject{{u"msg"_s, message}, {u"type"_s, int(type)}}},
         {u"sequence"_s, ""_L1},
         {u"uuid"_s, m_uuid}});
}

} // namespace cue::standin
