#include "walljob.h"

#include <cuewatch/windowkey.h>

#include <QMetaMethod>
#include <QThread>

using namespace std::chrono_literals;

namespace cue {

constexpr auto causesOfRepairs = EventKinds::of<TaskEnded, RetryScheduled, GateChanged>();

Wall::Wall(TaskQueue &queue, Gate &gate, VideoControl &control, const Layout &layout,
           QObject *parent)
    : QObject(parent), m_queue(&queue), m_gate(gate), m_control(control), m_layout(layout),
      m_policy(
          [](const WallRequest &) { return TaskOptions{.timeout = 1s, .retry = {.count = 5}}; }),
      m_windows(std::make_unique<Windows>()),
      m_answerContext(new QObject,
                      [](QObject *context) {
                          if (context->thread() == QThread::currentThread())
                              delete context;
                          else
                              context->deleteLater();
                      }),
      m_repairAlarm(queue.clock(), Phase::Upkeep, [this] { repair(); })
{
    m_windows->setCount(layout.windowCount());
    gate.setInit([control = QPointer(&control)](const Attempt &attempt) {
        if (control)
            control->call({Call::Kind::Init}, attempt);
    });
    queue.setGate(&gate);
    queue.addObserver(this, causesOfRepairs);
    connect(&queue, &QObject::destroyed, this, [this] { m_repairAlarm.stop(); });
    connect(&control, &VideoControl::connectionLost, this, &Wall::onConnectionLost);
    connect(&control, &VideoControl::streamBroken, this, &Wall::onStreamBroken);
    announce();
}

Wall::~Wall()
{
    if (m_queue)
        m_queue->removeObserver(this);
}

WallTask Wall::play(const QString &camera, int window)
{
    return submit({WallRequest::Kind::Play, {camera}, window ? QList{window} : QList<int>()});
}

WallTask Wall::playBatch(const QStringList &cameras, const QList<int> &windows)
{
    return submit({WallRequest::Kind::PlayBatch, cameras, windows});
}

WallTask Wall::close(int window)
{
    return submit({WallRequest::Kind::Close, {}, {window}});
}

WallTask Wall::close(const QString &camera)
{
    return submit({WallRequest::Kind::Close, {camera}});
}

WallTask Wall::closeBatch(const QList<int> &windows)
{
    return submit({WallRequest::Kind::CloseBatch, {}, windows});
}

WallTask Wall::submit(const WallRequest &request, const QString &name)
{
    auto job = createJob(request);
    const QFuture<void> future = job->makeFuture();
    return {enqueue(std::move(job), name, {}), future};
}

TaskId Wall::post(const WallRequest &request, const QString &name, TaskId copyOf)
{
    return enqueue(createJob(request), name, copyOf);
}

std::shared_ptr<WallJob> Wall::createJob(const WallRequest &request)
{
    // A history keeps each task's recipe, so like tasks share one.
    auto &recipe = m_recentRecipes[size_t(request.origin) % m_recentRecipes.size()];
    if (!recipe || recipe->request() != request)
        recipe = std::make_shared<WallRecipe>(this, request);
    return detail::makeRecycled<WallJob>(recipe);
}

TaskId Wall::enqueue(std::shared_ptr<WallJob> job, const QString &name, TaskId copyOf)
{
    if (!m_queue)
        return {};
    const WallRequest &request = job->request();
    TaskOptions options = m_policy(request);
    options.name = name;
    options.kind = word(request.kind);
    options.subjects = request.cameras;
    options.keys = request.keys;
    options.repair = request.repair;

    const auto [windows, error] = m_windows->choose(request, *m_queue);
    if (windows.isEmpty() && request.kind != WallRequest::Kind::Work) {
        return m_queue->enqueueEnded(std::move(job), options,
                                     {error.isEmpty() ? Outcome::Ok : Outcome::Refused, error},
                                     copyOf);
    }
    if (windows.size() > 1)
        options.keys.reserve(windows.size());
    for (const int number : windows) {
        const Window &window = (*m_windows)[number];
        if (windows.size() == 1 && options.keys.isEmpty())
            options.keys = window.key;
        else
            options.keys.append(window.key.constFirst());
        const QString &camera = window.wanted().isEmpty() ? window.shown : window.wanted();
        if (request.cameras.isEmpty() && !camera.isEmpty())
            options.subjects.append(camera);
        if (request.repair && window.broken) {
            options.yields = true;
            options.retry.count = RetryPolicy::unlimited;
            options.retry.backoff = std::max(options.retry.backoff, 500ms);
            options.retry.backoffMax = std::max(options.retry.backoffMax, 500ms);
        }
    }
    job->setWindows(windows);
    return m_queue->enqueue(std::move(job), options, copyOf);
}

void Wall::setLayout(const Layout &layout)
{
    if (layout == m_layout || !m_queue)
        return;
    QList<int> surplus;
    for (int window = layout.windowCount() + 1; window <= m_windows->count(); ++window) {
        if (!shown(window).isEmpty() || !wanted(window).isEmpty())
            surplus.append(window);
    }
    m_layout = layout;
    m_windows->setCount(layout.windowCount());
    m_queue->batch([&] {
        announce();
        if (!surplus.isEmpty())
            post({WallRequest::Kind::CloseBatch, {}, surplus});
    });
}

QString Wall::shown(int window) const
{
    return m_windows->exists(window) ? (*m_windows)[window].shown : QString();
}

std::map<int, QString> Wall::contents() const
{
    std::map<int, QString> cameras;
    for (int window = 1; window <= m_windows->countEver(); ++window) {
        if (const QString &camera = (*m_windows)[window].shown; !camera.isEmpty())
            cameras.emplace(window, camera);
    }
    return cameras;
}

QString Wall::wanted(int window) const
{
    return m_windows->exists(window) ? (*m_windows)[window].wanted() : QString();
}

QList<TaskId> Wall::streamRepairs() const
{
    QList<TaskId> repairs;
    for (int window = 1; window <= m_windows->countEver(); ++window) {
        if (const TaskId repair = (*m_windows)[window].streamRepair; repair.isValid())
            repairs.append(repair);
    }
    return repairs;
}

void Wall::announce()
{
    if (!m_queue)
        return;
    m_queue->batch([this] {
        LayoutChanged change{.layout = m_layout.name()};
        for (int window = 1; window <= m_windows->count(); ++window) {
            change.keys.append((*m_windows)[window].key);
            if (!shown(window).isEmpty() || !wanted(window).isEmpty())
                m_windows->touch(window);
        }
        m_queue->report(std::move(change));
        reportChanges();
    });
}

void Wall::connectNotify(const QMetaMethod &signal)
{
    if (signal == QMetaMethod::fromSignal(&Wall::windowChanged))
        m_isWindowChangeHeard = true;
}

void Wall::observe(const Event &event)
{
    if (const auto *change = std::get_if<KeyChanged>(&event))
        Q_EMIT windowChanged(windowOfKey(change->key));
    else
        scheduleRepairs();
}

void Wall::onConnectionLost()
{
    for (int window = 1; window <= m_windows->countEver(); ++window) {
        m_windows->show(window, {}, (*m_windows)[window].fault);
        m_windows->disturbed.insert(window);
    }
    if (m_queue) {
        m_queue->batch([this] {
            reportChanges();
            m_gate.connectionLost();
        });
    }
}

void Wall::onStreamBroken(int window, const QString &cause)
{
    if (!m_windows->exists(window) || !m_queue)
        return;
    m_windows->show(window, {}, cause);
    (*m_windows)[window].broken = true;
    m_windows->disturbed.insert(window);
    scheduleRepairs();
    m_queue->batch([this] { reportChanges(); });
}

// Only inside a change of the queue, so that no handler runs in the loop.
void Wall::reportChanges()
{
    if (m_windows->changed.empty())
        return;
    if (m_queue && m_isWindowChangeHeard)
        m_queue->addObserver(this, causesOfRepairs | EventKinds::of<KeyChanged>());
    const bool isWanted = m_queue && m_queue->wantedEvents().has<KeyChanged>();
    for (const int number : m_windows->changed) {
        Window &window = (*m_windows)[number];
        window.isChanged = false;
        if (isWanted)
            m_queue->report(KeyChanged{
                {}, window.key.constFirst(), window.shown, window.wanted(), window.fault});
    }
    m_windows->changed.clear();
}

// Repairs wait for the instant's other answers, so that they come lowest window first.
void Wall::scheduleRepairs()
{
    if (!m_windows->disturbed.empty() && m_gate.state() == GateState::Open)
        m_repairAlarm.startNow();
}

void Wall::repair()
{
    if (m_gate.state() != GateState::Open)
        return;
    m_queue->batch([this] {
        for (const int number : std::set(m_windows->disturbed)) {
            if (m_queue->isKeyHeld((*m_windows)[number].key.first()))
                continue;
            m_windows->disturbed.erase(number);
            Window &window = (*m_windows)[number];
            if (window.shown == window.wanted()) {
                window.broken = false;
                m_windows->show(number, window.shown);
            } else if (window.repairRefused) {
                window.broken = false;
            } else if (window.wanted().isEmpty()) {
                post({.kind = WallRequest::Kind::Close, .windows = {number}, .repair = true});
            } else {
                post({.cameras = {window.wanted()}, .windows = {number}, .repair = true});
            }
        }
        reportChanges();
    });
}

} // namespace cue
