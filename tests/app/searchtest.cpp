#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>

#include <QAction>

// Run > Find a Failure.
class SearchTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void opensTheRunAtItsFirstFault()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "queue.play.retries = 0\ncontrol.init.latency_ms = 10\n"
                                    "step = [{ do = 'work' },"
                                    "{ at_ms = 90000, do = 'play', camera = 'door' }]"));
        f.trigger("findFailureAction");
        QTRY_VERIFY_WITH_TIMEOUT(f.problem().contains(u"A run with 1 fault fails."), 20'000);
        QTRY_COMPARE(f.now(), Time(90s));
        QVERIFY(f.clock().isStopped());
        QTRY_VERIFY(f.find<MonitorWidget>("monitor")->selectedTasks() == std::vector{TaskId(2)});
        f.press("F9");
        QTRY_VERIFY(f.run().judge().isConcluded());
        QCOMPARE(f.run().judge().verdict(), Verdict::Failed);
    }

    void saysWhatItCovered()
    {
        WindowFixture f;
        const QString file = f.write(u"a.toml"_s, "step = [{ do = 'work' }]");
        f.open(file);
        f.trigger("findFailureAction");
        QTRY_VERIFY_WITH_TIMEOUT(f.problem().contains(u"with up to 2 faults passed."), 20'000);
        QCOMPARE(f.run().source(), file);
        // Three faults use up the attempts of init.
        f.trigger("searchFurtherAction");
        QTRY_VERIFY_WITH_TIMEOUT(f.problem().contains(u"A run with 3 faults fails."), 20'000);
    }

    void saysWhyItCannotSearch()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "queue.play.retries = 0"));
        f.trigger("findFailureAction");
        QTRY_VERIFY_WITH_TIMEOUT(f.problem().contains(u"no tasks to search"), 20'000);
        f.doubleClickCamera(u"door"_s);
        f.willAnswer(QMessageBox::Discard);
        f.trigger("findFailureAction");
        QTRY_VERIFY_WITH_TIMEOUT(f.problem().contains(u"A run with 1 fault fails."), 20'000);
    }

    void anotherRunCancelsIt()
    {
        WindowFixture f;
        f.open(
            f.write(u"a.toml"_s, "queue.retries = 0\nstep = [{ do = 'play', camera = 'door' }]"));
        const QString other = f.write(u"b.toml"_s, "step = [{ do = 'work' }]");
        {
            const BlockedPool blocked;
            f.trigger("findFailureAction");
            f.open(other);
        }
        QTest::qWait(100);
        QCOMPARE(f.run().source(), other);
        QCOMPARE(f.problem(), QString());
    }
};

CUEWATCH_TEST(SearchTest)
#include "searchtest.moc"
