#include "mistakes.h"
#include "testregistry.h"

#include <cuewatch/exploretest.h>

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThreadPool>

#include <set>
#include <thread>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class SearchTest : public QObject
{
    Q_OBJECT

    // Makes calls side by side, and gives the check how each has gone, in order.
    static TrialBody calls(int count, const std::function<void(const QString &)> &check)
    {
        return [=](Trial &trial) {
            QString log;
            for (int i = 0; i < count; ++i) {
                trial.call(QString::number(i), [&log, i](bool succeeded) {
                    log += QChar((succeeded ? 'a' : 'A') + i);
                });
            }
            trial.run([&] { check(log); });
        };
    }

    QString scenario(const QByteArray &text)
    {
        QFile file(m_directory.filePath(u"faults.toml"_s));
        return file.open(QIODevice::WriteOnly) && file.write(text) > 0 ? file.fileName()
                                                                       : QString();
    }

    QTemporaryDir m_directory;

private Q_SLOTS:
    void countIsExact()
    {
        std::set<QString> logs;
        const TrialBody body = calls(10, [&](const QString &log) { logs.insert(log); });
        const Exploration found = findFailure(body, {.kinds = FaultKind::Fail});
        QCOMPARE(found.runs(), 1 + 10 + 45 + 120);
        QCOMPARE(std::ssize(logs), found.runs());
        QCOMPARE(found.summary(), u"All 176 runs with up to 3 faults passed."_s);
    }

    void everyOrderIsReached()
    {
        std::set<QString> logs;
        const TrialBody body = calls(3, [&](const QString &log) { logs.insert(log); });
        QVERIFY(findFailure(body).passed());
        // Each order of each subset, but for a failure after a later call's answer.
        for (const auto *log :
             {"", "a", "cb", "abc", "acb", "bac", "bca", "cab", "cba", "Cba", "ABC"})
            QVERIFY2(logs.contains(QString::fromLatin1(log)), log);
    }

    void actionsComeBetweenAnyTwoEvents()
    {
        std::set<QString> logs;
        const auto body = [&](Trial &trial) {
            QString log;
            trial.call(u"call"_s, [&](bool) { log += u'c'; });
            trial.action(u"timed"_s, 1s, [&] { log += u't'; });
            trial.action(u"first"_s, [&] { log += u'1'; });
            trial.action(u"second"_s, [&] { log += u'2'; });
            trial.run([&] { logs.insert(log); });
        };
        QCOMPARE(findFailure(body, {.faults = 0}).runs(), 6);
        QCOMPARE(logs,
                 (std::set{u"12ct"_s, u"1c2t"_s, u"1ct2"_s, u"c12t"_s, u"c1t2"_s, u"ct12"_s}));
    }

    void limitIsReported()
    {
        const TrialBody body = calls(10, [](const QString &) {});
        const Exploration found =
            findFailure(body, {.kinds = FaultKind::Fail, .maxRuns = 20, .randomRuns = 7});
        QCOMPARE(found.summary(),
                 u"All 11 runs with up to 1 fault passed. The limit of runs stopped "
                 "the search after 9 runs with 2 faults. 7 runs at random passed too."_s);
        QCOMPARE(findFailure(body, {.kinds = FaultKind::Fail, .maxRuns = 176}).limit,
                 SearchResult::Limit::None);
        const Exploration hurried = findFailure(body, {.timeLimit = 0ms});
        QCOMPARE(hurried.limit, SearchResult::Limit::Time);
        QCOMPARE(hurried.runs(), 1);
        QVERIFY(!hurried.passed());
    }

    void randomFailureIsShrunk()
    {
        const TrialBody body = calls(20, [](const QString &log) {
            QVERIFY(!log.contains(u'F') || !log.contains(u'M') || !log.contains(u'S'));
        });
        for (quint64 seed = 1; seed <= 10; ++seed) {
            const Exploration found =
                findFailure(body, {.faults = 12, .timeLimit = 10min, .maxRuns = 5, .seed = seed});
            QVERIFY2(found.faults == 3, qPrintable(found.summary()));
            QVERIFY(found.randomRuns > 0);
            QVERIFY(found.summary().contains(u"fewer faults may fail"));
        }
    }

    void hangingCallIsSeen()
    {
        const auto body = [](Trial &trial, bool givesUp) {
            QFuture<void> login = trial.call(u"login"_s);
            if (givesUp)
                QTimer::singleShot(1s, [&] { login.cancel(); });
            trial.run([&] { QCOMPARE(trial.hangingCalls().join(u' '), QString()); });
        };
        QVERIFY(findFailure([&](Trial &trial) {
                    body(trial, false);
                }).failure.problem.contains(u"is \"login\", expected"));
        QVERIFY(findFailure([&](Trial &trial) { body(trial, true); }).passed());
    }

    void heartbeatLetsARunEnd()
    {
        const Exploration found = findFailure([](Trial &trial) {
            QTimer heartbeat;
            heartbeat.start(1s);
            trial.call(u"login"_s);
            trial.run([] {});
        });
        QVERIFY(found.passed());
        QVERIFY(found.summary().contains(u"not every moment"));
    }

    void heartbeatDoesNotHideALongTimer()
    {
        const Exploration found = findFailure([](Trial &trial) {
            QTimer heartbeat;
            heartbeat.start(1s);
            bool isLoggedOut = false;
            trial.call(u"login"_s).onFailed([&] {
                QTimer::singleShot(10min, [&] { isLoggedOut = true; });
            });
            trial.run([&] { QVERIFY(!isLoggedOut); });
        });
        QCOMPARE(found.faults, 1);
    }

    void heartbeatDoesNotHideALongTimeOut()
    {
        const Exploration found = findFailure([](Trial &trial) {
            QTimer heartbeat;
            heartbeat.start(1s);
            bool hasTimedOut = false;
            TaskQueue queue(trial.clock());
            connect(&queue, &TaskQueue::attemptEnded, [&](const AttemptEnded &attempt) {
                hasTimedOut = attempt.outcome == Outcome::Timeout;
            });
            queue.post([&] { return trial.call(u"login"_s); }, {.timeout = 10min});
            trial.run([&] { QVERIFY(!hasTimedOut); });
        });
        QCOMPARE(found.faults, 1);
    }

    void callOnItsWayDoesNotHang()
    {
        const auto body = [](Trial &trial) {
            QTimer poll;
            poll.callOnTimeout([&] { trial.call(u"status"_s); });
            poll.start(1s);
            trial.run(3s, [&] { QCOMPARE(trial.hangingCalls(), QStringList()); });
        };
        QCOMPARE(findFailure(body).faults, 1);
    }

    void watcherThatOutlivesItsRunIsLeftAlone()
    {
        std::vector<std::unique_ptr<QFutureWatcher<void>>> watchers;
        const Exploration found = findFailure([&](Trial &trial) {
            watchers.push_back(std::make_unique<QFutureWatcher<void>>());
            watchers.back()->setFuture(trial.call(u"login"_s));
            trial.run([] {});
        });
        QVERIFY2(found.passed(), qPrintable(found.summary()));
    }

    void runThatNeverEndsIsNamed()
    {
        const auto poller = [](Trial &trial, bool hasDuration) {
            QTimer poll;
            poll.callOnTimeout([&] { trial.call(u"status"_s); });
            poll.start(1s);
            hasDuration ? trial.run(3s, [] {}) : trial.run([] {});
        };
        QVERIFY(findFailure([&](Trial &trial) {
                    poller(trial, false);
                }).failure.problem.contains(u"the last was \"status\""));
        QVERIFY(findFailure([&](Trial &trial) { poller(trial, true); }, {.faults = 1}).passed());

        const Exploration spinning = findFailure([](Trial &trial) {
            QObject context;
            std::function<void()> spin = [&] { QTimer::singleShot(0, &context, spin); };
            trial.call(u"login"_s).onFailed(&context, spin);
            trial.run([] {});
        });
        QCOMPARE(spinning.faults, 1);
        QVERIFY(spinning.failure.problem.contains(u"without time passing"));

        const Exploration waiting = findFailure([](Trial &trial) {
            trial.action(u"log in"_s, [&] {
                auto loop = std::make_shared<QEventLoop>();
                trial.call(u"login"_s, [loop](bool) { loop->quit(); });
                loop->exec();
            });
            trial.run([] {});
        });
        QCOMPARE(waiting.faults, 1);
        QVERIFY(waiting.failure.problem.contains(u"an event loop waits"));
    }

    void codeThatDoesNotRepeatIsNamed()
    {
        const auto errorOf = [](const std::function<void(Trial &)> &retry) {
            const Exploration found = findFailure([&](Trial &trial) {
                trial.call(u"login"_s, [&](bool succeeded) {
                    if (!succeeded)
                        retry(trial);
                });
                trial.run([] {});
            });
            return found.faults || found.passed() ? QString() : found.error;
        };
        const QString jitter = errorOf([](Trial &trial) {
            QTimer::singleShot(QRandomGenerator::global()->bounded(1, 1'000'000'000),
                               [&trial] { trial.call(u"again"_s); });
        });
        QVERIFY2(jitter.contains(u"QRandomGenerator::global()"), qPrintable(jitter));
        QVERIFY2(jitter.contains(u"One has"), qPrintable(jitter));
        int count = 0;
        QVERIFY(errorOf([&](Trial &trial) {
                    trial.call(QString::number(++count));
                }).contains(u"does not repeat itself"));
        QVERIFY(errorOf([](Trial &) {
                    QThreadPool::globalInstance()->start(
                        [] { std::this_thread::sleep_for(500ms); });
                }).contains(u"thread pool"));
    }

    void realTimeIsNoticed()
    {
        const Exploration found = findFailure([](Trial &trial) {
            QElapsedTimer age;
            age.start();
            trial.call(u"poll"_s, [&](bool) {
                QTimer::singleShot(int(100'000 - age.elapsed()), [&] { trial.call(u"again"_s); });
            });
            trial.run([] {});
        });
        QVERIFY2(found.error.contains(u"real time"), qPrintable(found.summary()));
    }

    void bodyThatTestsNothingCannotPass()
    {
        const auto onlyActions = [](Trial &trial) {
            QTimer::singleShot(1s, [] {});
            trial.action(u"type"_s, [] {});
            trial.run([] {});
        };
        QVERIFY(findFailure(onlyActions).error.contains(u"no call"));
        QCOMPARE(findFailure(onlyActions, {.faults = 0}).summary(),
                 u"All 2 runs with no fault passed."_s);
        const TrialBody oneCall = calls(1, [](const QString &) {});
        QVERIFY(findFailure(oneCall, {.kinds = FaultKind::Drop}).error.contains(u"No fault"));
        QVERIFY(!findFailure(oneCall, {.faults = -1}).passed());
        QVERIFY(findFailure([&](Trial &trial) {
                    oneCall(trial);
                    trial.action(u"too late"_s, [] {});
                }).error.contains(u"never performed"));
        QVERIFY(findFailure([](Trial &trial) { trial.call(u"login"_s); }).error.contains(u"run()"));
        QVERIFY(findFailure([](Trial &trial) { trial.run([] {}); }).error.contains(u"no call"));
    }

    void scenarioGivesTheFaults()
    {
        const auto body = [](Trial &trial) {
            mistakes::StaleRetry player(trial, true);
            player.play(u"door"_s);
            trial.run([&] { QCOMPARE(trial.control().shown(), u"door"_s); });
            QCOMPARE(trial.clock().now(), Time(3 * 200ms + 2 * 500ms));
        };
        QVERIFY(runUnder(scenario("control.play.answers = ['fail', 'fail', 'ok']"), body));
        const Sampling dropped =
            sample(scenario("step = [{ at_ms = 900, do = 'disconnect' }]"), body, {1, 2});
        QCOMPARE(dropped.runsFailed, 2);
        QVERIFY(dropped.failure.story.join(u' ').contains(u"0.900 s  FAULT: the connection drops"));
    }

    void seedsGiveARate()
    {
        const auto body = [](Trial &trial) {
            mistakes::FailedPlayShown player(trial, false);
            player.play(u"door"_s);
            trial.run([&] { QCOMPARE(player.label, trial.control().shown()); });
        };
        const Sampling found = sample(scenario("control.play.fail = 0.25"), body, {1, 400});
        QCOMPARE(found.runs, 400);
        QVERIFY(found.failureRate().low < 0.25 && 0.25 < found.failureRate().high);
        QVERIFY(found.failureRate().high - found.failureRate().low < 0.1);
    }
};

CUEWATCH_TEST(SearchTest)
#include "searchtest.moc"
