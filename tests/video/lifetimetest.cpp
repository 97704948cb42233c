#include "testregistry.h"

#include <cuewatch/virtualclock.h>
#include <cuewatch/wall.h>

#include <QRegularExpression>
#include <QThread>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// A control that answers at once, unless it is told to keep its calls.
class PlainControl : public VideoControl
{
public:
    void call(const Call &call, const Attempt &attempt) override
    {
        inits += call.kind == Call::Kind::Init;
        if (keepsCalls)
            kept.append(attempt);
        else
            attempt.succeed();
    }
    void dropConnection() override
    {
        kept.clear();
        Q_EMIT connectionLost();
    }
    void release(int window) override { released.append(window); }

    bool keepsCalls = false;
    int inits = 0;
    QList<Attempt> kept;
    QList<int> released;
};

struct PlainWall
{
    PlainWall()
    {
        QObject::connect(&queue, &TaskQueue::attemptStarted,
                         [this](const AttemptStarted &e) { starts.append(int(e.at / 1ms)); });
        gate.open();
        clock.runToEnd();
    }

    VirtualClock clock;
    PlainControl control;
    Gate gate{clock};
    TaskQueue queue{clock};
    std::unique_ptr<Wall> wall = std::make_unique<Wall>(queue, gate, control);
    QList<int> starts;
};

void expectWallWarning(const char *pattern)
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QLatin1StringView(pattern)));
}

} // namespace

// Walls that are deleted, shared, moved to a thread, or left with a camera that keeps dropping.
class LifetimeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(u"."_s)); }

    void aDeletedWallReleasesItsWindowsAndThoseThatLandLater()
    {
        PlainWall f;
        f.wall->playBatch({u"a"_s, u"b"_s}, {1, 3});
        f.clock.runToEnd();
        f.control.keepsCalls = true;
        f.wall->play(u"c"_s, 4);
        f.clock.advance(0ms);
        f.wall.reset();
        QCOMPARE(f.control.released, (QList{1, 3}));
        f.control.kept.first().succeed();
        QCOMPARE(f.control.released, (QList{1, 3, 4}));
    }

    void aNewWallRepairsWhatACallOfTheOldOneDisturbs()
    {
        PlainWall f;
        f.control.keepsCalls = true;
        const WallTask old = f.wall->play(u"old"_s, 1);
        f.clock.advance(0ms);
        f.queue.cancel(old.id);
        f.control.keepsCalls = false;
        f.wall.reset();
        Wall wall(f.queue, f.gate, f.control);
        wall.play(u"new"_s, 1);
        f.clock.runToEnd();
        f.control.kept.first().succeed();
        QCOMPARE(wall.shown(1), QString());
        f.clock.runToEnd();
        QCOMPARE(wall.shown(1), u"new"_s);
    }

    void aSecondControlCannotTakeOverTheGateOrTheQueue_data()
    {
        QTest::addColumn<bool>("sharesGate");
        QTest::newRow("gate") << true;
        QTest::newRow("queue") << false;
    }
    void aSecondControlCannotTakeOverTheGateOrTheQueue()
    {
        QFETCH(bool, sharesGate);
        PlainWall f;
        PlainControl other;
        Gate gate(f.clock);
        TaskQueue queue(f.clock);
        expectWallWarning("belongs to the wall of another control");
        Wall second(sharesGate ? queue : f.queue, sharesGate ? f.gate : gate, other);
        f.control.dropConnection();
        const WallTask refused = second.play(u"a"_s);
        f.wall->play(u"b"_s);
        f.clock.runToEnd();
        QCOMPARE(f.control.inits, 2);
        QCOMPARE(f.wall->shown(1), u"b"_s);
        QVERIFY_THROWS_EXCEPTION(TaskError, QFuture(refused.future).waitForFinished());
        QVERIFY(second.contents().empty());
    }

    void aWallOnAGateThatIsOpenOrHasAnInitIsLoud()
    {
        PlainWall f;
        f.wall.reset();
        PlainControl other;
        expectWallWarning("is open already");
        const Wall onOpenGate(f.queue, f.gate, other);

        Gate gate(f.clock);
        TaskQueue queue(f.clock);
        gate.setInit([](const Attempt &attempt) { attempt.succeed(); });
        expectWallWarning("replaces the init");
        const Wall onGateWithInit(queue, gate, other);
    }

    void aWallMovesToAThreadWithAllItsParts()
    {
        QThread thread;
        auto *parent = new QObject;
        auto *control = new PlainControl;
        control->setParent(parent);
        auto *gate = new Gate(parent);
        auto *queue = new TaskQueue(parent);
        auto *wall = new Wall(*queue, *gate, *control, Layout(), parent);
        parent->moveToThread(&thread);
        connect(&thread, &QThread::finished, [=] {
            delete wall;
            delete parent;
        });
        thread.start();
        const auto stop = qScopeGuard([&] {
            thread.quit();
            thread.wait();
        });
        QMetaObject::invokeMethod(gate, [gate] { gate->open(); });
        expectWallWarning("another thread");
        // This thread runs no event loop meanwhile, so an answer that came here would time out.
        wall->play(u"a"_s).future.waitForFinished();
    }

    void aTaskWhoseFutureWasCancelledMakesNoCall()
    {
        PlainWall f;
        f.wall->play(u"a"_s).future.cancel();
        f.clock.runToEnd();
        QVERIFY(f.starts.isEmpty() && f.queue.isIdle());
        QCOMPARE(f.wall->wanted(1), QString());
    }

    void callsThatAreDroppedWithTheConnectionEndAsLost()
    {
        PlainWall f;
        f.wall->setPolicy([](const WallRequest &) { return TaskOptions(); });
        QList<Outcome> outcomes;
        connect(&f.queue, &TaskQueue::attemptEnded, [&](const auto &e) { outcomes << e.outcome; });
        f.control.keepsCalls = true;
        f.wall->play(u"a"_s);
        f.clock.advance(0ms);
        f.control.dropConnection();
        f.clock.advance(0ms);
        QCOMPARE(outcomes, QList{Outcome::Lost});
    }

    void backoffCarriesOverUntilAStreamHasStayedUp()
    {
        PlainWall f;
        const auto breakAfter = [&](Time time) {
            f.clock.advance(time);
            Q_EMIT f.control.streamBroken(1, u"ended"_s);
            f.clock.runToEnd();
        };
        f.wall->play(u"a"_s);
        for (int i = 0; i < 4; ++i)
            breakAfter(100ms);
        QCOMPARE(std::exchange(f.starts, {}), (QList{0, 100, 700, 1800, 3900}));
        breakAfter(15s);
        breakAfter(100ms);
        QCOMPARE(std::exchange(f.starts, {}), (QList{18'900, 19'500}));
        f.wall->play(u"a"_s);
        breakAfter(100ms);
        QCOMPARE(f.starts, (QList{19'500, 19'600}));
    }
};

CUEWATCH_TEST(LifetimeTest)
#include "lifetimetest.moc"
