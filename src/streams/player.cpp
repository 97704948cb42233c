#include "player.h"

#include "decodermodule.h"
#include "sourcereader.h"
#include "workers.h"

#include <set>

namespace cue::streams {
namespace {

using namespace std::chrono_literals;
using std::chrono::steady_clock;

constexpr Duration transportTrial = 5s;
// A play that is aborted sooner than this says nothing about its transport.
constexpr Duration shortestSilence = 500ms;
// While nobody watches, a frame is still decoded this often, to check that the stream works.
constexpr Duration betweenUnwatchedFrames = 5s;

bool mayBeDueToTransport(const Fault &fault)
{
    return fault.cause == Fault::SessionDenied || fault.cause == Fault::ServerError
           || fault.cause == Fault::ConnectionLost || fault.cause == Fault::Ended
           || fault.cause == Fault::Other;
}

class Player
{
public:
    Player(const PlayRequest &request, Mailbox &mailbox)
        : m_request(request), m_mailbox(mailbox),
          m_stallLimit(request.stallTimeout, request.learned->frameGap)
    {}

    void run()
    {
        const DecoderModule module = loadDecoderModule(m_request.decoderDirectories);
        m_createDecoder = module.createDecoder;
        Fault fault = module.fault;
        // A recording loops by being opened again, which needs no seeking and suits any format.
        while (!fault && !m_mailbox.isClosed())
            fault = playOverAnyTransport();
        if (m_isOverdue && m_hasStarted)
            m_request.learned->frameGap = m_stallLimit.gapAfterStall();
        if (fault)
            m_mailbox.putFault(m_isOverdue && !fault.needsPerson() ? Fault{m_overdueCause} : fault);
    }

private:
    enum class TransportResult : quint8 { NotAtFault, Silent, Refused };

    struct Result
    {
        Fault fault;
        TransportResult transport = TransportResult::NotAtFault;
    };

    Fault playOverAnyTransport()
    {
        std::atomic<TransportChoice> &remembered = m_request.learned->transport;
        std::set<TransportChoice> tried;
        Fault refusal;
        for (m_transport = remembered; tried.insert(m_transport).second;) {
            const auto [fault, transport] = openAndPlay();
            if (transport == TransportResult::NotAtFault)
                return fault;
            // The first refusal is reported, unless it is only 461, "unsupported transport".
            if (!refusal || refusal.detail == u"461")
                refusal = transport == TransportResult::Refused ? fault : Fault{Fault::NoPicture};
            // If time ran out before the last choice had a full try, the next play starts with it.
            const bool isOver = m_isOverdue || m_mailbox.isClosed();
            if (isOver && tried.size() > 1 && !isOnTrial(m_transport))
                break;
            remembered = m_transport = transport == TransportResult::Silent
                                           ? afterSilence(m_transport)
                                           : afterRefusal(m_transport);
            if (isOver)
                break;
        }
        return refusal;
    }

    Result openAndPlay()
    {
        m_hadPacket = m_hasFailedTrial = false;
        SourceReader reader(m_request.location, std::unique_ptr<Decoder>(m_createDecoder(
                                                    [this] { return mustInterrupt(); })));
        m_reader = &reader;
        Fault fault = open();
        if (!fault)
            fault = play(reader.decoder());
        if (const Fault cause = reader.observations().fault; fault && cause.needsPerson())
            fault = cause;

        const std::optional<Duration> silence = silenceOfTransport();
        m_reader = nullptr;
        if (m_hasFailedTrial || m_isOverdue || m_mailbox.isClosed())
            return {fault, silence >= shortestSilence ? TransportResult::Silent
                                                      : TransportResult::NotAtFault};
        return {fault, silence && mayBeDueToTransport(fault) ? TransportResult::Refused
                                                             : TransportResult::NotAtFault};
    }

    // How long the transport has been silent since SETUP. There is no result if media has come, or
    // if the connection is encrypted: UDP would bypass the encryption, so it is never tried.
    std::optional<Duration> silenceOfTransport() const
    {
        if (m_hadPacket)
            return std::nullopt;
        const Relay::Observations seen = m_reader->observations();
        if (!seen.setUpAt || seen.hasMedia || seen.isEncrypted)
            return std::nullopt;
        return duration_cast<Duration>(steady_clock::now() - *seen.setUpAt);
    }

