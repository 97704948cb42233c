#pragma once

#include <QJsonValue>
#include <QString>

/// The plugin's vocabulary, and the frames that it sends.
namespace cue::standin {

enum class Code {
    Ok = 0,
    General = -1,
    BadJson = 256,
    UnknownFunction = 257,
    MissingField = 258,
    BadValue = 259,
    WrongType = 260,
    BadToolBarButtons = 262,
    BadButtons = 263,
    BadWindow = 264,
    UnknownPlatform = 266,
    RepeatedPlatform = 267,
    NotInitialised = 336,
    Unsupported = 512,
};

enum class PlayState { Started = 768, CouldNotStart = 769, Broken = 770, Ended = 816 };

enum class PushType {
    Selection = 1,
    PlayState = 2,
    Snapshot = 3,
    FullScreen = 5,
    Layout = 6,
    DoubleClick = 7,
    TimeBar = 8,
};

/// What a reply carries as its responseMsg.
struct Response
{
    Code code = Code::Ok;
    QString message;
    QString data;
};

struct Layout
{
    static constexpr int mostWindows = 25;

    /// The default layout, if the plugin has none of that name.
    static Layout named(const QString &name);
    /// As the data of getLayout's reply.
    QString toJson() const;

    QString name = QStringLiteral("2x2");
    int windows = 4;
};

/// What a window can show. Without a camera it stands for an empty window.
struct Video
{
    bool isEmpty() const { return camera.isEmpty(); }

    QString camera;
    /// Equal for the same camera over the same stretch of time, in either stream. Zero if empty.
    size_t footage = 0;
    int stream = 0;   ///< The main stream is 0, and the sub-stream 1.
    QString platform; ///< Its authUuid, if the page uses several platforms.
};

/// Writes the frames for one page.
class FrameWriter
{
public:
    FrameWriter();

    QString welcome() const;
    QString reply(const QJsonValue &sequence, const Response &response) const;
    /// The reply to what is not a request at all. It rejects the client's promise.
    QString rejection(const QJsonValue &sequence, const Response &response) const;
    QString playState(int window, PlayState state, const Video &video) const;
    QString selection(int window, const Video &video) const;
    QString doubleClick(int window, const Video &video, bool isEnlarged) const;
    QString snapshot(int window, const Video &video, const QString &path) const;
    QString fullScreen(bool isOn) const;
    QString timeBar(const QString &level) const;
    QString layoutChange(const Layout &layout) const;

private:
    QString envelope(const QJsonValue &sequence, const Response &response, Code error) const;
    QString push(PushType type, const QJsonObject &message) const;

    QString m_uuid;
};

QString compactJson(const QJsonObject &object);

} // namespace cue::standin
