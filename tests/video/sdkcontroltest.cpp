#include "testregistry.h"

#include <cuewatch/random.h>
#include <cuewatch/sdkcontrol.h>
#include <cuewatch/virtualclock.h>
#include <cuewatch/wall.h>

#include <condition_variable>
#include <set>
#include <thread>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// An SDK whose calls hang until the test lets them return, and that keeps count of its handles.
class FakeSdk
{
public:
    enum class Fate : quint8 { Hanging, Succeeds, Fails };

    Sdk functions()
    {
        return {
            .login = [this] { block([this] { ++logins; }); },
            .play =
                [this](const QString &camera, int window) {
                    Sdk::Handle handle = 0;
                    block([&] { open[handle = ++m_lastHandle] = {window, camera}; });
                    return handle;
                },
            .stop =
                [this](Sdk::Handle handle) { block([&] { badStops += !open.erase(handle); }); }};
    }

    /// Lets one of the hanging calls return.
    void letReturn(quint64 choice, Fate fate)
    {
        const std::lock_guard lock(mutex);
        if (m_hanging.empty())
            return;
        const auto chosen = m_hanging.begin() + qsizetype(choice % m_hanging.size());
        **chosen = fate;
        m_hanging.erase(chosen);
        m_changed.notify_all();
    }
    /// Ends every stream, and counts handles from 1 again.
    void forgetHandles()
    {
        const std::lock_guard lock(mutex);
        open.clear();
        m_lastHandle = 0;
    }
    /// From now on every call succeeds at once.
    void recover()
    {
        const std::lock_guard lock(mutex);
        m_isWell = true;
        for (Fate *fate : std::exchange(m_hanging, {}))
            *fate = Fate::Succeeds;
        m_changed.notify_all();
    }
    /// Waits until each of the control's threads hangs in a call, or has ended.
    void waitForThreads()
    {
        std::unique_lock lock(mutex);
        m_changed.wait(lock, [this] { return std::ssize(m_hanging) == m_threads; });
    }
    void countThread(int change)
    {
        const std::lock_guard lock(mutex);
        m_threads += change;
        m_changed.notify_all();
    }

    std::mutex mutex;
    std::map<Sdk::Handle, Placement> open;
    int logins = 0;
    int badStops = 0;
    int mostAtOnce = 0;

private:
    void block(const std::function<void()> &effect)
    {
        std::unique_lock lock(mutex);
        mostAtOnce = std::max(mostAtOnce, ++m_inside);
        Fate fate = m_isWell ? Fate::Succeeds : Fate::Hanging;
        if (fate == Fate::Hanging) {
            m_hanging.push_back(&fate);
            m_changed.notify_all();
            m_changed.wait(lock, [&] { return fate != Fate::Hanging; });
        }
        --m_inside;
        if (fate == Fate::Fails)
            throw std::runtime_error("the SDK failed");
        effect();
    }

    std::condition_variable m_changed;
    std::vector<Fate *> m_hanging;
    Sdk::Handle m_lastHandle = 0;
    int m_inside = 0;
    int m_threads = 0;
    bool m_isWell = false;
};

class CountedControl : public SdkControl
{
public:
    CountedControl(TaskQueue &queue, FakeSdk &sdk) : SdkControl(queue, sdk.functions()), m_sdk(sdk)
    {}

    int executed = 0;

protected:
    void execute(std::function<void()> calls) override
    {
        ++executed;
        m_sdk.countThread(1);
        SdkControl::execute([calls, &sdk = m_sdk] {
            calls();
            sdk.countThread(-1);
        });
    }

private:
    FakeSdk &m_sdk;
};

struct SdkFixture
{
    explicit SdkFixture(int limit = 1)
    {
        queue.setLimit(limit);
        gate.setOptions({.retry = {.count = RetryPolicy::unlimited, .backoff = 1s}});
        gate.open();
    }
    ~SdkFixture() { sdk.recover(); }

