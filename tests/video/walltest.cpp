#include "testregistry.h"

#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/virtualclock.h>
#include <cuewatch/wall.h>
#include <cuewatch/windowkey.h>

#include <QSignalSpy>
#include <QThread>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// A wall whose every call waits for the test's answer.
struct WallFixture
{
    WallFixture()
    {
        gate.open();
        clock.advance(0ms);
        control.setByHand(true);
        queue.setLimit(4);
        QObject::connect(&queue, &TaskQueue::taskSubmitted, [this](const TaskSubmitted &e) {
            if (e.options->repair)
                repairs.append(e.options->kind + e.options->keys.first());
        });
    }

    /// Answers the oldest held call for a window, or with 0 all that are held.
    void answer(Reply reply, int window = 0)
    {
        clock.advance(0ms);
        for (const auto &[serial, held] : std::map(control.heldCalls())) {
            if (window == 0 || held.call.placements.value(0).window == window) {
                control.answer(serial, reply);
                if (window != 0)
                    break;
            }
        }
        clock.advance(0ms);
    }

    QString describe(QString (Wall::*camera)(int) const) const
    {
        QString text;
        for (int window = 1; window <= 4; ++window)
            text += (wall.*camera)(window).leftJustified(1, u'-');
        return text;
    }
    QString shown() const { return describe(&Wall::shown); }
    QString wanted() const { return describe(&Wall::wanted); }
    void fill(const QStringList &cameras)
    {
        wall.playBatch(cameras);
        answer(Reply::Ok);
    }

    QStringList repairs;
    VirtualClock clock;
    SimulatedControl control{clock};
    Gate gate{clock};
    TaskQueue queue{clock};
    Wall wall{queue, gate, control};
};

QString failureOf(const WallTask &task)
{
    if (!task.future.isFinished())
        return u"pending"_s;
    QString message;
    QFuture(task.future).onFailed([&](const TaskError &error) { message = error.message(); });
    return message;
}

} // namespace

class WallTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWindowChangesOnlyWhenACallSucceeds()
    {
        WallFixture f;
        QSignalSpy changed(&f.wall, &Wall::windowChanged);
        const WallTask task = f.wall.play(u"a"_s, 2);
        f.answer(Reply::Fail);
        QCOMPARE(f.shown(), u"----"_s);
        QCOMPARE(f.wanted(), u"-a--"_s);
        f.answer(Reply::Ok);
        QCOMPARE(f.shown(), u"-a--"_s);
        QCOMPARE(failureOf(task), QString());
        QCOMPARE(changed.size(), 2);
    }

    void playChoosesItsWindow()
    {
        WallFixture f;
        f.wall.play(u"a"_s, 2);
        for (const QString &camera : {u"b"_s, u"a"_s, u"c"_s, u"d"_s})
            f.wall.play(camera);
        QCOMPARE(f.wanted(), u"bacd"_s);
        QCOMPARE(failureOf(f.wall.play(u"e"_s)), u"no free window"_s);
        QCOMPARE(failureOf(f.wall.play(u"e"_s, 5)), u"no such window"_s);
    }

    void whatShouldShowLeavesOutTheCancelledAndTheRefused()
    {
        WallFixture f;
        f.fill({u"a"_s, u"b"_s, u"c"_s});
        f.wall.setPolicy([](const WallRequest &) { return TaskOptions(); });
        f.queue.cancel(f.wall.play(u"x"_s, 1).id);
        f.wall.play(u"y"_s, 2);
        f.wall.play(u"z"_s, 3);
        f.answer(Reply::Refuse, 2);
        f.answer(Reply::Fail, 3);
        QCOMPARE(f.wanted(), u"abz-"_s);
        QCOMPARE(f.repairs, QStringList());
    }

    void closingByCameraSparesAWindowThatIsAboutToPlayAnother()
    {
        WallFixture f;
        f.fill({u"a"_s, u"a"_s, u"b"_s});
        f.wall.play(u"c"_s, 2);
        f.wall.play(u"a"_s, 3);
        f.wall.close(u"a"_s);
        QCOMPARE(f.wanted(), u"-c--"_s);
        QCOMPARE(failureOf(f.wall.close(u"nowhere"_s)), QString());
    }

    void aBatchCloseRepeatsOnlyTheRestAndFreesTheWindowsThatAreDone()
    {
        WallFixture f;
        f.fill({u"a"_s, u"b"_s});
        const WallTask batch = f.wall.closeBatch({1, 2});
        const WallTask next = f.wall.play(u"c"_s, 1);
        f.answer(Reply::Ok, 1);
        QCOMPARE(f.queue.runningCount(), 1);
        f.answer(Reply::Fail, 2);
        QCOMPARE(f.control.heldCalls().size(), size_t(2));
        f.answer(Reply::Ok);
        QCOMPARE(failureOf(batch) + failureOf(next), QString());
        QCOMPARE(f.shown(), u"c---"_s);
    }

    void oneRefusalRefusesABatch()
    {
        WallFixture f;
        f.fill({u"a"_s, u"b"_s, u"c"_s});
        const WallTask batch = f.wall.closeBatch({1, 2, 3});
        f.answer(Reply::Refuse, 1);
        f.answer(Reply::Ok, 2);
        QCOMPARE(failureOf(batch), u"pending"_s);
        f.answer(Reply::Fail, 3);
        QCOMPARE(failureOf(batch), u"the call was refused"_s);
        QCOMPARE(f.wanted(), u"a-c-"_s);
    }

    void aBatchSucceedsWhenItsLastWindowIsDoneLate()
    {
        WallFixture f;
        f.fill({u"a"_s, u"b"_s});
        const WallTask batch = f.wall.closeBatch({1, 2});
        f.clock.advance(1500ms);
        f.answer(Reply::Ok, 1);
        QCOMPARE(failureOf(batch), u"pending"_s);
        f.answer(Reply::Ok, 2);
        QCOMPARE(failureOf(batch), QString());
    }

    void aGhostIsRepairedOnceTheWindowIsFree()
    {
        WallFixture f;
        const WallTask ghost = f.wall.play(u"a"_s, 1);
        f.clock.advance(0ms);
        f.queue.cancel(ghost.id);
        f.queue.pause();
        const WallTask holder = f.wall.play(u"b"_s, 1);
        f.answer(Reply::Ok);
        QCOMPARE(f.shown(), u"a---"_s);
        QCOMPARE(f.repairs, QStringList());
        f.queue.cancel(holder.id);
        f.queue.resume();
        f.answer(Reply::Ok);
        QCOMPARE(f.repairs, QStringList(u"close1"_s));
        QCOMPARE(f.shown(), u"----"_s);
    }

    void aReconnectIsRepairedLowestFirstAndARefusalNotRepeated()
    {
        WallFixture f;
        f.fill({u"a"_s, u"b"_s});
        const auto reconnect = [&f] {
            f.repairs.clear();
            f.control.dropConnection();
            f.answer(Reply::Ok);
            return f.repairs.join(u' ');
        };
        QCOMPARE(reconnect(), u"play1 play2"_s);
        f.answer(Reply::Refuse, 1);
        f.answer(Reply::Ok, 2);
        QCOMPARE(reconnect(), u"play2"_s);
        f.wall.play(u"c"_s, 1);
        f.answer(Reply::Ok);
        QCOMPARE(reconnect(), u"play1 play2"_s);
    }

    void aRepairWaitsForTheGate()
    {
        WallFixture f;
        f.fill({u"a"_s});
        f.control.dropConnection();
        f.clock.advance(1s);
        QCOMPARE(f.repairs, QStringList());
        f.wall.close(1);
        f.answer(Reply::Ok);
        f.answer(Reply::Ok);
        QCOMPARE(f.repairs, QStringList());
    }

    void aBrokenStreamIsRepairedForEverByOneTaskThatMakesWay()
    {
        WallFixture f;
        f.fill({u"a"_s});
        Q_EMIT f.control.streamBroken(1, u"stalled"_s);
        for (int i = 0; i < 20; ++i) {
            f.answer(Reply::Fail);
            f.clock.advance(30s);
        }
        QCOMPARE(f.repairs.size(), 1);
        QCOMPARE(f.wall.streamRepairs().size(), 1);

        const WallTask other = f.wall.play(u"b"_s, 1);
        f.clock.advance(1s);
        QVERIFY(f.wall.streamRepairs().isEmpty());
        f.queue.cancel(other.id);
        f.clock.advance(0ms);
        QCOMPARE(f.wall.streamRepairs().size(), 1);
    }

    void aControlMayAnswerFromAnotherThread()
    {
        WallFixture f;
        f.wall.play(u"a"_s);
        f.clock.advance(0ms);
        const Attempt attempt = f.control.heldCalls().begin()->second.attempt;
        const std::unique_ptr<QThread> worker(QThread::create([attempt] { attempt.succeed(); }));
        worker->start();
        worker->wait();
        QCOMPARE(f.shown(), u"----"_s);
        QTRY_COMPARE(f.shown(), u"a---"_s);
    }

    void aSmallerLayoutClosesTheWindowsItLacks()
    {
        WallFixture f;
        f.fill({u"a"_s, u"b"_s, u"c"_s});
        f.wall.setLayout(Layout(1, 2));
        f.answer(Reply::Ok);
        QCOMPARE(f.shown(), u"ab--"_s);
        QCOMPARE(failureOf(f.wall.play(u"c"_s, 3)), u"no such window"_s);
    }

    void windowChangedComesThoughNobodyWatchesTheQueue()
    {
        VirtualClock clock;
        SimulatedControl control(clock);
        Gate gate(clock);
        TaskQueue queue(clock);
        Wall wall(queue, gate, control, Layout(40, 40));
        gate.open();
        wall.play(u"a"_s, 1);
        clock.runToEnd();
        const QSignalSpy changed(&wall, &Wall::windowChanged);
        wall.play(u"b"_s, 1600);
        clock.runToEnd();
        QCOMPARE(changed.size(), 2);
        QCOMPARE(changed.last().first().toInt(), 1600);
        QVERIFY(wall.contents() == (std::map<int, QString>{{1, u"a"_s}, {1600, u"b"_s}}));
    }

    void aWindowsKeyIsItsNumber()
    {
        for (int window = 1; window < 2000; ++window) {
            QCOMPARE(keyOfWindow(window), QString::number(window));
            QCOMPARE(windowOfKey(keyOfWindow(window)), window);
        }
        for (const QString &other : {u""_s, u"door"_s, u"-1"_s, u"99999999999"_s})
            QCOMPARE(windowOfKey(other), 0);
    }

    void aRefusalTestMayDeleteTheWallAndItsCalls()
    {
        VirtualClock clock;
        SimulatedControl control(clock);
        Gate gate(clock);
        TaskQueue queue(clock);
        auto wall = std::make_unique<Wall>(queue, gate, control);
        wall->setPolicy([&](const WallRequest &) {
            const auto destroy = [&](const Answer &) {
                wall.reset();
                control.dropConnection();
                return false;
            };
            return TaskOptions{.timeout = 1s, .retry = {.count = 1, .refuseIf = destroy}};
        });
        gate.open();
        clock.advance(0ms);
        control.setByHand(true);
        const WallTask task = wall->play(u"a"_s);
        clock.advance(1500ms);
        control.answer(control.heldCalls().begin()->first, Reply::Fail);
        clock.runToEnd();
        QVERIFY(!wall);
        QCOMPARE(failureOf(task), u"timed out"_s);
    }

    void aMixedLayoutHasTheWindowsOfItsName()
    {
        for (const QString &name : u"1+2 1+5 1+7 1+8 1+9 1+12 1+16 3+4 4+9 1+1+12"_s.split(u' ')) {
            int sum = 0;
            for (const QString &part : name.split(u'+'))
                sum += part.toInt();
            QCOMPARE(Layout::fromName(name)->windowCount(), sum);
        }
        QCOMPARE(Layout::fromName(u"4X6")->cells(7), QRect(0, 1, 1, 1));
    }
};

CUEWATCH_TEST(WallTest)
#include "walltest.moc"
