#include "queuefixture.h"

// How attempts end and are repeated: rules 5 to 8.
class AttemptTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void byDefaultThereIsNoTimeOutAndNoRetry()
    {
        QueueFixture f;
        f.add('a');
        f.clock.advanceTo(1000h);
        f.last('a').fail();
        QCOMPARE(f.log, (QStringList{u"3600000000 a error"_s, u"3600000000 a failed"_s}));
    }

    void aTimeOutCountsFromTheStartAbortsAndFreesTheSlot()
    {
        QueueFixture f;
        f.addTimed('a');
        f.add('b', {.timeout = 1s});
        f.addTimed('c');
        f.clock.advanceTo(1099ms);
        int aborts = 0;
        f.last('b').onAbort([&] { ++aborts; });
        QVERIFY(!f.last('b').isAborted());
        QCOMPARE(f.startsToEnd(), u"a@0 b@100 c@1100"_s);
        QVERIFY(f.last('b').isAborted());
        QCOMPARE(aborts, 1);
        f.last('b').onAbort([&] { ++aborts; });
        QCOMPARE(aborts, 2);
    }

    void anAnswerAtTheDeadlineIsInTime()
    {
        QueueFixture f;
        f.addTimed('a', {.timeout = 100ms});
        f.addTimed('b', {.timeout = 99ms});
        f.clock.runToEnd();
        QCOMPARE(f.logged(),
                 u"100 a ok, 100 a succeeded, 199 b timeout, 199 b failed, 200 b late ok"_s);
    }

    void aLateSuccessEndsTheTaskAndAbortsItsAttempt()
    {
        QueueFixture f;
        f.add('a', {.timeout = 1s, .retry = {.count = 5}});
        f.clock.advanceTo(2500ms);
        f.attempts['a'][1].fail();
        QCOMPARE(f.queue.runningCount(), 1);
        f.attempts['a'][0].succeed();
        QVERIFY(f.last('a').isAborted());
        QCOMPARE(f.logged(), u"1000 a timeout, 2000 a timeout, 2500 a late error, 2500 a late ok, "
                             "2500 a aborted, 2500 a succeeded"_s);
    }

    void onlyTheFirstAnswerCounts()
    {
        QueueFixture f;
        f.add('a', {.retry = {.count = 1, .backoff = 1s}});
        f.settle();
        f.last('a').fail();
        f.last('a').succeed();
        QCOMPARE(f.logged(), u"0 a error"_s);
    }

    void aRetryKeepsItsPlaceAndFiveAreSixAttempts()
    {
        QueueFixture f;
        f.addTimed('a', {.retry = {.count = 5}}, Outcome::Error);
        f.addTimed('b', {.retry = {.count = 5}}, Outcome::Refused);
        QCOMPARE(f.startsToEnd(), u"a@0 a@100 a@200 a@300 a@400 a@500 b@600"_s);
    }

    void aPredicateRefusesMore()
    {
        QueueFixture f;
        TaskOptions options{.retry = {.count = 5}};
        options.retry.refuseIf = [](const Answer &answer) { return answer.error == "401"_L1; };
        f.add('a', options);
        for (const QString &error : {u"503"_s, u"401"_s}) {
            f.settle();
            f.last('a').fail(error);
        }
        QCOMPARE(f.logged(), u"0 a error, 0 a refused, 0 a failed"_s);
    }

    void aPredicateThatThrowsStrandsNothing()
    {
        QueueFixture f;
        TaskOptions options;
        options.retry.refuseIf = [](const Answer &) -> bool { throw std::logic_error("oops"); };
        f.addTimed('a', options, Outcome::Error);
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"100 a error, 100 a failed"_s);
    }

    void backoffFreesTheSlotAndHoldsTheKeys()
    {
        QueueFixture f;
        f.addTimed('a', {.retry = {.count = 2, .backoff = 500ms}, .keys = {u"x"_s}},
                   Outcome::Error);
        f.addTimed('b', {.keys = {u"x"_s}});
        f.addTimed('c');
        QCOMPARE(f.startsToEnd(), u"a@0 c@100 a@600 a@1700 b@1800"_s);
    }

    void backoff_data()
    {
        QTest::addColumn<double>("factor");
        QTest::addColumn<int>("retry");
        QTest::addColumn<int>("expected");
        QTest::newRow("first") << 2.0 << 1 << 100;
        QTest::newRow("fourth") << 2.0 << 4 << 800;
        QTest::newRow("rounded down") << 1.5 << 4 << 337;
        QTest::newRow("whole in decimal") << 1.15 << 2 << 115;
        QTest::newRow("capped") << 2.0 << 10 << 30'000;
        QTest::newRow("past any double") << 2.0 << RetryPolicy::unlimited << 30'000;
    }
    void backoff()
    {
        QFETCH(double, factor);
        QFETCH(int, retry);
        const RetryPolicy policy{.backoff = 100ms, .backoffFactor = factor};
        QTEST(int(policy.delayBefore(retry).count()), "expected");
    }

    void jitterFillsItsRangeAndNoMore()
    {
        QueueFixture f;
        QSet<qint64> waits;
        connect(&f.queue, &TaskQueue::retryScheduled,
                [&](const RetryScheduled &e) { waits.insert((e.due - e.at) / 1ms); });
        f.addTimed('a',
                   {.retry = {.count = 300, .backoff = 20ms, .backoffFactor = 1, .jitter = 0.25}},
                   Outcome::Error);
        f.clock.runToEnd();
        QCOMPARE(waits, (QSet<qint64>{15, 16, 17, 18, 19, 20}));
    }

    void theLongestDurationsMeanNever()
    {
        QueueFixture f;
        constexpr auto longest = std::chrono::milliseconds::max();
        f.addTimed('a', {.timeout = longest, .timeToLive = longest});
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"100 a ok, 100 a succeeded"_s);
    }
};

CUEWATCH_TEST(AttemptTest)
#include "attempttest.moc"
