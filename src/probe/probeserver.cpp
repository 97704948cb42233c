#include "probeserver.h"

#include "faultinjector.h"
#include "messageformat.h"

#include <cuewatch/probe.h>

using namespace std::chrono_literals;

namespace cue {

namespace {

/// Runs \a call on the thread of \a feed. Returns false if there is no such source.
bool withInjector(const std::shared_ptr<Feed> &feed,
                  const std::function<void(FaultInjector &)> &call)
{
    return feed && feed->post([call](Tap &tap) {
        if (auto *injector = tap.findChild<FaultInjector *>())
            call(*injector);
    });
}

} // namespace

ProbeServer::ProbeServer(const QString &name, std::shared_ptr<FeedInbox> inbox,
                         std::shared_ptr<FaultRegistry> registry)
    : m_program(Programs::thisProcess(name)), m_header{.title = name}, m_inbox(std::move(inbox)),
      m_registry(std::move(registry)), m_merger(m_inbox, Probe::keptTasks)
{
    m_header.startedAt = QDateTime::currentDateTime().addMSecs(-(m_inbox->now() / 1ms));
    m_history.setCapacity(Probe::keptTasks);
    m_history.attach(&m_merger);
    // Each message repeats the whole list of held attempts, so the messages are spaced out.
    m_publishTimer.setInterval(20ms);
    m_publishTimer.setSingleShot(true);
    connect(&m_publishTimer, &QTimer::timeout, this, &ProbeServer::publishSteering);
    connect(&m_merger, &SourceMerger::drained, this, &ProbeServer::flush);
    connect(&m_server, &QLocalServer::newConnection, this, &ProbeServer::accept);
}

ProbeServer::~ProbeServer()
{
    if (m_server.isListening()) {
        m_server.close();
        Programs::withdraw(m_program);
    }
    reset();
    m_merger.drain();
    m_inbox->close();
    const QDeadlineTimer deadline(500ms);
    for (WatcherConnection *connection : connections()) {
        connection->finish(deadline);
        delete connection;
    }
}

QList<WatcherConnection *> ProbeServer::connections() const
{
    return findChildren<WatcherConnection *>(Qt::FindDirectChildrenOnly);
}

void ProbeServer::accept()
{
    while (QLocalSocket *socket = m_server.nextPendingConnection()) {
        auto *connection = new WatcherConnection(socket, m_history, this);
        connect(
            connection, &WatcherConnection::commanded, this,
            [this, connection](const wire::Command &command) { perform(*connection, command); });
        connect(connection, &WatcherConnection::abandoned, this, [this] { reset(); });
        if (std::ranges::count_if(connections(), &WatcherConnection::isOpen) > maxConnections)
            connection->refuse(
                QStringLiteral("%1 watchers are attached already").arg(maxConnections));
        else
            connection->greet(m_header);
    }
}

void ProbeServer::perform(WatcherConnection &connection, const wire::Command &command)
{
    using enum wire::Request;
    const auto *request = std::get_if<wire::Request>(&command.action);
    const auto is = [request](wire::Request kind) { return request && *request == kind; };
    if (is(Ping))
        return connection.reply({command.id});

    // The reply comes when the queues have carried the command out, and after its events.
    const auto pages = std::make_shared<std::optional<wire::Pages>>();
    const auto reply = [this, connection = QPointer(&connection), id = command.id, pages,
                        wantsSummary = is(State)](const QString &error) {
        if (connection)
            connection->reply(
                {id, error, wantsSummary ? std::optional(summary(*pages)) : std::nullopt});
    };
    const auto done = std::make_shared<Completion>(m_inbox, reply);
    if (is(Watch)) {
        connection.watch();
        connection.setSteering(wire::writeMessage(steering(m_registry->held())));
    } else if (is(State)) {
        withInjector(m_registry->pageFeed(), [pages, done](FaultInjector &injector) {
            *pages = injector.pageServer().describe();
        });
    } else if (!m_registry->allowsControl()) {
        done->setError(QStringLiteral(
            QT_TRANSLATE_NOOP("cue::Error", "the program has not called Probe::allowControl()")));
    } else {
        steer(connection, command.action, done);
    }
}

void ProbeServer::steer(WatcherConnection &connection, const wire::Action &action, const Done &done)
{
    const auto onRequest = [&](wire::Request request) {
        if (request == wire::Request::Reset)
            reset(done);
        else
            dropConnection(done);
    };
    const auto onQueue = [&](const QueueCommand &command) {
        using enum QueueCommand::Kind;
        if (command.kind == Pause || command.kind == Resume || command.kind == Limit)
            connection.markAsSteering();
        m_merger.perform(command, done);
    };
    const auto onFault = [&](const wire::Fault &fault) {
        connection.markAsSteering();
        if (!m_registry->setFault(fault))
            done->setError(
                QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "too many faults are set")));
    };
    const auto onAnswer = [&](const wire::AnswerCall &call) { answer(call, done); };
    std::visit(Overloaded{onRequest, onQueue, onFault, onAnswer}, action);
}

