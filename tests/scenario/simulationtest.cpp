#include "invariants.h"
#include "randomscenario.h"
#include "scenariohelpers.h"

#include <cuewatch/virtualclock.h>

#include <QDir>

// CUEWATCH_SEED=N runs one seed; CUEWATCH_SEEDS=N runs that many.
class SimulationTest : public QObject
{
    Q_OBJECT

    static QString simulate(const std::shared_ptr<const Scenario> &scenario, QByteArray &trace)
    {
        VirtualClock clock;
        Session session(scenario, clock);
        Invariants invariants(session);
        traceInto(trace, session.queue());
        session.start();

        // Steps make no futures, so some tasks come in through the library.
        QList<QFuture<void>> futures;
        for (int window = 1; window <= 4; ++window) {
            clock.callAt(window * 700ms, Phase::Command, [&, window] {
                futures.append(session.wall()->play(u"z"_s, window).future);
                futures.append(session.queue().whenIdle());
            });
        }
        while (const auto due = clock.nextDue()) {
            clock.advanceTo(*due);
            invariants.checkSettled(*due);
        }
        invariants.checkEnd();
        if (!std::ranges::all_of(futures, &QFuture<void>::isFinished))
            return u"a future never settled"_s;
        return invariants.violation();
    }

private Q_SLOTS:
    void randomScenariosKeepEveryInvariant()
    {
        const int only = qEnvironmentVariableIntValue("CUEWATCH_SEED");
        const int count = std::max(qEnvironmentVariableIntValue("CUEWATCH_SEEDS"), 3000);
        for (int seed = only > 0 ? only : 1; seed <= (only > 0 ? only : count); ++seed) {
            const auto scenario = scenarioFrom(randomScenario(quint64(seed)));
            QByteArray trace;
            QByteArray again;
            QString violation = simulate(scenario, trace);
            if (violation.isEmpty() && simulate(scenario, again).isEmpty() && again != trace)
                violation = u"one seed gave two runs"_s;
            if (violation.isEmpty())
                continue;
            const QString file = QDir::temp().filePath(u"cuewatch-simulation-%1.toml"_s.arg(seed));
            saveScenario(*scenario, file);
            QFAIL(qUtf8Printable(
                u"%1\nReplay: CUEWATCH_SEED=%2 test-scenario SimulationTest\nIts steps: cuewatch %3"_s
                    .arg(violation, QString::number(seed), file)));
        }
    }

    void aWrittenScenarioGivesTheSameRun()
    {
        for (quint64 seed = 1; seed <= 200; ++seed) {
            const auto scenario = scenarioFrom(randomScenario(seed));
            QCOMPARE(traceOf(scenarioFrom(formatScenario(*scenario, {}).toUtf8())),
                     traceOf(scenario));
        }
    }
};

CUEWATCH_TEST(SimulationTest)
#include "simulationtest.moc"
