#include "diagnosis.h"

namespace cue::standin {
namespace {

/// An unknown function is not among these, since a newer plugin may well have it.
bool blamesTheArgument(Code code)
{
    return code == Code::BadJson || code == Code::MissingField || code == Code::BadValue
           || code == Code::WrongType || code == Code::BadWindow || code == Code::UnsupportedLayout;
}

} // namespace

void Diagnosis::checkRejection(const Request &request, const Response &response,
                               const QString &error)
{
    if (request.isStart() && response.code == Code::NotInitialised) {
        m_book.pointOut(m_call, Mistake::StartBeforeInit,
                        tr("The page called %1 before init had succeeded, so the call was lost.")
                            .arg(request.name));
    }
    if (blamesTheArgument(response.code) && m_book.previousError(m_call) == error) {
        m_book.pointOut(m_call, Mistake::FutileRetry,
                        tr("The page repeated %1 unchanged after code %2, and got that code again.")
                            .arg(request.name, QString::number(int(response.code))));
    }
}

void Diagnosis::checkStart(const PageWall &wall, const Target &target)
{
    const QString window = QString::number(target.window);
    if (wall.isStale(target, m_call.task)) {
        m_book.pointOut(m_call, Mistake::StaleRetry,
                        tr("The page retried %1 in window %2 after it had asked for %3 there, so "
                           "the older camera can replace the newer.")
                            .arg(target.camera, window, wall.at(target.window).wanted));
    }
    if (const int twin = target.choice == Target::Choice::Free ? wall.twinOf(target) : 0) {
        m_book.pointOut(m_call, Mistake::CameraInTwoWindows,
                        tr("The page asked again for %1 in any free window. It has window %2 "
                           "already, and now gets window %3 as well.")
                            .arg(target.camera, QString::number(twin), window));
    }
}

void Diagnosis::checkStop(const PageWall &wall, int window)
{
    if (wall.isOpening(window)) {
        m_book.pointOut(m_call, Mistake::StopWhileOpening,
                        tr("The page stopped window %1 while its start was unanswered. The start "
                           "can land after the stop, and leave a ghost video playing.")
                            .arg(window));
    }
}

void Diagnosis::checkDestroy(bool wasEverCreated)
{
    if (!wasEverCreated) {
        m_book.pointOut(m_call, Mistake::DestroyBeforeCreate,
                        tr("destroyWnd came before createWnd. The client sends createWnd 300 ms "
                           "late, and that window is then never destroyed."));
    }
}

} // namespace cue::standin
