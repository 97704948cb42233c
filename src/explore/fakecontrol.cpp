#include "calltable.h"

#include <cuewatch/fakecontrol.h>

namespace cue {

QFuture<void> FakeControl::init()
{
    return m_calls.start({Call::Kind::Init}, std::nullopt);
}

QFuture<void> FakeControl::play(const QString &camera, int window)
{
    return m_calls.start({Call::Kind::Play, {{window, camera}}}, std::nullopt);
}

QFuture<void> FakeControl::close(int window)
{
    return m_calls.start({Call::Kind::Close, {{window, shown(window)}}}, std::nullopt);
}

QString FakeControl::shown(int window) const
{
    const auto found = m_calls.windows().find(window);
    return found == m_calls.windows().end() ? QString() : found->second;
}

WallContents FakeControl::contents() const
{
    return m_calls.windows();
}

void FakeControl::call(const Call &call, const Attempt &attempt)
{
    m_calls.start(call, std::nullopt, attempt);
}

void FakeControl::dropConnection()
{
    m_calls.dropConnection();
}

void FakeControl::release(int window)
{
    m_calls.show(window, {});
}

} // namespace cue