    // FFmpeg is silent about a stall, and reports an interruption as anything from an end of file
    // to bad data. So the reason is stored here, and is reported in place of FFmpeg's error.
    bool mustInterrupt()
    {
        m_isOverdue |= m_deadline && steady_clock::now() > *m_deadline;
        m_hasFailedTrial |= isOnTrial(m_transport) && silenceOfTransport() > transportTrial;
        return m_isOverdue || m_hasFailedTrial || m_mailbox.isClosed();
    }

    void expectNextFrame()
    {
        m_deadline = m_stallLimit.afterFrame(steady_clock::now());
        m_overdueCause = Fault::Stalled;
    }

    Fault open()
    {
        const auto connect = [this] {
            if (!m_hasStarted && !m_deadline)
                m_deadline = steady_clock::now() + m_request.openTimeout;
            return m_reader->open(usesUdp(m_transport));
        };
        if (!m_request.account || m_hasStarted)
            return connect();
        const auto isStopped = [this] { return m_mailbox.isClosed(); };
        Fault fault = m_request.account->logIn(m_request.login, isStopped, connect);
        if (!fault)
            m_overdueCause = Fault::NoPicture;
        return fault;
    }

    // Returns no fault at the end of a recording.
    Fault play(Decoder &decoder)
    {
        const Decoder::Timing timing = decoder.timing();
        Backlog backlog;
        bool hadFrame = false;
        bool isCatchingUp = false;
        while (!m_mailbox.isClosed()) {
            const Moment begun = steady_clock::now();
            const QSize view = m_mailbox.viewSize();
            const bool isUnwatched = view.isEmpty() && hadFrame && begun < m_nextUnwatchedFrame;
            isCatchingUp |= backlog.isBehind();
            const ReadResult read = decoder.advance(isUnwatched || backlog.isBehind(), view);
            if (m_isOverdue)
                return {m_overdueCause};
            if (read.fault.cause == Fault::Ended && timing == Decoder::Timing::Recording)
                return {hadFrame ? Fault::None : Fault::NoVideo};
            if (read.fault)
                return read.fault;
            m_hadPacket = true;
            if (read.skipped && !hadFrame)
                continue;

            deliver(decoder, read, isCatchingUp);
            isCatchingUp &= read.skipped;
            if (timing == Decoder::Timing::Live && hadFrame) {
                const auto spent = duration_cast<Duration>(steady_clock::now() - begun);
                backlog.add(spent - read.waited, read.interval);
            }
            // A camera that needs UDP today gets another chance at TCP next time.
            if (!std::exchange(m_hasStarted, true) && usesUdp(m_transport))
                m_request.learned->transport = TransportChoice::TcpOnTrial;
            hadFrame = true;
            expectNextFrame();
        }
        return {};
    }

    void deliver(Decoder &decoder, const ReadResult &read, bool isCatchingUp)
    {
        const QSize view = m_mailbox.viewSize();
        QImage picture = read.skipped || view.isEmpty() ? QImage() : decoder.picture(view);
        if (decoder.timing() != Decoder::Timing::Live)
            m_mailbox.sleepUntil(m_schedule.next(steady_clock::now(), read.interval));
        if (read.skipped)
            return m_mailbox.countSkippedFrame(isCatchingUp);
        m_mailbox.putFrame(std::move(picture), read.resolution, decoder.codecName());
        m_nextUnwatchedFrame = steady_clock::now() + betweenUnwatchedFrames;
    }

    const PlayRequest &m_request;
    Mailbox &m_mailbox;
    DecoderFactory m_createDecoder = nullptr;
    SourceReader *m_reader = nullptr;
    TransportChoice m_transport = TransportChoice::TcpOnTrial;
    FrameSchedule m_schedule;
    StallLimit m_stallLimit;
    std::optional<Moment> m_deadline;
    Moment m_nextUnwatchedFrame;
    Fault::Cause m_overdueCause = Fault::NoAnswer;
    bool m_isOverdue = false;
    bool m_hasFailedTrial = false;
    bool m_hadPacket = false;
    bool m_hasStarted = false;
};

} // namespace

void startPlayer(const PlayRequest &request, const std::shared_ptr<Mailbox> &mailbox)
{
    if (!startWorker([request, mailbox] { Player(request, *mailbox).run(); },
                     [mailbox] { mailbox->close(); })) {
        mailbox->putFault(
            {Fault::Other, QCoreApplication::translate("cue::streams::Fault", "out of threads")});
    }
}

} // namespace cue::streams