void ProbeServer::answer(const wire::AnswerCall &answer, const Done &done)
{
    const auto call = [answer, done](FaultInjector &injector) {
        if (const QString error = injector.answer(answer.call, answer.reply); done)
            done->setError(error);
    };
    if (answer.call == 0) {
        for (const std::shared_ptr<Feed> &feed : m_inbox->feeds())
            withInjector(feed, call);
    } else if (!withInjector(m_registry->feedOf(answer.call), call)) {
        done->setError(QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "that call is not held")));
    }
}

void ProbeServer::dropConnection(const Done &done)
{
    const auto drop = [done](FaultInjector &injector) {
        injector.discardAll();
        injector.pageServer().dropConnection();
    };
    if (!withInjector(m_registry->pageFeed(), drop)) {
        done->setError(QStringLiteral(
            QT_TRANSLATE_NOOP("cue::Error", "the program has no connection that can be dropped")));
    }
}

void ProbeServer::reset(const Done &done)
{
    m_registry->clearFaults();
    answer({}, done);
    withInjector(m_registry->pageFeed(),
                 [done](FaultInjector &injector) { injector.pageServer().reset(); });
    m_merger.perform({QueueCommand::Kind::Restore}, done);
    m_publishTimer.start();
}

// The registry is read before the inbox, so that the task of every listed attempt is known.
void ProbeServer::publishSteering()
{
    m_publishedRevision = m_registry->revision();
    std::vector<FaultRegistry::Held> held = m_registry->held();
    m_merger.drain();
    const QByteArray line = wire::writeMessage(steering(std::move(held)));
    for (WatcherConnection *connection : connections()) {
        connection->setSteering(line);
        connection->flush();
    }
}

void ProbeServer::flush()
{
    if (m_registry->revision() != m_publishedRevision && !m_publishTimer.isActive())
        m_publishTimer.start();
    for (WatcherConnection *connection : connections())
        connection->flush();
}

wire::Steering ProbeServer::steering(std::vector<FaultRegistry::Held> attempts) const
{
    wire::Steering steering{m_registry->allowsControl(), m_registry->faults()};
    for (FaultRegistry::Held &held : attempts) {
        held.attempt.task = m_merger.idOf(*held.feed, held.attempt.task);
        steering.held.append(held.attempt);
    }
    return steering;
}

wire::Summary ProbeServer::summary(const std::optional<wire::Pages> &pages) const
{
    wire::Summary summary{steering(m_registry->held()), {}, m_history.record().counts(), pages};
    for (const KeyChanged &key : m_history.conditions().keys) {
        if (!key.actual.isEmpty())
            summary.wall.insert(key.key, key.actual);
    }
    return summary;
}

} // namespace cue