    /// Runs all that is due, until every thread hangs or has ended.
    void settle()
    {
        for (int before = -1; std::exchange(before, control->executed) != control->executed;) {
            clock.advance(0ms);
            sdk.waitForThreads();
            QCoreApplication::sendPostedEvents();
            clock.advance(0ms);
        }
    }
    /// Lets the next calls return: "+" succeeds and "-" fails.
    void answer(QStringView fates)
    {
        for (const QChar fate : fates) {
            settle();
            sdk.letReturn(0, fate == u'+' ? FakeSdk::Fate::Succeeds : FakeSdk::Fate::Fails);
        }
        settle();
    }
    /// The streams that the SDK has open, such as "1a 2b".
    QString open()
    {
        QStringList streams;
        for (const auto &[handle, placement] : sdk.open)
            streams.append(QString::number(placement.window) + placement.camera);
        streams.sort();
        return streams.join(u' ');
    }
    QString shown() const
    {
        QStringList streams;
        for (const auto &[window, camera] : wall->contents())
            streams.append(QString::number(window) + camera);
        return streams.join(u' ');
    }

    FakeSdk sdk;
    VirtualClock clock;
    Gate gate{clock};
    TaskQueue queue{clock};
    std::unique_ptr<CountedControl> control = std::make_unique<CountedControl>(queue, sdk);
    std::unique_ptr<Wall> wall = std::make_unique<Wall>(queue, gate, *control);
};

void doSomething(SdkFixture &f, Random &random)
{
    const auto camera = [&] { return QString(QChar(u'a' + int(random.between(0, 2)))); };
    const auto window = int(random.between(1, 4));
    const auto handle = Sdk::Handle(random.between(1, 6));
    switch (random.between(0, 15)) {
    case 0:
    case 1:
        return void(f.wall->play(camera(), window));
    case 2:
        return void(f.wall->playBatch({camera(), camera(), camera()}));
    case 3:
        return void(f.wall->close(window));
    case 4:
        return void(f.wall->closeBatch());
    case 5:
        return void(f.queue.cancel(TaskId(random.between(1, 6))));
    case 6:
        return std::thread([&] { f.control->reportBroken(handle, u"ended"_s); }).join();
    case 7:
        if (window == 1)
            std::thread([&] { f.control->reportConnectionLost(); }).join();
        return;
    case 8:
        return f.clock.advance(1100ms);
    default:
        return f.sdk.letReturn(random.next(),
                               window == 1 ? FakeSdk::Fate::Fails : FakeSdk::Fate::Succeeds);
    }
}

} // namespace

class SdkControlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPlayStopsTheHandleThatItReplaces()
    {
        SdkFixture f;
        f.wall->play(u"a"_s, 1);
        f.wall->play(u"b"_s, 1);
        f.answer(u"++-");
        QCOMPARE(f.open(), u"1a"_s);
        f.answer(u"++");
        QCOMPARE(f.open(), u"1b"_s);
        QCOMPARE(f.shown(), u"1b"_s);
    }

    void halfABatchIsRolledBack()
    {
        SdkFixture f;
        f.wall->setPolicy([](const WallRequest &) { return TaskOptions(); });
        f.wall->play(u"a"_s, 1);
        f.wall->playBatch({u"x"_s, u"y"_s, u"z"_s});
        f.answer(u"++++-++");
        QVERIFY(f.queue.isIdle());
        QCOMPARE(f.open(), u"1a"_s);
        QCOMPARE(f.shown(), u"1a"_s);
    }

    void anAnswerFromBeforeAReconnectIsIgnoredAndItsHandleStopped()
    {
        SdkFixture f;
        f.wall->play(u"a"_s, 1);
        f.answer(u"+");
        f.control->reportConnectionLost();
        f.answer(u"+");
        QCOMPARE(f.open(), u"1a"_s);
        QCOMPARE(f.shown(), QString());
        f.answer(u"+++");
        QCOMPARE(f.sdk.logins, 2);
        QCOMPARE(f.sdk.open.size(), 1U);
        QCOMPARE(f.sdk.open.begin()->first, 2);
        QCOMPARE(f.shown(), u"1a"_s);
    }

    void aStreamThatBreaksBeforeItsPlayIsAnsweredIsRepaired()
    {
        SdkFixture f;
        f.wall->play(u"a"_s, 1);
        f.answer(u"+");
        f.control->reportBroken(1, u"ended"_s);
        f.answer(u"+++");
        QCOMPARE(f.sdk.open.size(), 1U);
        QCOMPARE(f.sdk.open.begin()->first, 2);
    }

    void aNumberThatIsGivenOutAgainIsNotStopped()
    {
        SdkFixture f;
        f.wall->play(u"a"_s, 1);
        f.answer(u"++");
        f.sdk.forgetHandles();
        f.control->reportConnectionLost();
        // Stopping the old handle fails before the login and after it.
        f.answer(u"-+-++");
        f.clock.advance(1min);
        f.answer(u"++");
        QCOMPARE(f.open(), u"1a"_s);
        QCOMPARE(f.sdk.badStops, 0);
    }

    void aLoginWaitsForTheCallsOfTheLastConnection()
    {
        SdkFixture f(3);
        f.wall->play(u"a"_s, 1);
        f.answer(u"+");
        f.control->reportConnectionLost();
        f.settle();
        QCOMPARE(f.sdk.mostAtOnce, 1);
        f.answer(u"++++");
        QCOMPARE(f.open(), u"1a"_s);
        QCOMPARE(f.sdk.logins, 2);
    }

    void anOldReportDoesNotBreakALaterStreamOfThatNumber()
    {
        SdkFixture f(2);
        f.wall->play(u"a"_s, 1);
        f.answer(u"+");
        f.control->reportBroken(1, u"ended"_s);
        f.settle();
        f.wall->play(u"b"_s, 2);
        f.settle();
        f.sdk.letReturn(1, FakeSdk::Fate::Succeeds);
        f.answer(u"+");
        QCOMPARE(f.shown(), u"1a 2b"_s);
        QVERIFY(f.queue.isIdle());
    }

    void aDeletedWallsHandleIsStoppedDespiteAFailure()
    {
        SdkFixture f;
        f.wall->play(u"a"_s, 1);
        f.answer(u"++");
        f.wall.reset();
        f.answer(u"-");
        QCOMPARE(f.open(), u"1a"_s);
        f.clock.advance(1s);
        f.answer(u"+");
        QCOMPARE(f.open(), QString());
    }

    void aRepairThatWaitsForAHungCallStartsWhenThatReturns()
    {
        SdkFixture f(2);
        f.wall->setPolicy([](const WallRequest &) { return TaskOptions{.timeout = 1s}; });
        f.wall->play(u"a"_s, 1);
        f.answer(u"++");
        const TaskId second = f.wall->play(u"b"_s, 1).id;
        f.settle();
        f.queue.cancel(second);
        f.answer(u"++++");
        QCOMPARE(f.open(), u"1a"_s);
        QCOMPARE(f.shown(), u"1a"_s);
    }

    void noHandleIsLeftAndNoMoreCallsRunThanTheLimit()
    {
        int fullRuns = 0;
        for (quint64 seed = 1; seed <= 2000; ++seed) {
            const QByteArray label = "seed " + QByteArray::number(seed);
            Random random(seed);
            const auto limit = int(random.between(1, 3));
            SdkFixture f(limit);
            for (int step = 0; step < 30; ++step) {
                f.settle();
                doSomething(f, random);
            }
            f.sdk.recover();
            // Half of the runs are destroyed as they stand.
            if (seed % 2 == 0) {
                for (f.settle(); !f.queue.isIdle() || f.gate.state() != GateState::Open; f.settle())
                    f.clock.step();
                // A handle whose stop has failed is tried again after a second.
                f.clock.advance(1s);
                f.settle();
                QVERIFY2(f.open() == f.shown(), label);
            }
            f.wall.reset();
            f.control.reset();
            QVERIFY2(f.sdk.open.empty() && f.sdk.badStops == 0, label);
            QVERIFY2(f.sdk.mostAtOnce <= limit, label);
            fullRuns += limit > 1 && f.sdk.mostAtOnce == limit;
        }
        QVERIFY(fullRuns > 100);
    }
};

CUEWATCH_TEST(SdkControlTest)
#include "sdkcontroltest.moc"
