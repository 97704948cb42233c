#include "page.h"

#include <utility>

namespace cue::standin {
namespace {

/// Whether the same call can succeed later.
bool isTemporary(Code code)
{
    return code == Code::NotInitialised || code == Code::General;
}

/// An unknown or unsupported function is not the page's fault, since another plugin may have it.
bool blamesTheArgument(Code code)
{
    return !isTemporary(code) && code != Code::UnknownFunction && code != Code::Unsupported;
}

} // namespace

Page::Page(Services &services, int number, FrameSender::Send send)
    : m_services(services), m_number(number), m_sender(services.journal, std::move(send)),
      m_tasks(services.journal),
      m_player(std::make_shared<Player>(services, number, m_sender, m_tasks))
{}

void Page::receive(const QString &frame)
{
    Request request = readRequest(
        frame, [this](const QString &cipher) { return m_services.keys.decrypt(cipher); });
    if (request.action == Action::Connect)
        return m_sender.welcome();
    if (request.action == Action::Housekeeping)
        return m_sender.reply(request, {});

    m_services.walls.touch(m_player->wall());
    m_services.leaks.onCall(m_number);
    const std::optional<Response> refusal = m_player->admit(request);
    beginTask(request);
    if (request.action == Action::DestroyWindow && !m_wasEverCreated) {
        m_tasks.reportMistake(
            request.call, Mistake::DestroyBeforeCreate,
            tr("destroyWnd came before createWnd. The client sends createWnd 300 ms "
               "late, and that window is then never destroyed."));
    }
    if (refusal)
        refuse(request, *refusal);
    else
        perform(std::move(request));
}

void Page::close(End end)
{
    m_isOpen = false;
    if (end == End::ConnectionLost) {
        m_services.leaks.onDestroyed(m_number);
        m_player->close(Outcome::Lost, tr("the connection was lost"));
    } else {
        m_services.leaks.onPageGone(m_number);
        m_player->onPageLeft();
        m_player->close(Outcome::Aborted, end == End::Left ? tr("the page has gone")
                                                           : tr("the stand-in has stopped"));
    }
    m_tasks.handOverTries(m_services.triesOfClosedPages);
}

void Page::beginTask(Request &request)
{
    const PageWall &wall = m_player->wall();
    TaskOptions options{.name = request.cause, .kind = request.kind()};
    if (options.name.isEmpty() && m_number > 1)
        options.name = tr("page %1").arg(m_number);
    for (const Target &target : std::as_const(request.targets)) {
        QString camera = target.video.camera;
        if (wall.has(target.window)) {
            options.keys.append(wall.key(target.window));
            if (!request.isStart())
                camera = wall.shown(target.window).camera;
        }
        if (!camera.isEmpty())
            options.subjects.append(camera);
    }
    request.call = m_tasks.begin(request.signature, std::move(options));
    m_services.journal.postDetail(request.call, tr("Request"), std::exchange(request.shown, {}));
}

void Page::refuse(const Request &request, const Response &response)
{
    const QString code = QString::number(int(response.code));
    const QString error = tr("code %1: %2").arg(code, response.message);
    m_sender.reply(request, response);
    if (request.action == Action::Malformed)
        return m_tasks.abandon(request.call, Outcome::Refused, error);

    if (request.isStart() && response.code == Code::NotInitialised) {
        m_tasks.reportMistake(
            request.call, Mistake::StartBeforeInit,
            tr("The page called %1 before init had succeeded, so the call was lost.")
                .arg(request.name));
    }
    if (blamesTheArgument(response.code) && m_tasks.previousError(request.call) == error) {
        m_tasks.reportMistake(
            request.call, Mistake::FutileRetry,
            tr("The page repeated %1 unchanged after code %2, and got that code again.")
                .arg(request.name, code));
    }
    m_tasks.answer(request.call, isTemporary(response.code) ? Outcome::Error : Outcome::Refused,
                   error);
}

void Page::perform(Request &&request)
{
    const Action action = request.action;
    if (action == Action::CreateWindow)
        m_wasEverCreated = true;
    else if (action == Action::DestroyWindow)
        m_services.leaks.onDestroyed(m_number);
    {
        // The copy keeps the player alive if a handler of its events replaces it.
        const std::shared_ptr<Player> current = m_player;
        current->perform(std::move(request));
    }
    if (action == Action::DestroyWindow || action == Action::Uninit)
        replacePlayer();
}

void Page::replacePlayer()
{
    const QString reason = tr("the page undid its init");
    m_player->answerPendingCalls({Code::NotInitialised, reason});
    m_player->close(Outcome::Aborted, reason);
    m_player.reset(); // First, so that the new player can have the same windows.
    m_player = std::make_shared<Player>(m_services, m_number, m_sender, m_tasks);
    m_services.walls.redraw();
}

} // namespace cue::standin
