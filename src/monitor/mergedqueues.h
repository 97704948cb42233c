#pragma once

#include "forwardedcommands.h"
#include "merge/sourcemerger.h"

#include <cuewatch/history.h>

namespace cue {

/// The queues of one monitor, which may live on any threads, and the commands for them.
class MergedQueues final : public ForwardedCommands
{
public:
    /// \a history starts to follow the queues.
    explicit MergedQueues(History &history)
        : ForwardedCommands([this](const QueueCommand &command) { m_merger->perform(command); })
    {
        m_inbox->keepsRecipes = true;
        history.attach(m_merger);
    }
    // The monitor may be given another queue, or be deleted, by a handler of one of these events.
    ~MergedQueues() override
    {
        m_inbox->close();
        m_merger->deleteLater();
    }
    Q_DISABLE_COPY_MOVE(MergedQueues)

    void add(EventSource &source, const QString &name) { m_inbox->addSource(source, name); }

private:
    std::shared_ptr<FeedInbox> m_inbox = std::make_shared<FeedInbox>();
    SourceMerger *m_merger = new SourceMerger(m_inbox, History::defaultCapacity);
};

} // namespace cue
