#include "queuefixture.h"

#include <QSignalSpy>

namespace {

struct GateFixture : QueueFixture
{
    GateFixture()
    {
        gate.setInit([this](const Attempt &attempt) { inits.append(attempt); });
        queue.setGate(&gate);
    }

    QList<Attempt> inits;
    Gate gate{clock};
};

} // namespace

// Rule 4.
class GateTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void earlyTasksWaitForOneSharedInit()
    {
        GateFixture f;
        f.addTimed('a');
        int continuations = 0;
        f.gate.open().then([&] { ++continuations; });
        f.gate.open().then([&] { ++continuations; });
        f.clock.advanceTo(1500ms);
        QCOMPARE(f.inits.size(), 1);
        f.inits[0].succeed();
        QCOMPARE(continuations, 2);
        QCOMPARE(messageOf(f.gate.open()), u"finished"_s);
        QCOMPARE(f.startsToEnd(), u"a@1500"_s);
        QCOMPARE(f.inits.size(), 1);
    }

    void aLateSuccessCountsOnlyWhileOpening()
    {
        GateFixture f;
        const QFuture<void> first = f.gate.open();
        const TaskId task = f.add('a');
        f.clock.runToEnd();
        QCOMPARE(f.clock.now(), 21s);
        QCOMPARE(messageOf(first), u"timed out"_s);
        f.inits[0].succeed();
        QCOMPARE(f.gate.state(), GateState::Failed);
        QVERIFY(f.queue.state(task) == TaskState::Queued);

        f.gate.open();
        f.clock.advance(6s);
        f.inits[3].succeed();
        QCOMPARE(f.startsToEnd(), u"a@27000"_s);
    }

    void aRefusalFailsAtOnce()
    {
        GateFixture f;
        QSignalSpy failed(&f.gate, &Gate::failed);
        f.gate.open();
        f.settle();
        f.inits[0].refuse(u"bad key"_s);
        QCOMPARE(failed.value(0).value(0).toString(), u"bad key"_s);
        f.clock.runToEnd();
        QCOMPARE(f.inits.size(), 1);
    }

    void aLostConnectionEndsAttemptsAndInitOutlastsTheOutage()
    {
        GateFixture f;
        f.gate.open();
        f.add('a', {.retry = {.count = 1}});
        f.settle();
        f.inits[0].succeed();
        f.clock.advanceTo(1s);
        f.gate.connectionLost();
        QCOMPARE(f.logged(), u"1000 a lost"_s);
        f.clock.advanceTo(801s);
        QCOMPARE(f.gate.state(), GateState::Opening);
        QCOMPARE(f.gate.status().attempt, 101);
        f.inits.last().succeed();
        QCOMPARE(f.startsToEnd(), u"a@0 a@801000"_s);
    }

    void anInitFromBeforeTheLossOpensNothing()
    {
        GateFixture f;
        const QFuture<void> opened = f.gate.open();
        f.settle();
        f.gate.connectionLost();
        f.inits[0].succeed();
        QCOMPARE(messageOf(opened), u"pending"_s);
        f.settle();
        f.inits[1].succeed();
        QCOMPARE(messageOf(opened), u"finished"_s);
    }

    void anEarlierInitOnTheSameConnectionCounts()
    {
        GateFixture f;
        f.gate.open();
        f.clock.runToEnd();
        const QFuture<void> again = f.gate.open();
        f.settle();
        f.inits[0].succeed();
        QCOMPARE(messageOf(again), u"finished"_s);
        QVERIFY(f.inits.last().isAborted());
    }

    void signalsKeepTheirOrderWhenAHandlerChangesTheGate()
    {
        GateFixture f;
        QStringList order;
        connect(&f.gate, &Gate::changed, [&](const GateChanged &change) {
            order.append(word(change.state));
            if (change.state == GateState::Open)
                f.gate.connectionLost();
        });
        connect(&f.gate, &Gate::opened, [&] { order.append(u"opened()"_s); });
        connect(&f.gate, &Gate::lost, [&] { order.append(u"lost()"_s); });
        f.gate.open();
        f.settle();
        f.inits[0].succeed();
        QCOMPARE(order.join(u' '), u"opening open opened() opening lost()"_s);
    }

    void initMayReturnAFuture()
    {
        GateFixture f;
        QPromise<int> promise;
        f.gate.setInit([&promise] { return promise.future(); });
        f.gate.open();
        f.settle();
        promise.addResult(1);
        promise.finish();
        QCOMPARE(f.gate.state(), GateState::Open);
    }

    void deletingAGateSettlesItsFuturesAlsoFromItsHandler()
    {
        QueueFixture f;
        auto *waiting = new Gate(f.clock);
        const QFuture<void> cancelled = waiting->open();
        delete waiting;
        QCOMPARE(messageOf(cancelled), u"cancelled"_s);

        auto *gate = new Gate(f.clock);
        f.queue.setGate(gate);
        connect(gate, &Gate::opened, [gate] { delete gate; });
        const QFuture<void> opened = gate->open();
        f.addTimed('a');
        QCOMPARE(f.startsToEnd(), u"a@0"_s);
        QCOMPARE(messageOf(opened), u"finished"_s);
        QVERIFY(!f.queue.gate());
    }
};

CUEWATCH_TEST(GateTest)
#include "gatetest.moc"
