#include <cuewatch/sdkcontrol.h>

#include <QLoggingCategory>

#include <set>

namespace cue {

namespace {

Q_LOGGING_CATEGORY(lcSdk, "cuewatch.sdk")

constexpr int mostFailedStops = 10;
constexpr std::chrono::seconds waitAfterFailedStop{1};

} // namespace

/// One call to the control. While it runs, only its thread may use handles, orphans and error.
struct SdkControl::Operation
{
    void run(const Sdk &sdk);
    void play(const Sdk &sdk);
    void orphan(const std::map<int, Sdk::Handle> &unwanted);
    void stopOrphans(const Sdk &sdk);

    Call call;
    Attempt attempt;
    SlotHold hold;
    /// It gives up its window's handle, whether or not that can be stopped.
    bool isRelease = false;
    bool isStale = false; ///< The connection was lost after it had started.
    BrokenStreams broken; ///< Those that were reported while it ran.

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
        } else if (isRelease) {
            orphan(std::exchange(handles, {}));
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
    std::map<int, Sdk::Handle> started;
    try {
        for (const Placement &placement : std::as_const(call.placements)) {
            const Sdk::Handle handle = sdk.play(placement.camera, placement.window);
            // An SDK that gives out a number again has ended the stream that had it.
            std::erase_if(orphans, [handle](const Orphan &old) { return old.handle == handle; });
            std::erase_if(handles, [handle](const auto &old) { return old.second == handle; });
            started.emplace(placement.window, handle);
        }
    } catch (...) {
        orphan(started);
        throw;
    }
    orphan(std::exchange(handles, started));
}

void SdkControl::Operation::orphan(const std::map<int, Sdk::Handle> &unwanted)
{
    for (const auto &entry : unwanted)
        orphans.push_back({entry.second});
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
    : VideoControl(parent), m_queue(&queue), m_sdk(std::move(sdk)),
      m_cleanUpAlarm(queue.clock(), Phase::Upkeep, [this] {
          scheduleCleanUp();
          startOperations();
      })
{
    connect(&queue, &QObject::destroyed, this, [this] { m_cleanUpAlarm.stop(); });
    m_pool.setMaxThreadCount(std::numeric_limits<int>::max());
}

SdkControl::~SdkControl()
{
    m_pool.waitForDone();
    Operation last{.orphans = m_orphans};
    last.orphan(m_handles);
    for (const auto &operation : m_running) {
        std::ranges::copy(operation->orphans, std::back_inserter(last.orphans));
        last.orphan(operation->handles);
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
    m_waiting.push_back(std::make_shared<Operation>(
        Operation{.call = {Call::Kind::Close, {{window}}}, .isRelease = true}));
    startOperations();
}

void SdkControl::execute(std::function<void()> calls)
{
    m_pool.start(std::move(calls));
}

// Operations start in order, and those that share a window run one by one. A login waits for the
// calls of the last connection, so that their handles are stopped before it.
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
        if (!takeWindows(*operation)
            || (operation->call.kind == Call::Kind::Init && !m_running.empty()))
            continue;
        m_running.splice(m_running.end(), m_waiting, position);
        operation->hold = operation->attempt.holdSlot();
        operation->orphans = std::exchange(m_orphans, {});
        for (const Placement &placement : std::as_const(operation->call.placements))
            operation->handles.insert(m_handles.extract(placement.window));
        // The pool's thread does not own the operation, so it is always destroyed on this thread.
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
    // A report of any other handle is not this operation's, and the number may be in use again.
    std::erase_if(operation->broken, [&operation](const auto &report) {
        return std::ranges::none_of(operation->handles,
                                    [&](const auto &own) { return own.second == report.first; });
    });
    std::ranges::copy(operation->orphans, std::back_inserter(m_orphans));
    if (operation->isStale) {
        for (const auto &entry : operation->handles)
            discard(entry.second);
    } else {
        m_handles.merge(operation->handles);
    }
    // A number that a window has now no longer means the stream that was to be stopped.
    for (const auto &entry : m_handles)
        std::erase_if(m_orphans, [&](const Orphan &old) { return old.handle == entry.second; });
    startOperations();
    if (!m_orphans.empty() && m_queue && !m_cleanUpAlarm.isActive())
        m_cleanUpAlarm.start(m_queue->clock()->now() + waitAfterFailedStop);

    // The answer runs the user's code, which may delete this object.
    const QPointer<SdkControl> alive(this);
    if (!operation->isStale && operation->error)
        operation->attempt.fail(operation->error);
    else if (!operation->isStale)
        operation->attempt.succeed();
    if (alive)
        emptyWindows(operation->broken);
}

void SdkControl::discard(Sdk::Handle handle)
{
    m_orphans.push_back({handle});
    scheduleCleanUp();
}

// Every operation stops the orphans, so one that does nothing else is enough.
void SdkControl::scheduleCleanUp()
{
    if (!m_orphans.empty()
        && (m_waiting.empty() || m_waiting.front()->call.kind != Call::Kind::Work))
        m_waiting.push_front(std::make_shared<Operation>());
}

void SdkControl::reportBroken(Sdk::Handle handle, const QString &cause)
{
    const auto note = [this, handle, cause] {
        // A stream can break before its play has been answered.
        for (const auto &operation : m_running)
            operation->broken[handle] = cause;
        emptyWindows({{handle, cause}});
    };
    QMetaObject::invokeMethod(this, note, Qt::QueuedConnection);
}

void SdkControl::emptyWindows(const BrokenStreams &broken)
{
    std::map<int, QString> causes;
    for (const auto &[window, handle] : std::map(m_handles)) {
        if (const auto report = broken.find(handle); report != broken.end()) {
            causes[window] = report->second;
            m_handles.erase(window);
            discard(handle);
        }
    }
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
