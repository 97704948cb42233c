#include "testregistry.h"

#include <cuewatch/exploretest.h>
#include <cuewatch/gate.h>
#include <cuewatch/realclock.h>

#include <QSignalSpy>
#include <QTimer>

#include <thread>
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#endif

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class VirtualTimeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void timersFireWhenTheClockSays()
    {
        const QString error = withVirtualTime([](VirtualClock &clock) {
            QTimer hourly;
            const QSignalSpy ticks(&hourly, &QTimer::timeout);
            hourly.start(1h);
            Time shotAt{};
            QTimer::singleShot(90min, [&] { shotAt = clock.now(); });
            clock.advance(1h - 1ms);
            QCOMPARE(ticks.size(), 0);
            QCOMPARE(hourly.remainingTime(), 1);
            clock.advance(23h + 1ms);
            QCOMPARE(ticks.size(), 24);
            QCOMPARE(shotAt, Time(90min));
            hourly.stop();
            QVERIFY(!clock.nextDue());
        });
        QCOMPARE(error, QString());
    }

    void postedEventsComeBeforeTheNextTimer()
    {
        withVirtualTime([](VirtualClock &clock) {
            QStringList log;
            const QPointer<QObject> object = new QObject;
            QTimer::singleShot(5ms, object, [&] {
                log.append(u"first"_s);
                QTimer::singleShot(0, object, [&] { log.append(u"posted"_s); });
            });
            QTimer::singleShot(5ms, object, [&] {
                log.append(u"second"_s);
                object->deleteLater();
            });
            clock.runToEnd();
            QCOMPARE(log, (QStringList{u"first"_s, u"posted"_s, u"second"_s}));
            QVERIFY(!object);
        });
    }

    void idleTimerLetsTimePass()
    {
        withVirtualTime([](VirtualClock &clock) {
            QTimer idle;
            const QSignalSpy ticks(&idle, &QTimer::timeout);
            idle.start(0);
            clock.advance(10ms);
            QCOMPARE(ticks.size(), 11);
        });
    }

    void eventLoopAdvancesTheClock()
    {
        withVirtualTime([](VirtualClock &clock) {
            QTimer timer;
            QSignalSpy ticks(&timer, &QTimer::timeout);
            timer.start(1h);
            QVERIFY(!ticks.wait(60'000));
            QVERIFY(ticks.wait(7'200'000));
            QCOMPARE(clock.now(), Time(1h));
        });
    }

    void queueWithoutAClockTakesThisOne()
    {
        withVirtualTime([](VirtualClock &clock) {
            QPromise<void> never;
            never.start();
            Gate gate;
            TaskQueue queue;
            queue.setGate(&gate);
            gate.open();
            queue.post([&] { return never.future(); }, {.timeout = 1h});
            queue.post([future = QFutureInterface<void>()]() mutable { return future.future(); });
            clock.runToEnd();
            QCOMPARE(clock.now(), Time(1h));
            QCOMPARE(queue.unfinishedCount(), 1);
        });
    }

    void whatIsOutsideIsNamed()
    {
        const auto errorOf = [](const std::function<void(VirtualClock &)> &body) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"."_s));
            return withVirtualTime(body);
        };
        QVERIFY(errorOf([](VirtualClock &) { QEventLoop().exec(); }).contains(u"never come"));
        QVERIFY(errorOf([](VirtualClock &) {
                    RealClock().callAt(1s, Phase::Answer, [] {});
                }).contains(u"RealClock"));
        QVERIFY(errorOf([this](VirtualClock &) {
                    QTimer::singleShot(0, this, [] {});
                }).contains(u"VirtualTimeTest of the main thread"));
        const auto startLongTimer = [this](VirtualClock &) {
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
            // Qt hands the timer over in a queued call that owns a raw pointer. That call is
            // discarded on purpose, so its few bytes are lost.
            const __lsan::ScopedDisabler expectedLeak;
#endif
            QTimer::singleShot(1h, this, [] {});
        };
        QVERIFY(errorOf(startLongTimer).contains(u"of the main thread"));
        QVERIFY(errorOf([](VirtualClock &) {
                    QObject receiver;
                    std::thread([&] { QMetaObject::invokeMethod(&receiver, [] {}); }).join();
                }).contains(u"Another thread"));
    }
};

CUEWATCH_TEST(VirtualTimeTest)
#include "virtualtimetest.moc"
