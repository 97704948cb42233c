#include "request.h"

#include "arguments.h"
#include "bounds.h"
#include "redaction.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonDocument>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

struct Function
{
    Action action;
    bool playback = false;
};

std::optional<Function> functionNamed(const QString &name)
{
    static const QHash<QString, Function> functions{
        {u"getRSAPubKey"_s, {Action::GetKey}},
        {u"getVersion"_s, {Action::GetVersion}},
        {u"init"_s, {Action::Init}},
        {u"uninit"_s, {Action::Uninit}},
        {u"destroyWnd"_s, {Action::DestroyWindow}},
        {u"startPreview"_s, {Action::Start}},
        {u"startPlayback"_s, {Action::Start, true}},
        {u"startMultiPreviewByCameraIndexCode"_s, {Action::StartBatch}},
        {u"startMultiPlaybackByCameraIndexCode"_s, {Action::StartBatch, true}},
        {u"stopMultiPlay"_s, {Action::Stop}},
        {u"stopAllPreview"_s, {Action::StopAll}},
        {u"stopAllPlayback"_s, {Action::StopAll}},
        {u"setLayout"_s, {Action::SetLayout}},
        {u"getLayout"_s, {Action::GetLayout}},
        {u"snapShot"_s, {Action::Snapshot}},
        {u"drawOSD"_s, {Action::DrawText}},
        {u"setAuthInfo"_s, {Action::AddPlatforms}},
        {u"setFullScreen"_s, {Action::EnterFullScreen}},
        {u"exitFullScreen"_s, {Action::ExitFullScreen}},
        {u"setTimeBarLevel"_s, {Action::SetTimeBar}}};
    const auto found = functions.constFind(name);
    return found == functions.cend() ? std::nullopt : std::optional(*found);
}

class RequestReader
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::RequestReader)

public:
    explicit RequestReader(const Decrypt &decrypt) : m_decrypt(decrypt) {}

    Request read(const QString &text)
    {
        const QByteArray bytes = text.toUtf8();
        if (bytes.size() > bounds::frameBytes)
            return malformed(Code::BadValue, tr("the frame is too long"));
        const QJsonDocument document = QJsonDocument::fromJson(bytes);
        if (!document.isObject())
            return malformed(Code::BadJson, tr("the frame is not a JSON object"));

        const QJsonObject frame = document.object();
        m_request.shown = redacted(frame);
        const QJsonValue sequence = frame["sequence"_L1];
        if (sequence.isDouble() || (sequence.isString() && isPlainName(sequence.toString())))
            m_request.sequence = sequence;
        else if (!sequence.isUndefined())
            return malformed(Code::BadValue, tr("sequence is not a short text or a number"));
        const QString command = frame["cmd"_L1].toString();
        if (command.isEmpty())
            return malformed(Code::MissingField, tr("cmd is missing"));

        if (const QString cause = frame["cuewatchTask"_L1].toString(); isPlainName(cause))
            m_request.cause = cause;
        if (const QJsonValue rectangle = frame["rect"_L1]; rectangle.isObject())
            m_request.place = qHash(rectangle);

        if (command == "window.requestInterface"_L1)
            readFunction(frame);
        else
            readCommand(command);
        return std::move(m_request);
    }

private:
    Request malformed(Code code, const QString &message)
    {
        m_request.name = tr("malformed frame");
        m_request.fault = Response{code, message};
        if (m_request.shown.isEmpty())
            m_request.shown = tr("Not shown, since it could hold a secret.");
        return std::move(m_request);
    }

    void readCommand(const QString &command)
    {
        static const QHash<QString, Action> commands{
            {u"system.connect"_s, Action::Connect},
            {u"window.createWnd"_s, Action::CreateWindow},
            {u"window.destroyWnd"_s, Action::DestroyWindow},
            {u"system.openDirectory"_s, Action::Other},
            {u"system.openFile"_s, Action::Other},
            {u"system.selectDirectory"_s, Action::Other},
            {u"system.selectFile"_s, Action::Other}};
        m_request.action = commands.value(command, Action::Housekeeping);
        m_request.name = command.section(u'.', 1);
        m_request.signature = qHash(command);
        if (m_request.action == Action::Other)
            m_request.fault = Response{Code::Unsupported, tr("the stand-in opens no files")};
    }

    void readFunction(const QJsonObject &frame)
    {
        const Fields parameters = Fields(frame, m_request.fault).nested("requestParams"_L1);
        const QString name = parameters.text("funcName"_L1).trimmed();
        m_request.action = Action::Other;
        m_request.name = !name.isEmpty() && isPlainName(name) ? name : u"requestInterface"_s;

        if (const std::optional<Function> function = functionNamed(name)) {
            const Action action = m_request.action = function->action;
            m_request.needsInit =
                action != Action::GetKey && action != Action::GetVersion && action != Action::Init;
            readArgument(parameters.nested("argument"_L1), function->playback);
        } else {
            parameters.reject(Code::UnknownFunction, tr("there is no such function"));
        }
        computeSignature(parameters.value("argument"_L1));
    }

    void readArgument(const Fields &argument, bool playback)
    {
        switch (m_request.action) {
        case Action::GetKey:
            m_request.keyBits = readKeyBits(argument);
            break;
        case Action::Init:
            readInit(argument.decrypted(m_decrypt));
            break;
        case Action::Snapshot:
            m_request.targets = {readShownWindow(argument)};
            m_request.text = readSnapshotPath(argument);
            break;
        case Action::DrawText:
            m_request.targets = {readShownWindow(argument)};
            checkDrawnText(argument);
            break;
        case Action::AddPlatforms:
            m_request.platforms = readPlatforms(argument);
            break;
        case Action::SetTimeBar:
            m_request.text = readTimeBarLevel(argument);
            break;
        case Action::SetLayout:
            m_request.layout = readLayout(argument);
            break;
        case Action::Start:
            m_request.targets = {readStart(argument, playback)};
            break;
        case Action::StartBatch:
            m_request.targets = readStartBatch(argument, playback);
            break;
        case Action::Stop:
            m_request.targets = readStop(argument);
            break;
        default:
            break;
        }
    }

    void readInit(const Fields &argument)
    {
        checkInit(argument);
        m_request.layout = readLayout(argument);
        m_request.reconnect = readReconnectPolicy(argument);
        m_request.text = readTimeBarLevel(argument);
    }

    void computeSignature(const QJsonValue &argument)
    {
        size_t signature = qHash(m_request.name);
        for (const Target &target : std::as_const(m_request.targets)) {
            signature = qHashMulti(signature, int(target.choice), target.window,
                                   target.video.footage, target.video.stream);
        }
        // The targets identify a valid start or stop. The argument of an init is left out, because
        // encryption makes it different each time.
        if (m_request.action != Action::Init && (m_request.fault || !m_request.changesWindows()))
            signature = qHash(argument, signature);
        m_request.signature = signature;
    }

    const Decrypt &m_decrypt;
    Request m_request;
};

} // namespace

bool hasWindow(const QList<Target> &targets, int window)
{
    return std::any_of(targets.begin(), targets.end(),
                       [window](const Target &target) { return target.window == window; });
}

QString Request::kind() const
{
    if (isStart())
        return isBatch() ? u"play_batch"_s : u"play"_s;
    if (isStop())
        return isBatch() ? u"close_batch"_s : u"close"_s;
    return name;
}

Request readRequest(const QString &frame, const Decrypt &decrypt)
{
    return RequestReader(decrypt).read(frame);
}

} // namespace cue::standin
