#pragma once

#include "faultregistry.h"
#include "merge/sourcemerger.h"
#include "programs.h"
#include "watcherconnection.h"

#include <QLocalServer>

namespace cue {

/// All that a Probe does on its own thread: it keeps the history, accepts connections and carries
/// out their commands.
class ProbeServer final : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype maxConnections = 8;

    ProbeServer(const QString &name, std::shared_ptr<FeedInbox> inbox,
                std::shared_ptr<FaultRegistry> registry);
    ~ProbeServer() override;

    /// Returns what went wrong, or an empty string.
    QString listen() { return Programs::listen(m_server, m_program); }

private:
    using Done = std::shared_ptr<Completion>;

    QList<WatcherConnection *> connections() const;
    void accept();
    void perform(WatcherConnection &connection, const wire::Command &command);
    void steer(WatcherConnection &connection, const wire::Action &action, const Done &done);
    void answer(const wire::AnswerCall &answer, const Done &done);
    void dropConnection(const Done &done);
    void reset(const Done &done = {});
    void publishSteering();
    void flush();
    wire::Steering steering(std::vector<FaultRegistry::Held> attempts) const;
    wire::Summary summary(const std::optional<wire::Pages> &pages) const;

    Program m_program;
    RecordingHeader m_header;
    std::shared_ptr<FeedInbox> m_inbox;
    std::shared_ptr<FaultRegistry> m_registry;
    SourceMerger m_merger;
    History m_history;
    QLocalServer m_server;
    quint64 m_publishedRevision = 0;
    QTimer m_publishTimer;
};

} // namespace cue
