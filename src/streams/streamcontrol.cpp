#include <cuewatch/streamcontrol.h>

#include "decodermodule.h"
#include "player.h"

#include <QPointer>

#include <algorithm>
#include <map>
#include <utility>

// Naming the resource keeps the linker from dropping it. The macro works only outside a namespace.
static void linkCuewatchClips()
{
    Q_INIT_RESOURCE(cuewatchclips);
}

namespace cue {

using namespace streams;
using namespace std::chrono_literals;

class StreamControl::Private
{
public:
    using Serial = quint64;

    // A stream runs for as long as this exists.
    struct Stream
    {
        Stream() = default;
        ~Stream() { mailbox->close(); }
        Q_DISABLE_COPY_MOVE(Stream)

        Placement placement;
        std::shared_ptr<Mailbox> mailbox;
        Serial play = 0;
        bool hasStarted = false;
    };

    // A call that has not been answered.
    struct Play
    {
        Attempt attempt;
        bool repair = false;
        QList<Serial> streams;
    };

    explicit Private(StreamControl *control) : q(control) {}

    void play(const Call &call, const Attempt &attempt);
    PlayRequest requestFor(const QString &camera, const Call &call, const Attempt &attempt);
    Serial startStream(const Placement &placement, const PlayRequest &request, Serial play);
    void collect(Serial serial);
    void succeed(Serial serial);
    void fail(Serial serial, const Fault &fault, const QString &camera);
    Attempt abandon(Serial serial);
    void empty(int window) { streams.erase(shown.take(window)); }
    const Mailbox *mailboxOf(int window) const;
    bool emitFrameChanged(const QList<int> &windows);
    void answerChange(const Attempt &attempt, const QList<int> &windows);
    void reportNeed(const QString &camera, const CameraNeed &need);

