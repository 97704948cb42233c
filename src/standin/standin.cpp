#include <cuewatch/standin.h>

#include "page.h"
#include "server.h"

#include <cuewatch/probe.h>

#include <utility>

namespace cue {

using standin::Page;
using standin::Player;

struct StandIn::Private
{
    Private(StandIn &standIn, VideoControl &control, Clock &clock)
        : q(standIn), services(control, clock), server(standIn, services.journal)
    {}

    void disconnectPage(const std::shared_ptr<Page> &page);
    void onConnectionLost();
    void forEachPlayer(const std::function<void(Player &)> &call);
    void emitChanges(size_t pagesBefore);
    wire::Pages describePages() const;

    StandIn &q;
    standin::Services services;
    std::vector<std::shared_ptr<Page>> pages;
    standin::Server server;
    QString error;
    int pagesEver = 0;
    bool finished = false;
};

void StandIn::Private::disconnectPage(const std::shared_ptr<Page> &page)
{
    if (std::erase(pages, page) == 0)
        return;
    page->close(Page::End::Left);
    services.walls.redraw();
    emitChanges(pages.size() + 1);
}

void StandIn::Private::onConnectionLost()
{
    const size_t pagesBefore = pages.size();
    for (const std::shared_ptr<Page> &page : std::exchange(pages, {}))
        page->close(Page::End::ConnectionLost);
    server.hangUp();
    emitChanges(pagesBefore);
}

void StandIn::Private::forEachPlayer(const std::function<void(Player &)> &call)
{
    for (const std::shared_ptr<Page> &page : pages)
        call(page->player());
    services.journal.flush();
}

void StandIn::Private::emitChanges(size_t pagesBefore)
{
    services.journal.flush();
    if (pages.size() != pagesBefore)
        Q_EMIT q.pageCountChanged(q.pageCount());
}

wire::Pages StandIn::Private::describePages() const
{
    wire::Pages described{.connected = q.pageCount(),
                          .mistakes = services.journal.latestMistakes()};
    for (const std::shared_ptr<Page> &page : pages) {
        described.unansweredCalls += page->player().unansweredCalls();
        described.wrongWindows += page->player().wrongWindows();
    }
    return described;
}

StandIn::StandIn(VideoControl &control, Clock &clock, QObject *parent)
    : EventSource(parent), d(std::make_unique<Private>(*this, control, clock))
{
    using namespace standin;
    Journal &journal = d->services.journal;
    connect(&journal, &Journal::happened, this, &StandIn::happened);
    connect(&journal, &Journal::mistakeCountChanged, this, &StandIn::mistakeCountChanged);
    connect(&d->server, &Server::originTurnedAway, this, &StandIn::originTurnedAway);

    connect(&control, &VideoControl::connectionLost, &journal, [this] { d->onConnectionLost(); });
    connect(&control, &VideoControl::streamBroken, &journal,
            [this](int window, const QString &cause) {
                d->forEachPlayer([&](Player &player) { player.onStreamBroken(window, cause); });
            });
    connect(&d->services.keys, &KeyRing::keyMade, &journal, [this](int bits, const QString &key) {
        d->forEachPlayer([&](Player &player) { player.onKeyMade(bits, key); });
    });
}

StandIn::~StandIn()
{
    const QSignalBlocker silence(this);
    finish();
}

bool StandIn::listen(std::optional<quint16> port)
{
    d->error = d->finished ? tr("The stand-in has finished.") : d->server.listen(port);
    return d->error.isEmpty();
}

QString StandIn::errorString() const
{
    return d->error;
}

quint16 StandIn::port() const
{
    return d->server.port();
}

QUrl StandIn::examplePage() const
{
    return port() == 0 ? QUrl() : QUrl(QStringLiteral("http://127.0.0.1:%1/").arg(port()));
}

bool StandIn::allowOrigin(const QString &origin)
{
    return d->server.origins().allow(origin);
}

void StandIn::addTo(Probe &probe)
{
    Q_ASSERT(!d->services.faults);
    probe.add(this, probe.name());
    auto *faults = findChild<FaultInjector *>();
    if (!faults)
        return; // The probe does not listen.
    d->services.faults = faults;
    faults->servePages({.describe = [this] { return d->describePages(); },
                        .dropConnection = [this] { d->services.control.dropConnection(); },
                        .reset = [this] { d->services.triesOfClosedPages.clear(); }});
}

std::unique_ptr<PageLink> StandIn::connectPage(std::function<void(const QString &)> send)
{
    std::unique_ptr<PageLink> link(new PageLink(this));
    if (!d->finished) {
        link->m_page = d->pages.emplace_back(
            std::make_shared<Page>(d->services, ++d->pagesEver, std::move(send)));
        d->emitChanges(d->pages.size() - 1);
    }
    return link;
}

int StandIn::pageCount() const
{
    return int(d->pages.size());
}

bool StandIn::wasCalled() const
{
    return d->services.walls.wasTouched();
}

std::map<int, QString> StandIn::wallAsLeft() const
{
    return d->services.walls.contents();
}

void StandIn::click(int window)
{
    d->forEachPlayer([&](Player &player) { player.click(window); });
}

void StandIn::doubleClick(int window)
{
    d->forEachPlayer([&](Player &player) { player.doubleClick(window); });
}

int StandIn::mistakeCount() const
{
    return d->services.journal.mistakeCount();
}

QMap<Mistake, int> StandIn::mistakes() const
{
    return d->services.journal.mistakes();
}

void StandIn::finish()
{
    if (std::exchange(d->finished, true))
        return;
    const size_t pagesBefore = d->pages.size();
    for (const std::shared_ptr<Page> &page : std::exchange(d->pages, {}))
        page->close(Page::End::StandInStopped);
    standin::Journal &journal = d->services.journal;
    for (const auto &[window, camera] : wallAsLeft())
        journal.post(KeyChanged{journal.now(), QString::number(window), camera, camera});
    d->server.stop();
    d->emitChanges(pagesBefore);
}

Clock *StandIn::clock() const
{
    return &d->services.journal.clock();
}

std::vector<Event> StandIn::snapshot() const
{
    std::vector<Event> events{QueueChanged{.at = clock()->now(), .limit = 0}};
    for (Event &event : d->services.walls.snapshot())
        events.push_back(std::move(event));
    std::multimap<qint64, Event> tasks;
    for (const std::shared_ptr<Page> &page : d->pages)
        page->tasks().describe(tasks);
    d->server.describeReportedTasks(tasks);
    for (auto &[number, event] : tasks)
        events.push_back(std::move(event));
    return events;
}

PageLink::~PageLink()
{
    if (isOpen())
        m_standIn->d->disconnectPage(m_page.lock());
}

void PageLink::receive(const QString &frame)
{
    if (!isOpen())
        return;
    // A handler of an event can destroy this link and close its page.
    const std::shared_ptr<Page> page = m_page.lock();
    standin::Journal &journal = m_standIn->d->services.journal;
    page->receive(frame);
    journal.flush();
}

bool PageLink::isOpen() const
{
    const std::shared_ptr<Page> page = m_page.lock();
    return m_standIn && page && page->isOpen();
}

} // namespace cue
