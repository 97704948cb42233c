#include <cuewatch/probe.h>

#include "faultinjector.h"
#include "probeserver.h"
#include "programs.h"

#include <QEventLoop>
#include <QLoggingCategory>
#include <QThread>

#include <future>

namespace cue {

namespace {
Q_LOGGING_CATEGORY(lcProbe, "cuewatch.probe")

// With this many events unread, a queue waits for the probe's thread.
constexpr size_t maxUnreadEvents = 65'536;
// Operations can use this many queue names. Further ones are shown under the probe's name.
constexpr qsizetype maxOperationFeeds = 100;
} // namespace

struct Probe::Private
{
    void serve(std::promise<QString> &listening) const;
    std::shared_ptr<Feed> operationFeed(const QString &queue);

    QString name;
    QString error;
    std::shared_ptr<FeedInbox> inbox = std::make_shared<FeedInbox>(maxUnreadEvents);
    std::shared_ptr<FaultRegistry> registry = std::make_shared<FaultRegistry>();
    std::unique_ptr<QThread> thread;
    std::mutex mutex;
    QHash<QString, std::shared_ptr<Feed>> operationFeeds;
};

void Probe::Private::serve(std::promise<QString> &listening) const
{
    ProbeServer server(name, inbox, registry);
    const QString problem = server.listen();
    listening.set_value(problem);
    if (problem.isEmpty())
        QEventLoop().exec();
}

std::shared_ptr<Feed> Probe::Private::operationFeed(const QString &queue)
{
    const std::lock_guard lock(mutex);
    const bool hasRoom =
        operationFeeds.size() < maxOperationFeeds || operationFeeds.contains(queue);
    const QString &shown = hasRoom && !queue.isEmpty() ? queue : name;
    std::shared_ptr<Feed> &feed = operationFeeds[shown];
    if (!feed) {
        feed = inbox->addFeed(shown);
        inbox->push(*feed, QueueChanged{.at = inbox->now(), .limit = 0});
    }
    return feed;
}

Probe::Probe(const QString &name) : d(std::make_unique<Private>())
{
    d->name = Programs::cleanName(name);
    if (QCoreApplication::instance()) {
        const auto listening = std::make_shared<std::promise<QString>>();
        std::future<QString> problem = listening->get_future();
        d->thread.reset(QThread::create([this, listening] { d->serve(*listening); }));
        d->thread->setObjectName(QStringLiteral("cuewatch-probe"));
        d->thread->start();
        d->error = d->thread->isRunning() || d->thread->isFinished()
                       ? problem.get()
                       : QStringLiteral("No thread could be started.");
    } else {
        d->error = QStringLiteral("Make the QCoreApplication first.");
    }
    if (!d->error.isEmpty()) {
        qCWarning(lcProbe, "Nobody can attach to \"%ls\". %ls", qUtf16Printable(d->name),
                  qUtf16Printable(d->error));
    }
}

Probe::~Probe()
{
    if (d->thread) {
        d->thread->quit();
        d->thread->wait();
    }
}

QString Probe::name() const
{
    return d->name;
}

QString Probe::errorString() const
{
    return d->error;
}

void Probe::add(EventSource *source, const QString &name)
{
    if (source && d->error.isEmpty())
        d->inbox->addSource(*source, name, [registry = d->registry](Tap &tap) {
            new FaultInjector(tap, registry);
        });
}

void Probe::allowControl()
{
    d->inbox->keepsRecipes = true;
    d->registry->allowControl();
    d->inbox->requestDrain();
}

Operation Probe::report(const TaskOptions &options)
{
    return d->error.isEmpty() ? Operation(d->operationFeed(options.queue), options) : Operation();
}

} // namespace cue
