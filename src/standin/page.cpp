#include "page.h"

#include "bounds.h"
#include "diagnosis.h"

#include <utility>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

/// Starts and stops go by the names that they have in a scenario, and the rest by their own.
QString kindOf(const Request &request)
{
    if (request.isStart())
        return request.isBatch() ? u"play_batch"_s : u"play"_s;
    if (request.isStop())
        return request.isBatch() ? u"close_batch"_s : u"close"_s;
    return request.name;
}

bool takesTime(const Request &request)
{
    return request.isStart() || request.isStop() || request.action == Action::Init
           || request.action == Action::GetKey;
}

} // namespace

Page::Page(Services &services, int number, Send send)
    : m_services(services), m_number(number), m_send(std::move(send)), m_book(services.journal),
      m_wall(services.walls.open())
{}

void Page::receive(const QString &frame)
{
    Request request = readRequest(
        frame, [this](const QString &cipher) { return m_services.keys.decrypt(cipher); });
    if (request.action == Action::Connect) {
        m_send(m_frames.welcome());
    } else if (request.action == Action::Housekeeping) {
        m_send(m_frames.reply(request.sequence, {}));
    } else {
        m_services.walls.touch(*m_wall);
        const std::optional<Response> refusal = objection(request);
        const CallId id = begin(request, !refusal);
        if (request.action == Action::DestroyWindow)
            Diagnosis(m_book, id).checkDestroy(m_wasEverCreated);
        if (refusal)
            reject(request, id, *refusal);
        else
            perform(std::move(request), id);
    }
}

void Page::onStreamBroken(int controlWindow, const QString &cause)
{
    const int window = m_wall->fromControl(controlWindow);
    if (!m_wall->has(window) || m_wall->at(window).actual.isEmpty())
        return;
    const PageWall::Window broken = m_wall->at(window);
    m_wall->breakStream(window, cause);
    pushPlayState({broken.newestStart}, window, PlayState::Broken, broken.actual);
}

void Page::close(Outcome outcome, const QString &reason)
{
    m_book.endAll(outcome, reason);
    for (const auto &[serial, flight] : std::exchange(m_flights, {}))
        abandon(flight, outcome, reason);
    m_wall->retire();
}

std::optional<Response> Page::objection(const Request &request)
{
    if (request.needsInit && !m_initialised)
        return Response{Code::NotInitialised, tr("not initialised")};
    if (request.fault)
        return request.fault;
    for (const Target &target : request.targets) {
        if (target.choice == Target::Choice::Numbered && !m_wall->has(target.window)) {
            return Response{
                Code::BadWindow,
                tr("the layout %1 has no window %2").arg(m_wall->layout().name).arg(target.window)};
        }
    }
    if (takesTime(request) && !makeRoomForFlight())
        return Response{Code::General, tr("too many calls are unanswered")};
    return std::nullopt;
}

CallId Page::begin(Request &request, bool accepted)
{
    if (accepted && request.action == Action::StopAll)
        request.targets = m_wall->inUse();
    if (accepted && request.isStop())
        request.signature = qHash(m_wall->startsSoFar(request), request.signature);

    TaskOptions options{.kind = kindOf(request)};
    if (m_number > 1)
        options.name = tr("page %1").arg(m_number);
    for (Target &target : request.targets) {
        if (accepted)
            m_wall->choose(target);
        if (accepted && request.isStop())
            target.camera = m_wall->at(target.window).actual;
        if (m_wall->has(target.window))
            options.keys.append(m_wall->key(target.window));
        if (!target.camera.isEmpty())
            options.subjects.append(target.camera);
    }

    const CallId id = m_book.begin(request.signature, std::move(options));
    Journal &journal = m_services.journal;
    journal.post(TaskNoted{journal.now(), id.task, id.attempt, TaskNoted::Kind::Detail,
                           tr("Request"), std::exchange(request.shown, {})});
    return id;
}

void Page::reject(const Request &request, CallId id, const Response &response)
{
    const QString error = tr("code %1: %2").arg(int(response.code)).arg(response.message);
    if (request.action == Action::Malformed) {
        send(id, tr("Reply"), m_frames.rejection(request.sequence, response));
        m_book.abandon(id, Outcome::Refused, error);
        return;
    }
    Diagnosis(m_book, id).checkRejection(request, response, error);
    reply(request, id, response);
    const bool canPass = response.code == Code::NotInitialised || response.code == Code::General;
    m_book.answer(id, canPass ? Outcome::Error : Outcome::Refused, error);
}

void Page::perform(Request &&request, CallId id)
{
    switch (request.action) {
    case Action::Init:
        launch(std::move(request), id, {{.kind = Call::Kind::Init, .task = id.task}});
        break;
    case Action::Start:
    case Action::StartBatch:
        start(std::move(request), id);
        break;
    case Action::Stop:
    case Action::StopAll:
        stop(std::move(request), id);
        break;
    case Action::GetKey:
        if (const QString key = m_services.keys.publicKey(request.keyBits); !key.isEmpty())
            succeed(request, id, key);
        else
            launch(std::move(request), id, {});
        break;
    case Action::GetVersion:
        succeed(request, id, u"V1.5.0"_s);
        break;
    case Action::GetLayout:
        succeed(request, id, m_wall->layout().toJson());
        break;
    case Action::SetLayout:
        succeed(request, id);
        changeLayout(request.layout, id);
        break;
    case Action::CreateWindow:
        m_wasEverCreated = true;
        succeed(request, id);
        break;
    case Action::DestroyWindow:
    case Action::Uninit:
        succeed(request, id);
        tearDown();
        break;
    default:
        succeed(request, id);
        break;
    }
}

void Page::succeed(const Request &request, CallId id, const QString &data)
{
    reply(request, id, {.data = data});
    m_book.answer(id, Outcome::Ok);
}

void Page::changeLayout(const Layout &layout, CallId id)
{
    answerLostWindows(layout);
    if (m_wall->isRetired())
        return; // A handler of those answers has closed the page.
    m_wall->setLayout(layout);
    m_services.walls.redraw();
    send(id, tr("Push"), m_frames.layoutChange(layout));
}

void Page::tearDown()
{
    const QString reason = tr("the page undid its init");
    for (const auto &[serial, flight] : m_flights)
        reply(flight.request, flight.id, {Code::NotInitialised, reason});
    close(Outcome::Aborted, reason);
    m_initialised = false;
    m_wall->clear();
    m_wall.reset(); // First, so that the same windows can be had again.
    m_wall = m_services.walls.open();
    m_services.walls.redraw();
}

void Page::send(CallId id, const QString &title, const QString &frame)
{
    m_send(frame);
    Journal &journal = m_services.journal;
    if (id.task.isValid()) {
        journal.post(TaskNoted{journal.now(), id.task, id.attempt, TaskNoted::Kind::Detail, title,
                               frame.left(bounds::shownCharacters)});
    }
}

void Page::reply(const Request &request, CallId id, const Response &response)
{
    send(id, tr("Reply"), m_frames.reply(request.sequence, response));
}

} // namespace cue::standin
