#include "player.h"

#include "bounds.h"

#include <utility>

using namespace Qt::StringLiterals;

namespace cue::standin {

Player::Player(Services &services, int page, const FrameSender &sender, TaskTracker &tasks)
    : m_services(services), m_page(page), m_sender(sender), m_tasks(tasks),
      m_wall(services.walls.open()), m_checker(*m_wall, services.journal),
      m_pending(services, tasks, m_wall), m_reconnector(services, *m_wall, sender)
{
    QObject::connect(&m_pending, &PendingCalls::finished, &m_pending,
                     [this](const PendingCall &call) { finish(call); });
    QObject::connect(&m_pending, &PendingCalls::landed, &m_pending, [this] { m_checker.check(); });
}

std::optional<Response> Player::admit(Request &request)
{
    if (std::optional<Response> refusal = reasonToRefuse(request))
        return refusal;
    const bool takesTime = request.changesWindows() || request.action == Action::Init
                           || request.action == Action::GetKey
                           || request.action == Action::CreateWindow;
    if (takesTime && !m_pending.makeRoom())
        return Response{Code::General, tr("too many calls are unanswered")};

    if (request.action == Action::StopAll)
        request.targets = m_wall->inUse();
    if (request.isStop())
        request.signature = qHash(m_wall->startsSoFar(request), request.signature);
    for (Target &target : request.targets)
        m_wall->choose(target);
    request.order = ++m_lastOrder;
    return std::nullopt;
}

std::optional<Response> Player::reasonToRefuse(const Request &request) const
{
    if (request.needsInit && !m_isInitialised)
        return Response{Code::NotInitialised, tr("not initialised")};
    if (request.fault)
        return request.fault;
    if (request.action == Action::Init && !m_hasWindow.value_or(true))
        return Response{Code::General, tr("createWnd has failed")};

    for (const Target &target : request.targets) {
        const bool isNumbered = target.choice == Target::Choice::Numbered;
        if (isNumbered && !m_wall->has(target.window)) {
            return Response{
                Code::BadWindow,
                tr("the layout %1 has no window %2").arg(m_wall->layout().name).arg(target.window)};
        }
        if (!target.video.platform.isEmpty() && !m_platforms.contains(target.video.platform))
            return Response{Code::UnknownPlatform, tr("setAuthInfo has not given this authUuid")};
        if (!request.changesWindows()
            && m_wall->shown(isNumbered ? target.window : m_wall->selected()).isEmpty())
            return Response{Code::General, tr("the window is not playing")};
    }
    if (request.action == Action::AddPlatforms) {
        QStringList platforms = m_platforms + request.platforms;
        if (platforms.removeDuplicates() > 0)
            return Response{Code::RepeatedPlatform, tr("an authUuid is given twice")};
        if (platforms.size() > bounds::platforms)
            return Response{Code::BadValue, tr("there are too many platforms")};
    }
    return std::nullopt;
}

void Player::perform(Request &&request)
{
    switch (request.action) {
    case Action::CreateWindow:
    case Action::Init:
        m_pending.add(std::move(request));
        break;
    case Action::Start:
    case Action::StartBatch:
    case Action::Stop:
    case Action::StopAll:
        changeWindows(std::move(request));
        break;
    case Action::GetKey:
        if (const QString key = m_services.keys.publicKey(request.keyBits); !key.isEmpty())
            succeed(request, key);
        else
            m_pending.add(std::move(request));
        break;
    case Action::GetVersion:
        succeed(request, u"V1.5.0"_s);
        break;
    case Action::GetLayout:
        succeed(request, m_wall->layout().toJson());
        break;
    case Action::SetLayout:
        succeed(request);
        changeLayout(request);
        break;
    case Action::Snapshot: {
        succeed(request);
        const int window = request.targets.first().window;
        m_sender.push(request.call,
                      m_sender.frames().snapshot(window, m_wall->shown(window), request.text));
        break;
    }
    case Action::AddPlatforms:
        succeed(request);
        m_platforms += request.platforms;
        break;
    case Action::EnterFullScreen:
    case Action::ExitFullScreen:
        succeed(request);
        changeFullScreen(request);
        break;
    case Action::SetTimeBar:
        succeed(request);
        if (std::exchange(m_timeBarLevel, request.text) != request.text)
            m_sender.push(request.call, m_sender.frames().timeBar(request.text));
        break;
    default:
        succeed(request);
        break;
    }
}

void Player::onKeyMade(int bits, const QString &publicKey)
{
    for (const Request &request : m_pending.takeKeyRequests(bits)) {
        if (publicKey.isEmpty())
            finish({.request = request,
                    .outcome = Outcome::Error,
                    .error = tr("no key could be made")});
        else
            succeed(request, publicKey);
    }
}

void Player::onStreamBroken(int controlWindow, const QString &cause)
{
    const int window = m_wall->fromControl(controlWindow);
    if (m_wall->has(window) && !m_wall->shown(window).isEmpty()) {
        m_reconnector.onBroken(window, cause);
        m_checker.check();
    }
}

void Player::click(int controlWindow)
{
    const int window = m_wall->fromControl(controlWindow);
    if (!takesClick(window))
        return;
    m_wall->select(window);
    m_sender.push({}, m_sender.frames().selection(window, m_wall->shown(window)));
}

void Player::doubleClick(int controlWindow)
{
    const int window = m_wall->fromControl(controlWindow);
    if (!takesClick(window))
        return;
    m_isEnlarged = !m_isEnlarged;
    m_sender.push({}, m_sender.frames().doubleClick(window, m_wall->shown(window), m_isEnlarged));
}

void Player::onPageLeft()
{
    m_checker.reportAll();
    m_services.walls.remember(*m_wall);
}

void Player::answerPendingCalls(const Response &response)
{
    for (const auto &[order, call] : m_pending.calls())
        m_sender.reply(call.request, response);
}

void Player::close(Outcome outcome, const QString &reason)
{
    m_tasks.endAll(outcome, reason);
    m_pending.abandonAll();
    m_wall->close();
    m_reconnector.dropLostWindows();
    m_checker.check();
}

void Player::succeed(const Request &request, const QString &data)
{
    m_sender.reply(request, {.data = data});
    m_tasks.answer(request.call, Outcome::Ok);
}

void Player::changeWindows(Request &&request)
{
    for (Target &target : request.targets) {
        target.call = request.call;
        target.order = request.order;
        m_reconnector.cancel(target.window);
        m_wall->ask(target);
    }
    if (request.action == Action::StopAll)
        m_wall->wantNothing();
    m_checker.check();

    if (request.targets.isEmpty())
        succeed(request);
    else
        m_pending.add(std::move(request));
}

void Player::changeLayout(const Request &request)
{
    m_layoutOrder = request.order;
    m_isEnlarged = false;
    m_pending.answerWindowsAbove(request.layout.windows);
    m_wall->setLayout(request.layout);
    m_reconnector.dropLostWindows();
    m_checker.check();
    m_services.walls.redraw();
    m_sender.push(request.call, m_sender.frames().layoutChange(request.layout));
}

void Player::changeFullScreen(const Request &request)
{
    const bool isOn = request.action == Action::EnterFullScreen;
    if (std::exchange(m_isFullScreen, isOn) != isOn)
        m_sender.push(request.call, m_sender.frames().fullScreen(isOn));
}

void Player::finish(const PendingCall &call)
{
    const Request &request = call.request;
    if (request.action == Action::CreateWindow)
        return finishCreation(call);
    const bool succeeded = call.outcome == Outcome::Ok;
    const bool accepted = request.isStart() ? call.outcome != Outcome::Refused : succeeded;
    m_sender.reply(request, accepted ? Response() : Response{Code::General, call.error});

    if (request.isStart() && accepted) {
        for (const Target &target : request.targets)
            m_sender.pushPlayState(target,
                                   succeeded ? PlayState::Started : PlayState::CouldNotStart);
    }
    for (const Target &ended : call.ended)
        m_sender.pushPlayState(ended, PlayState::Ended);
    if (succeeded && request.action == Action::Init)
        finishInit(request);
    if (succeeded && request.action == Action::StopAll)
        finishStopAll(request);
    m_tasks.answer(request.call, call.outcome, call.error);
}

void Player::finishCreation(const PendingCall &call)
{
    const Request &request = call.request;
    if (call.outcome != Outcome::Ok) {
        m_hasWindow = m_hasWindow.value_or(false);
        m_sender.reject(request, {Code::General, call.error});
        m_tasks.answer(request.call, call.outcome, call.error);
    } else {
        m_hasWindow = true;
        m_services.leaks.onCreated(m_page, request.call, request.place);
        succeed(request);
    }
}

void Player::finishInit(const Request &request)
{
    m_isInitialised = true;
    m_services.walls.forget(*m_wall);
    // An init that lands late does not undo what the page has set since.
    if (request.order < m_layoutOrder)
        return;
    m_reconnector.setPolicy(request.reconnect);
    m_timeBarLevel = request.text;
    changeLayout(request);
}

// The control has closed the windows that were in use when the page called. A late stop must also
// end the videos that have started in other windows since.
void Player::finishStopAll(const Request &request)
{
    for (int window = 1; m_wall->has(window); ++window) {
        if (m_wall->shown(window).isEmpty() || m_wall->at(window).pendingCalls > 0
            || hasWindow(request.targets, window))
            continue;
        m_sender.pushPlayState(
            {.window = window, .video = m_wall->shown(window), .call = request.call},
            PlayState::Ended);
        m_wall->stopAtOnce({.window = window, .call = request.call, .order = request.order});
    }
}

} // namespace cue::standin
