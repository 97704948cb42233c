#include "framesender.h"

#include "bounds.h"

namespace cue::standin {

void FrameSender::reply(const Request &request, const Response &response) const
{
    if (request.action == Action::Malformed)
        return reject(request, response);
    send(request.call, tr("Reply"), m_frames.reply(request.sequence, response));
}

void FrameSender::reject(const Request &request, const Response &response) const
{
    send(request.call, tr("Reply"), m_frames.rejection(request.sequence, response));
}

void FrameSender::push(CallId call, const QString &frame) const
{
    send(call, tr("Push"), frame);
}

void FrameSender::pushPlayState(const Target &target, PlayState state) const
{
    push(target.call, m_frames.playState(target.window, state, target.video));
}

void FrameSender::send(CallId call, const QString &title, const QString &frame) const
{
    m_send(frame);
    m_journal.postDetail(call, title, frame.left(bounds::shownCharacters));
}

} // namespace cue::standin
