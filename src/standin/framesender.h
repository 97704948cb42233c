#pragma once

#include "request.h"

#include <QCoreApplication>

#include <functional>

namespace cue::standin {

/// Sends frames to one page, and adds each to the details of the task that it belongs to.
class FrameSender
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::FrameSender)

public:
    using Send = std::function<void(const QString &frame)>;

    FrameSender(Journal &journal, Send send) : m_journal(journal), m_send(std::move(send)) {}

    const FrameWriter &frames() const { return m_frames; }

    void welcome() const { m_send(m_frames.welcome()); }
    void reply(const Request &request, const Response &response) const;
    /// A reply that rejects the page's promise.
    void reject(const Request &request, const Response &response) const;
    void push(CallId call, const QString &frame) const;
    void pushPlayState(const Target &target, PlayState state) const;

private:
    void send(CallId call, const QString &title, const QString &frame) const;

    Journal &m_journal;
    Send m_send;
    FrameWriter m_frames;
};

} // namespace cue::standin
