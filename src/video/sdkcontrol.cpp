#include <cuewatch/sdkcontrol.h>

#include <QLoggingCategory>

#include <set>

namespace cue {

namespace {

Q_LOGGING_CATEGORY(lcSdk, "cuewatch.sdk")

constexpr int mostFailedStops = 10;

} // namespace

/// One call to the control. While it runs, only its thread touches the members from handles on.
struct SdkControl::Operation
{
    void run(const Sdk &sdk);
    void play(const Sdk &sdk);
    void stopOrphans(const Sdk &sdk);

    Call call;
    Attempt attempt;
    SlotHold hold;
    bool isStale = false; ///< The connection was lost after it had started.

    std::map<int, Sdk::Handle> handles; ///< Those of its windows.
    std::vector<Orphan> orphans;
    std::exception_ptr error;
};

void SdkControl::Operation::run(const Sdk &sdk)
{
    // After a login the SDK may give out the numbers of old handles again, so those go first.
    if (call.kind == Call::Kind::Init)
        stopOrphans(sdk);
    try {
        if (call.kind == Call::Kind::Init && sdk.login) {
            sdk.login();
        } else if (call.kind == Call::Kind::Close && !handles.empty()) {
            sdk.stop(handles.begin()->second);
            handles.clear();
        } else if (call.kind == Call::Kind::Play || call.kind == Call::Kind::PlayBatch) {
            play(sdk);
        }
    } catch (...) {
        error = std::current_exception();
    }
    stopOrphans(sdk);
}

// The old streams stop only once all the new ones play, so a failure leaves the windows as they
// were.
void SdkControl::Operation::play(const Sdk &sdk)
{
    std::map<int, Sdk::Handle> others;
    const auto discardOthers = qScopeGuard([&] {
        for (const auto &entry : others)
            orphans.push_back({entry.second});
    });
    for (const Placement &placement : std::as_const(call.placements))
        others.emplace(placement.window, sdk.play(placement.camera, placement.window));
    handles.swap(others);
}

void SdkControl::Operation::stopOrphans(const Sdk &sdk)
{
    for (Orphan orphan : std::exchange(orphans, {})) {
        try {
            sdk.stop(orphan.handle);
        } catch (...) {
            if (++orphan.failures < mostFailedStops)
                orphans.push_back(orphan);
            else
                qCWarning(lcSdk,
                          "The SDK has failed %d times to stop the handle %lld, which is "
                          "now given up.",
                          orphan.failures, orphan.handle);
        }
    }
}

SdkControl::SdkControl(TaskQueue &queue, Sdk sdk, QObject *parent)
    : VideoControl(parent), m_queue(&queue), m_sdk(std::move(sdk))
{
    m_pool.setMaxThreadCount(std::numeric_limits<int>::max());
}

SdkControl::~SdkControl()
{
    m_pool.waitForDone();
    Operation last{.orphans = m_orphans};
    for (const auto &entry : m_handles)
        last.orphans.push_back({entry.second});
    for (const auto &operation : m_running) {
        std::ranges::copy(operation->orphans, std::back_inserter(last.orphans));
        for (const auto &entry : operation->handles)
            last.orphans.push_back({entry.second});
    }
    while (!last.orphans.empty())
        last.stopOrphans(m_sdk);
}

void SdkControl::call(const Call &call, const Attempt &attempt)
{
    m_waiting.push_back(std::make_shared<Operation>(Operation{call, attempt}));
    startOperations();
}

void SdkControl::release(int window)
{
    call({Call::Kind::Close, {{window}}}, {});
}

void SdkControl::execute(std::function<void()> calls)
{
    m_pool.start(std::move(calls));
}

// Operations start in order, and those that share a window run one by one.
void SdkControl::startOperations()
{
    std::erase_if(m_waiting, [](const auto &operation) { return operation->attempt.isAborted(); });
    std::set<int> busy;
    const auto takeWindows = [&busy](const Operation &operation) {
        bool wereFree = true;
        for (const Placement &placement : operation.call.placements)
            wereFree &= busy.insert(placement.window).second;
        return wereFree;
    };
    for (const auto &operation : m_running)
        takeWindows(*operation);

    const int limit = m_queue ? m_queue->limit() : 1;
    for (auto next = m_waiting.begin(); next != m_waiting.end() && std::ssize(m_running) < limit;) {
        const auto position = next++;
        const std::shared_ptr<Operation> operation = *position;
        if (!takeWindows(*operation))
            continue;
        m_running.splice(m_running.end(), m_waiting, position);
        operation->hold = operation->attempt.holdSlot();
        operation->orphans = std::exchange(m_orphans, {});
        for (const Placement &placement : std::as_const(operation->call.placements))
            operation->handles.insert(m_handles.extract(placement.window));
        // The thread has no share in the operation, so that its hold always ends on this one.
        execute([this, running = operation.get(), weak = std::weak_ptr(operation)] {
            running->run(m_sdk);
            QMetaObject::invokeMethod(
                this, [this, weak] { finish(weak.lock()); }, Qt::QueuedConnection);
        });
    }
}

void SdkControl::finish(const std::shared_ptr<Operation> &operation)
{
    m_running.remove(operation);
    std::ranges::copy(operation->orphans, std::back_inserter(m_orphans));
    if (operation->isStale) {
        for (const auto &entry : operation->handles)
            discard(entry.second);
    } else {
        m_handles.merge(operation->handles);
    }
    startOperations();

    // The answer runs the user's code, which may delete this object.
    const QPointer<SdkControl> alive(this);
    if (!operation->isStale && operation->error)
        operation->attempt.fail(operation->error);
    else if (!operation->isStale)
        operation->attempt.succeed();
    if (alive)
        emptyBrokenWindows();
}

// Any operation stops the orphans. This makes sure that one is to come.
void SdkControl::discard(Sdk::Handle handle)
{
    m_orphans.push_back({handle});
    if (m_waiting.empty() || m_waiting.front()->call.kind != Call::Kind::Work)
        m_waiting.push_front(std::make_shared<Operation>());
}

void SdkControl::reportBroken(Sdk::Handle handle, const QString &cause)
{
    const auto note = [this, handle, cause] {
        m_broken[handle] = cause;
        emptyBrokenWindows();
    };
    QMetaObject::invokeMethod(this, note, Qt::QueuedConnection);
}

// A stream can break before its play has been answered, so a report is kept while operations run.
void SdkControl::emptyBrokenWindows()
{
    std::map<int, QString> causes;
    for (const auto &[window, handle] : std::map(m_handles)) {
        if (const auto report = m_broken.extract(handle)) {
            causes[window] = report.mapped();
            m_handles.erase(window);
            discard(handle);
        }
    }
    if (m_running.empty())
        m_broken.clear();
    startOperations();
    const QPointer<SdkControl> alive(this);
    for (const auto &[window, cause] : causes) {
        if (alive)
            Q_EMIT streamBroken(window, cause);
    }
}

void SdkControl::reportConnectionLost()
{
    QMetaObject::invokeMethod(this, &SdkControl::dropConnection, Qt::QueuedConnection);
}

void SdkControl::dropConnection()
{
    // These are destroyed last, because their attempts are to end as lost and not as dropped.
    const auto neverStarted = std::exchange(m_waiting, {});
    for (const auto &operation : m_running)
        operation->isStale = true;
    for (const auto &entry : std::exchange(m_handles, {}))
        m_orphans.push_back({entry.second});
    Q_EMIT connectionLost();
}

} // namespace cue