    StreamControl *q;
    QMap<QString, CameraSource> cameras;
    QDir baseDirectory;
    QStringList decoderDirectories;
    Duration openTimeout = 30s;
    Duration stallTimeout = 10s;
    QHash<QString, std::shared_ptr<Account>> accounts;
    QHash<QString, std::shared_ptr<LearnedSettings>> learned; // By camera.
    QHash<int, QSize> viewSizes;
    Serial lastSerial = 0;
    std::map<Serial, Stream> streams;
    std::map<Serial, Play> plays;
    QMap<int, Serial> shown;
};

namespace {

// In a batch, an error must say which camera it is about.
QString errorInCall(const QString &error, const QString &camera, qsizetype cameraCount)
{
    return cameraCount > 1 ? StreamControl::tr("%1: %2").arg(camera, error) : error;
}

} // namespace

void StreamControl::Private::play(const Call &call, const Attempt &attempt)
{
    QList<PlayRequest> requests;
    for (const auto &[window, camera] : call.placements) {
        if (!cameras.contains(camera)) {
            return attempt.refuse(
                tr("unknown camera \"%1\": give it a URL or a file").arg(redacted(camera)));
        }
        requests.append(requestFor(camera, call, attempt));
        if (const Location &location = requests.last().location; !location.error.isEmpty()) {
            reportNeed(camera, location.need);
            return attempt.refuse(errorInCall(location.error, camera, call.placements.size()));
        }
    }
    if (requests.isEmpty())
        return attempt.succeed();
    if (attempt.isAborted())
        return;

    const Serial serial = ++lastSerial;
    Play &play = plays[serial] = {attempt, call.repair};
    for (qsizetype i = 0; i < requests.size(); ++i)
        play.streams.append(startStream(call.placements[i], requests[i], serial));
    attempt.onAbort([control = QPointer(q), serial] {
        if (control)
            control->d->abandon(serial);
    });
}

PlayRequest StreamControl::Private::requestFor(const QString &camera, const Call &call,
                                               const Attempt &attempt)
{
    const CameraSource source = cameras.value(camera);
    PlayRequest request{.location = Location::of(source, baseDirectory),
                        .learned = learned.value(camera),
                        .decoderDirectories = decoderDirectories,
                        .openTimeout = openTimeout,
                        .stallTimeout = source.stallTimeout ? *source.stallTimeout : stallTimeout};
    if (!request.location.account.isEmpty()) {
        std::shared_ptr<Account> &account = accounts[request.location.account];
        if (!account)
            account = std::make_shared<Account>();
        request.account = account;
        request.login = {.url = request.location.url,
                         .task = call.task,
                         .repair = call.repair,
                         .retry = attempt.number() > 1,
                         .inBatch = call.placements.size() > 1,
                         .rejections = account->rejections()};
    }
    return request;
}

auto StreamControl::Private::startStream(const Placement &placement, const PlayRequest &request,
                                         Serial play) -> Serial
{
    const Serial serial = ++lastSerial;
    auto mailbox = std::make_shared<Mailbox>([this, serial] {
        QMetaObject::invokeMethod(
            q, [this, serial] { collect(serial); }, Qt::QueuedConnection);
    });
    mailbox->setViewSize(viewSizes.value(placement.window));
    Stream &stream = streams[serial];
    stream.placement = placement;
    stream.mailbox = mailbox;
    stream.play = play;
    startPlayer(request, mailbox);
    return serial;
}

void StreamControl::Private::collect(Serial serial)
{
    const auto found = streams.find(serial);
    if (found == streams.end())
        return;
    Stream &stream = found->second;
    const Mailbox::Status status = stream.mailbox->collect();
    const auto [window, camera] = stream.placement;
    stream.hasStarted = status.hasStarted;

    if (const auto play = plays.find(stream.play); play != plays.end()) {
        const auto hasStarted = [this](Serial other) { return streams.at(other).hasStarted; };
        if (status.fault)
            fail(play->first, status.fault, camera);
        else if (std::ranges::all_of(play->second.streams, hasStarted))
            succeed(play->first);
    } else if (status.fault) {
        empty(window);
        const QPointer control(q);
        Q_EMIT q->streamBroken(window, describe(status.fault));
        if (control)
            emitFrameChanged({window});
    } else if (status.hasNewFrame) {
        emitFrameChanged({window});
    }
}

void StreamControl::Private::succeed(Serial serial)
{
    const Play play = plays.extract(serial).mapped();
    QList<int> windows;
    for (const Serial stream : play.streams) {
        windows.append(streams.at(stream).placement.window);
        empty(windows.last());
        shown.insert(windows.last(), stream);
    }
    answerChange(play.attempt, windows);
}

// Answers a call that has changed \a windows. The answer's handler may delete the control.
void StreamControl::Private::answerChange(const Attempt &attempt, const QList<int> &windows)
{
    const QPointer control(q);
    attempt.succeed();
    if (control)
        emitFrameChanged(windows);
}

void StreamControl::Private::fail(Serial serial, const Fault &fault, const QString &camera)
{
    const Play &play = plays.at(serial);
    Answer answer{isPermanent(fault, play.repair) ? Outcome::Refused : Outcome::Error,
                  errorInCall(describe(fault), camera, play.streams.size())};
    reportNeed(camera, needOf(fault));
    abandon(serial).answer(std::move(answer));
}

// Stops the streams of a call, if it is still unanswered, and returns its attempt.
Attempt StreamControl::Private::abandon(Serial serial)
{
    const auto play = plays.extract(serial);
    if (!play)
        return {};
    for (const Serial stream : std::as_const(play.mapped().streams))
        streams.erase(stream);
    return play.mapped().attempt;
}

const Mailbox *StreamControl::Private::mailboxOf(int window) const
{
    const auto found = streams.find(shown.value(window));
    return found == streams.end() ? nullptr : found->second.mailbox.get();
}

// Returns false if a handler deleted the control.
bool StreamControl::Private::emitFrameChanged(const QList<int> &windows)
{
    const QPointer control(q);
    for (const int window : windows) {
        if (control)
            Q_EMIT control->frameChanged(window);
    }
    return !control.isNull();
}

void StreamControl::Private::reportNeed(const QString &camera, const CameraNeed &need)
{
    if (need.kind != CameraNeed::Kind::Nothing) {
        QMetaObject::invokeMethod(
            q, [this, camera, need] { Q_EMIT q->cameraNeeds(camera, need); }, Qt::QueuedConnection);
    }
}

StreamControl::StreamControl(QObject *parent, const char *decoderDirectory)
    : VideoControl(parent), d(std::make_unique<Private>(this))
{
    linkCuewatchClips();
    d->decoderDirectories = decoderDirectories(QString::fromUtf8(decoderDirectory));
}

StreamControl::~StreamControl() = default;

void StreamControl::setCamera(const QString &name, const CameraSource &source)
{
    if (const auto old = d->cameras.constFind(name); old != d->cameras.cend() && *old == source)
        return;
    d->cameras.insert(name, source);
    d->learned.insert(name, std::make_shared<LearnedSettings>());
}

QMap<QString, CameraSource> StreamControl::cameras() const
{
    return d->cameras;
}

void StreamControl::setBaseDirectory(const QString &path)
{
    d->baseDirectory.setPath(path);
}

void StreamControl::setStallTimeout(std::chrono::milliseconds timeout)
{
    d->stallTimeout = timeout;
}

void StreamControl::setOpenTimeout(std::chrono::milliseconds timeout)
{
    d->openTimeout = timeout;
}

void StreamControl::setViewSize(int window, QSize size)
{
    d->viewSizes.insert(window, size);
    for (const auto &[serial, stream] : d->streams) {
        if (stream.placement.window == window)
            stream.mailbox->setViewSize(size);
    }
}

QImage StreamControl::frame(int window) const
{
    const Mailbox *mailbox = d->mailboxOf(window);
    return mailbox ? mailbox->frame() : QImage();
}

std::optional<StreamStatistics> StreamControl::statistics(int window) const
{
    const Mailbox *mailbox = d->mailboxOf(window);
    return mailbox ? std::optional(mailbox->statistics()) : std::nullopt;
}

void StreamControl::call(const Call &call, const Attempt &attempt)
{
    if (call.kind == Call::Kind::Play || call.kind == Call::Kind::PlayBatch)
        return d->play(call, attempt);
    QList<int> emptied;
    for (const Placement &placement : call.placements) {
        if (call.kind == Call::Kind::Close && d->shown.contains(placement.window)) {
            d->empty(placement.window);
            emptied.append(placement.window);
        }
    }
    d->answerChange(attempt, emptied);
}

void StreamControl::dropConnection()
{
    const QList<int> emptied = std::exchange(d->shown, {}).keys();
    d->plays.clear();
    d->streams.clear();
    if (d->emitFrameChanged(emptied))
        Q_EMIT connectionLost();
}

void StreamControl::release(int window)
{
    call({Call::Kind::Close, {{window}}}, {});
}

} // namespace cue
