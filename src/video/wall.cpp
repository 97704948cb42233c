#include "walljob.h"

#include "core/ownthread.h"

#include <cuewatch/queueextension.h>
#include <cuewatch/windowkey.h>

#include <QLoggingCategory>

using namespace std::chrono_literals;

namespace cue {

namespace {

Q_LOGGING_CATEGORY(lcWall, "cuewatch.wall")

/// A stream that has played for this long has stayed up, and its backoff starts afresh.
constexpr auto stableTime = 15s;

void deleteOnOwnThread(QObject *object)
{
    if (isOwnThread(object))
        delete object;
    else
        object->deleteLater();
}

} // namespace

/// A child of a gate that remembers which control's init the gate runs, and for which walls.
class Wall::InitClaim : public QObject
{
public:
    using QObject::QObject;

    static InitClaim *of(const Gate *gate)
    {
        for (QObject *child : gate ? gate->children() : QObjectList()) {
            if (auto *claim = dynamic_cast<InitClaim *>(child))
                return claim;
        }
        return nullptr;
    }

    /// Whether one of the walls still exists, and uses \a queue if that is given.
    bool hasWall(const TaskQueue *queue = nullptr) const
    {
        return std::ranges::any_of(walls, [queue](const Wall *wall) {
            return wall && (!queue || wall->m_queue == queue);
        });
    }

