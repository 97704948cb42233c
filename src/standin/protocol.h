#pragma once

#include <QJsonValue>
#include <QString>

#include <optional>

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
    BadWindow = 264,
    NotInitialised = 336,
    Unsupported = 512,
    UnsupportedLayout = 514,
};

enum class PlayState { Started = 768, CouldNotStart = 769, Broken = 770, Ended = 816 };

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

    /// Nothing, if the plugin has no layout of that name.
    static std::optional<Layout> named(const QString &name);
    /// As the data of getLayout's reply.
    QString toJson() const;

    QString name = QStringLiteral("2x2");
    int windows = 4;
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
    QString playState(int window, PlayState state, const QString &camera) const;
    QString layoutChange(const Layout &layout) const;

private:
    QString envelope(const QJsonValue &sequence, const Response &response, Code error) const;
    QString push(int type, const QJsonObject &message) const;

    QString m_uuid;
};

QString compactJson(const QJsonObject &object);

} // namespace cue::standin
