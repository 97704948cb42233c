#include "bounds.h"
#include "diagnosis.h"
#include "page.h"

#include <QPointer>

namespace cue::standin {

void Page::onKeyMade(int bits, const QString &publicKey)
{
    std::erase_if(m_flights, [&](const auto &entry) {
        const Flight &flight = entry.second;
        if (flight.request.keyBits != bits)
            return false;
        if (publicKey.isEmpty())
            reject(flight.request, flight.id, {Code::General, tr("no key could be made")});
        else
            succeed(flight.request, flight.id, publicKey);
        return true;
    });
}

bool Page::makeRoomForFlight()
{
    if (m_flights.size() < bounds::callsInFlight)
        return true;
    // Hung calls must not add up until they shut out a page that runs for days.
    if (m_services.journal.now() - m_flights.begin()->second.since < bounds::silence)
        return false;
    abandon(m_flights.extract(m_flights.begin()).mapped(), Outcome::Timeout, tr("no answer came"));
    return true;
}

void Page::launch(Request &&request, CallId id, const QList<Call> &calls)
{
    const quint64 serial = ++m_serial;
    Flight &flight = m_flights[serial] = {std::move(request), id, m_services.journal.now()};
    for (const Call &call : calls)
        flight.parts.push_back(listenTo(serial, call, id));

    // Whoever watches the control must know of the task by then. Either step can end the flight.
    m_services.journal.flush();
    for (qsizetype part = 0; part < calls.size() && m_flights.contains(serial); ++part)
        m_services.control.call(calls[part], flight.parts[size_t(part)].attempt());
}

void Page::start(Request &&request, CallId id)
{
    Call call{.kind = request.action == Action::Start ? Call::Kind::Play : Call::Kind::PlayBatch,
              .task = id.task};
    for (const Target &target : std::as_const(request.targets)) {
        Diagnosis(m_book, id).checkStart(*m_wall, target);
        m_wall->askStart(target, id);
        call.placements.append({m_wall->toControl(target.window), target.camera});
    }
    launch(std::move(request), id, {call});
}

void Page::stop(Request &&request, CallId id)
{
    QList<Call> calls;
    for (const Target &target : std::as_const(request.targets)) {
        Diagnosis(m_book, id).checkStop(*m_wall, target.window);
        m_wall->askStop(target.window);
        calls.append({.kind = Call::Kind::Close,
                      .placements = {{m_wall->toControl(target.window), target.camera}},
                      .task = id.task});
    }
    // Windows that never got their video have nothing to close, but should now be empty too.
    for (int window = 1; request.action == Action::StopAll && m_wall->has(window); ++window)
        m_wall->askStop(window);

    if (calls.isEmpty())
        succeed(request, id);
    else
        launch(std::move(request), id, calls);
}

AttemptSource Page::listenTo(quint64 serial, const Call &call, CallId id)
{
    // The control can answer after the page, or the whole stand-in, has gone.
    return {id.attempt, [journal = QPointer(&m_services.journal), weakPage = weak_from_this(),
                         wall = m_wall, serial, call, id](const Answer &answer) {
                if (!journal)
                    return;
                const std::shared_ptr<Page> page = weakPage.lock();
                if (!page || !page->onAnswer(serial, call, answer)) {
                    wall->land(call, id, answer.outcome);
                    journal->post(LateAnswer{journal->now(), id.task, id.attempt, answer.outcome,
                                             answer.error});
                }
                journal->flush();
            }};
}

bool Page::onAnswer(quint64 serial, const Call &call, const Answer &answer)
{
    const auto entry = m_flights.find(serial);
    if (entry == m_flights.end())
        return false;
    Flight &flight = entry->second;
    const CallId id = flight.id;
    if (answer.outcome != Outcome::Ok && flight.outcome != Outcome::Refused) {
        flight.outcome = answer.outcome;
        flight.error = answer.error;
    }

    if (call.kind == Call::Kind::Close) {
        const int window = m_wall->fromControl(call.placements.first().window);
        if (const QString &camera = m_wall->at(window).actual;
            answer.outcome == Outcome::Ok && !camera.isEmpty()) {
            flight.ended.append({window, camera});
        }
    }
    if (flight.request.isBatch()) {
        Journal &journal = m_services.journal;
        for (const Placement &placement : call.placements) {
            journal.post(PartAnswered{journal.now(), id.task, id.attempt,
                                      QString::number(placement.window), answer.outcome,
                                      answer.error, !m_book.isRunning(id)});
        }
    }
    m_wall->land(call, id, answer.outcome);

    if (++flight.answered == flight.parts.size())
        conclude(m_flights.extract(entry).mapped());
    return true;
}

void Page::conclude(const Flight &flight)
{
    const Request &request = flight.request;
    const bool succeeded = flight.outcome == Outcome::Ok;
    const bool accepted = request.isStart() ? flight.outcome != Outcome::Refused : succeeded;
    reply(request, flight.id, accepted ? Response() : Response{Code::General, flight.error});

    if (request.isStart() && accepted) {
        const PlayState state = succeeded ? PlayState::Started : PlayState::CouldNotStart;
        for (const Target &target : request.targets)
            pushPlayState(flight.id, target.window, state, target.camera);
    }
    for (const Placement &ended : flight.ended)
        pushPlayState(flight.id, ended.window, PlayState::Ended, ended.camera);
    if (request.action == Action::Init && succeeded) {
        m_initialised = true;
        changeLayout(request.layout, flight.id);
    }
    m_book.answer(flight.id, flight.outcome, flight.error);
}

void Page::answerLostWindows(const Layout &layout)
{
    std::vector<std::pair<AttemptSource, Outcome>> lost;
    for (const auto &[serial, flight] : m_flights) {
        const QList<Target> &targets = flight.request.targets;
        for (qsizetype index = 0; index < targets.size(); ++index) {
            if (targets[index].window <= layout.windows)
                continue;
            if (flight.request.isStart())
                lost.emplace_back(flight.parts.front(), Outcome::Error);
            else
                lost.emplace_back(flight.parts.at(size_t(index)), Outcome::Ok);
        }
    }
    for (const auto &[part, outcome] : lost) {
        part.abort();
        part.attempt().answer(
            {outcome, outcome == Outcome::Ok ? QString() : tr("the layout has lost the window")});
    }
}

void Page::pushPlayState(CallId id, int window, PlayState state, const QString &camera)
{
    send(id, tr("Push"), m_frames.playState(window, state, camera));
}

void Page::abandon(const Flight &flight, Outcome outcome, const QString &reason)
{
    m_book.abandon(flight.id, outcome, reason);
    for (const AttemptSource &part : flight.parts)
        part.abort();
}

} // namespace cue::standin