    QPointer<VideoControl> control;
    QList<QPointer<Wall>> walls;
};

Wall::Wall(TaskQueue &queue, Gate &gate, VideoControl &control, const Layout &layout,
           QObject *parent)
    : QObject(parent), m_queue(&queue), m_gate(gate), m_control(&control), m_layout(layout),
      m_policy(
          [](const WallRequest &) { return TaskOptions{.timeout = 1s, .retry = {.count = 5}}; }),
      m_windows(std::make_unique<Windows>()),
      // As a child it moves to another thread with the wall.
      m_answerContext(new QObject(this), deleteOnOwnThread),
      m_repairAlarm(queue.clock(), Phase::Upkeep, [this] { repair(); })
{
    m_windows->setCount(layout.windowCount());
    m_hasInit = claimInit();
    if (!m_hasInit)
        return;
    queue.setGate(&gate);
    queue.addObserver(
        this, EventKinds::of<TaskEnded, RetryScheduled, QueueChanged, GateChanged, KeyChanged>());
    connect(&queue, &QObject::destroyed, this, [this] { m_repairAlarm.stop(); });
    connect(&control, &VideoControl::connectionLost, this, &Wall::onConnectionLost);
    connect(&control, &VideoControl::streamBroken, this, &Wall::onStreamBroken);
    announce();
}

Wall::~Wall()
{
    m_answerContext->setParent(nullptr);
    if (m_queue)
        m_queue->removeObserver(this);
    for (const auto &entry : contents()) {
        if (m_control)
            m_control->release(entry.first);
    }
}

// Returns false, and changes nothing, if another control would then play without its init.
bool Wall::claimInit()
{
    InitClaim *claim = InitClaim::of(&m_gate);
    const bool isNewControl = !claim || claim->control != m_control;
    const bool isGateTaken = claim && claim->hasWall() && isNewControl;
    const InitClaim *queuesClaim = InitClaim::of(m_queue->gate());
    if (isGateTaken || (queuesClaim && queuesClaim != claim && queuesClaim->hasWall(m_queue))) {
        qCWarning(lcWall, "The gate or the queue of this Wall belongs to the wall of another "
                          "control, so this one refuses its tasks. Give each control a gate and a "
                          "queue of its own.");
        return false;
    }
    if (isNewControl && m_gate.state() == GateState::Open) {
        qCWarning(lcWall, "The gate of this Wall is open already, so its control's init has not "
                          "run. Make the wall before you call Gate::open().");
    } else if (!claim && m_gate.hasInit()) {
        qCWarning(lcWall, "This Wall replaces the init of its gate with that of its control. Set "
                          "an init of your own after you make the wall.");
    }
    if (!claim)
        claim = new InitClaim(&m_gate);
    claim->control = m_control;
    claim->walls.removeAll(nullptr);
    claim->walls.append(this);
    m_gate.setInit([control = m_control](const Attempt &attempt) {
        if (control)
            control->call({Call::Kind::Init}, attempt);
    });
    return true;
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
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    const QFuture<void> future = promise->future();
    return {enqueue(request, name, {}, promise), future};
}

TaskId Wall::post(const WallRequest &request, const QString &name, TaskId copyOf)
{
    return enqueue(request, name, copyOf, {});
}

// A history keeps each task's recipe, so tasks with equal requests share one to save memory.
std::shared_ptr<WallRecipe> Wall::recipeFor(const WallRequest &request)
{
    auto &recipe = m_recentRecipes[size_t(request.origin) % m_recentRecipes.size()];
    if (!recipe || recipe->request() != request)
        recipe = std::make_shared<WallRecipe>(*this, request);
    return recipe;
}

TaskId Wall::enqueue(const WallRequest &request, const QString &name, TaskId copyOf,
                     std::shared_ptr<QPromise<void>> promise)
{
    if (!isOwnThread(this)) {
        passToOwnThread(this, "play(), close() or submit",
                        [=, this] { enqueue(request, name, copyOf, promise); });
        return {};
    }
    if (!m_queue)
        return {};
    if (m_queue->thread() != thread()) {
        qCWarning(lcWall,
                  "This Wall is on another thread than its queue, so it takes no task. Move "
                  "the wall, its queue, its gate and its control together.");
        return {};
    }
    auto job = std::make_shared<WallJob>(recipeFor(request), std::move(promise));
    TaskOptions options = m_policy(request);
    options.name = name;
    options.kind = word(request.kind);
    options.subjects = request.cameras;
    options.keys = request.keys;
    options.repair = request.repair;

    const QueueExtension queue(*m_queue);
    if (!m_hasInit) {
        const QString error = QStringLiteral(
            QT_TRANSLATE_NOOP("cue::Error", "the gate or the queue belongs to another control"));
        return queue.enqueueEnded(std::move(job), options, {Outcome::Refused, error}, copyOf);
    }
    const auto [windows, error] = m_windows->choose(request, *m_queue);
    if (windows.isEmpty() && request.kind != WallRequest::Kind::Work) {
        return queue.enqueueEnded(std::move(job), options,
                                  {error.isEmpty() ? Outcome::Ok : Outcome::Refused, error},
                                  copyOf);
    }
    for (const int number : windows) {
        const Window &window = (*m_windows)[number];
        options.keys.append(window.key);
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
    return queue.enqueue(std::move(job), options, copyOf);
}

void Wall::setLayout(const Layout &layout)
{
    if (!isOwnThread(this))
        return passToOwnThread(this, "setLayout", [this, layout] { setLayout(layout); });
    if (layout == m_layout || !m_queue)
        return;
    QList<int> surplus;
    for (int window = layout.windowCount() + 1; window <= m_windows->count(); ++window) {
        if (!shown(window).isEmpty() || !wanted(window).isEmpty())
            surplus.append(window);
    }
    m_layout = layout;
    m_windows->setCount(layout.windowCount());
    QueueExtension(*m_queue).batch([&] {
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
    if (!m_queue || !m_hasInit)
        return;
    QueueExtension(*m_queue).batch([this] {
        LayoutChanged change{.layout = m_layout.name()};
        for (int window = 1; window <= m_windows->count(); ++window) {
            change.keys.append((*m_windows)[window].key);
            if (!shown(window).isEmpty() || !wanted(window).isEmpty())
                m_windows->markChanged(window);
        }
        QueueExtension(*m_queue).report(std::move(change));
        reportChanges();
    });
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
        QueueExtension(*m_queue).batch([this] {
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
    Window &state = (*m_windows)[window];
    state.broken = true;
    if (m_queue->clock()->now() - state.shownSince >= stableTime)
        state.reopenings = 0;
    m_windows->disturbed.insert(window);
    scheduleRepairs();
    QueueExtension(*m_queue).batch([this] { reportChanges(); });
}

// Call it only inside a batch or a callback of the queue. No handler then runs during the loop.
void Wall::reportChanges()
{
    for (const int number : m_windows->changed) {
        Window &window = (*m_windows)[number];
        window.isChanged = false;
        if (m_queue) {
            QueueExtension(*m_queue).report(
                KeyChanged{{}, window.key, window.shown, window.wanted(), window.fault});
        }
    }
    m_windows->changed.clear();
}

// Repairs wait for the other answers of this instant, so that they start with the lowest window.
void Wall::scheduleRepairs()
{
    if (!m_windows->disturbed.empty() && m_gate.state() == GateState::Open)
        m_repairAlarm.startNow();
}

void Wall::repair()
{
    if (m_gate.state() != GateState::Open)
        return;
    QueueExtension(*m_queue).batch([this] {
        for (const int number : std::set(m_windows->disturbed)) {
            if (m_queue->isKeyHeld((*m_windows)[number].key))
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
