#include "virtualdispatcher.h"

#include <cuewatch/realclock.h>
#include <cuewatch/taskqueue.h>

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimerEvent>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace cue {

namespace {

/// Discards the calls that the body queued to objects of the main thread. What those calls have
/// captured was destroyed with the body.
class StrayCallFilter : public QObject
{
public:
    bool eventFilter(QObject *receiver, QEvent *event) override
    {
        // Newer versions of Qt post a timer event to start QTimer::singleShot() on another thread.
        const QEvent::Type type = event->type();
        if (type != QEvent::MetaCall && type != QEvent::FutureCallOut && type != QEvent::Timer)
            return false;
        // QtTest calls this object whenever a check fails.
        if (receiver->inherits("QTestEventLoop"))
            return false;
        className = QString::fromLatin1(receiver->metaObject()->className());
        return true;
    }

    QString className;
};

} // namespace

class VirtualDispatcher::Thread : public QThread
{
public:
    explicit Thread(std::function<void()> work) : m_work(std::move(work)) {}

    /// After exit() no event loop starts, until exec() has taken note of it and returned.
    void allowLoopsAgain() { exec(); }

    std::exception_ptr thrown;

private:
    void run() override
    {
        try {
            m_work();
        } catch (...) {
            thrown = std::current_exception();
        }
    }

    std::function<void()> m_work;
};

QString VirtualDispatcher::runOnThread(const std::function<void(VirtualDispatcher &)> &work,
                                       const std::function<void()> &wait)
{
    QCoreApplication *application = QCoreApplication::instance();
    if (!application)
        return u"Virtual time needs a QCoreApplication, such as that of QTEST_GUILESS_MAIN."_s;
    QCoreApplication::sendPostedEvents();

    auto *dispatcher = new VirtualDispatcher; // The thread deletes it.
    QString error;
    Thread thread([&] {
        work(*dispatcher);
        error = dispatcher->errorString();
    });
    thread.setEventDispatcher(dispatcher);
    thread.start();
    while (!thread.wait(QDeadlineTimer(1s))) {
        if (wait)
            wait();
    }

    StrayCallFilter stray;
    if (application->thread() == QThread::currentThread()) {
        application->installEventFilter(&stray);
        QCoreApplication::sendPostedEvents();
    }
    if (thread.thrown)
        std::rethrow_exception(thread.thrown);
    if (stray.className.isEmpty())
        return error;
    return u"A call was queued to a %1 of the main thread, which is not on virtual time. "
           "Make every receiver and context inside the body."_s.arg(stray.className);
}

void VirtualDispatcher::begin(std::function<bool()> advance)
{
    m_advance = std::move(advance);
    m_lastTimerClass = nullptr;
    m_clock = new EventClock(this);
}

void VirtualDispatcher::discardPending()
{
    // A destructor may call deleteLater() on other objects, so this takes several rounds. Any other
    // waiting event also sets m_delivery each time, so the rounds need a limit.
    for (int round = 0; round == 0 || (m_delivery && round < 16); ++round) {
        cancel(m_delivery);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    QCoreApplication::removePostedEvents(nullptr);
    cancel(m_delivery);
    // These are the timers of QTimer::singleShot().
    while (children().last() != m_clock)
        delete children().last();
    for (auto &entry : m_timers)
        cancel(entry.second.ticket);
}

void VirtualDispatcher::end()
{
    discardPending();
    m_timers.clear();
    m_delivery.reset();
    delete std::exchange(m_clock, nullptr);
    if (std::exchange(m_wasDeadlocked, false))
        static_cast<Thread *>(thread())->allowLoopsAgain();
}

void VirtualDispatcher::cancel(std::optional<Clock::Ticket> &ticket)
{
    if (const auto pending = std::exchange(ticket, std::nullopt); pending && m_clock)
        m_clock->cancel(*pending);
}

bool VirtualDispatcher::sendPosted()
{
    if (!m_delivery)
        return false;
    cancel(m_delivery);
    QCoreApplication::sendPostedEvents();
    // Inside a QEventLoop, Qt itself knows which objects may go.
    if (m_loopDepth == 0)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return true;
}

QString VirtualDispatcher::errorString() const
{
    return m_otherThreadPosted
               ? u"Another thread posted an event. Threads are not on virtual time: "
                 "put a fake call in the place of their work."_s
               : m_error;
}

QString VirtualDispatcher::lastTimer() const
{
    if (!m_lastTimerClass)
        return {};
    return u"a timer of %1 ms (%2)"_s.arg(m_lastTimerInterval.count())
        .arg(QLatin1StringView(m_lastTimerClass));
}

bool VirtualDispatcher::processEvents(QEventLoop::ProcessEventsFlags flags)
{
    if (!m_clock)
        return false;
    const QScopedValueRollback depth(m_loopDepth, m_loopDepth + 1);
    if (sendPosted())
        return true;
    if (!flags.testFlag(QEventLoop::WaitForMoreEvents))
        return m_clock->nextDue() && m_clock->nextDue() <= m_clock->now() && m_advance();
    if (m_advance())
        return true;
    m_wasDeadlocked = true;
    thread()->exit(1);
    return false;
}

void VirtualDispatcher::registerSocketNotifier(QSocketNotifier * /*notifier*/)
{
    m_error = u"A socket or a process was opened. They are not on virtual time: put a fake call in "
              "their place."_s;
}

void VirtualDispatcher::registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object)
{
    Timer &timer = m_timers[id] = {object, std::chrono::milliseconds(interval), type};
    // A queue's own timer only reads the progress of its work, and would never let a run end.
    if (!m_clock || object->metaObject() == &TaskQueue::staticMetaObject)
        return;
    if (qobject_cast<RealClock *>(object))
        m_error = u"A cue::RealClock reads real time. Use the virtual clock in its place."_s;
    else
        schedule(id, timer, timer.interval);
}

void VirtualDispatcher::schedule(int id, Timer &timer, Time delay)
{
    timer.ticket =
        m_clock->callAt(m_clock->now() + delay, Phase::Deadline, [this, id] { fire(id); });
}

void VirtualDispatcher::fire(int id)
{
    Timer &timer = m_timers.at(id);
    timer.ticket.reset();
    const QObject *parent = timer.object->parent();
    m_lastTimerClass =
        (parent && parent != this ? parent : timer.object)->metaObject()->className();
    m_lastTimerInterval = timer.interval;
    QTimerEvent event(id);
    QCoreApplication::sendEvent(timer.object, &event);
    // A timer of 0 ms repeats after 1 ms, or time could never move on.
    if (const auto same = m_timers.find(id); same != m_timers.end() && !same->second.ticket)
        schedule(id, same->second, std::max(same->second.interval, 1ms));
}

bool VirtualDispatcher::unregisterTimer(int id)
{
    auto entry = m_timers.extract(id);
    if (entry)
        cancel(entry.mapped().ticket);
    return !entry.empty();
}

bool VirtualDispatcher::unregisterTimers(QObject *object)
{
    const QList<TimerInfo> timers = registeredTimers(object);
    for (const TimerInfo &timer : timers)
        unregisterTimer(timer.timerId);
    return !timers.isEmpty();
}

QList<QAbstractEventDispatcher::TimerInfo>
VirtualDispatcher::registeredTimers(QObject *object) const
{
    QList<TimerInfo> timers;
    for (const auto &[id, timer] : m_timers) {
        if (timer.object == object)
            timers.append({id, int(timer.interval.count()), timer.type});
    }
    return timers;
}

int VirtualDispatcher::remainingTime(int id)
{
    const auto found = m_timers.find(id);
    if (found == m_timers.end())
        return -1;
    const auto &ticket = found->second.ticket;
    const Time left = ticket ? ticket->time - m_clock->now() : found->second.interval;
    return int(std::chrono::ceil<std::chrono::milliseconds>(left).count());
}

// Qt calls this for each event that is posted, on the thread that posts it.
void VirtualDispatcher::wakeUp()
{
    if (QThread::currentThread() != thread())
        m_otherThreadPosted = true;
    else if (m_clock && !m_delivery)
        m_delivery = m_clock->callAt(m_clock->now(), Phase::Answer, [this] { sendPosted(); });
}

} // namespace cue
