#include "player.h"

#include "decodermodule.h"
#include "workers.h"

namespace cue::streams {
namespace {

using std::chrono::steady_clock;

class Player
{
public:
    Player(const PlayRequest &request, Mailbox &mailbox) : m_request(request), m_mailbox(mailbox) {}

    void run()
    {
        const DecoderModule module = loadDecoderModule(m_request.decoderDirectories);
        if (module.fault)
            return m_mailbox.putFault(module.fault);
        // A recording loops by being opened again, which needs no seeking and suits any format.
        while (!m_mailbox.isClosed()) {
            const std::unique_ptr<Decoder> decoder(
                module.createDecoder([this] { return m_mailbox.isClosed() || isOverdue(); }));
            Fault fault = open(*decoder);
            if (!fault)
                fault = play(*decoder);
            if (fault)
                return m_mailbox.putFault(m_overdue ? Fault{m_overdueCause} : fault);
        }
    }

private:
    // FFmpeg is silent about a stall, and reports an interruption as anything from an end of file
    // to bad data. So the watchdog is latched, and overrules what it says.
    bool isOverdue() { return m_overdue = m_overdue || steady_clock::now() > m_deadline; }

    void expectProgress(Duration within, Fault::Cause otherwise)
    {
        m_deadline = steady_clock::now() + within;
        m_overdueCause = otherwise;
    }

    Fault open(Decoder &decoder)
    {
        const auto connect = [&] {
            if (m_started)
                expectProgress(m_request.stallTimeout, Fault::Stalled);
            else
                expectProgress(m_request.openTimeout, Fault::NoAnswer);
            return decoder.open(m_request.location.url, m_request.location.kind);
        };
        if (!m_request.account || m_started)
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
        while (!m_mailbox.isClosed()) {
            const Moment begun = steady_clock::now();
            const Step step = decoder.advance(backlog.isBehind());
            if (m_overdue)
                return {m_overdueCause};
            if (step.fault.cause == Fault::Ended && timing == Decoder::Timing::Recording)
                return {hadFrame ? Fault::None : Fault::NoVideo};
            if (step.fault)
                return step.fault;
            if (step.skipped && !hadFrame)
                continue;

            if (step.skipped)
                m_mailbox.countSkippedFrame();
            else
                show(decoder, step);
            if (timing == Decoder::Timing::Live && hadFrame) {
                const auto spent =
                    std::chrono::duration_cast<Duration>(steady_clock::now() - begun);
                backlog.add(spent - step.waited, step.interval);
            }
            hadFrame = m_started = true;
            expectProgress(m_request.stallTimeout, Fault::Stalled);
        }
        return {};
    }

    void show(Decoder &decoder, const Step &step)
    {
        const QSize view = m_mailbox.viewSize();
        QImage picture = view.isEmpty() ? QImage() : decoder.picture(view);
        if (decoder.timing() != Decoder::Timing::Live)
            m_mailbox.sleepUntil(m_pacer.next(steady_clock::now(), step.interval));
        m_mailbox.putFrame(std::move(picture), step.resolution, decoder.codecName());
    }

    const PlayRequest &m_request;
    Mailbox &m_mailbox;
    Pacer m_pacer;
    Moment m_deadline;
    Fault::Cause m_overdueCause = Fault::NoAnswer;
    bool m_overdue = false;
    bool m_started = false;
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
