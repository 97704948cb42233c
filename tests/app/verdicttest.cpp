#include "icons.h"
#include "windowfixture.h"

#include <cuewatch/runner.h>

#include <QLabel>
#include <QSignalSpy>
#include <QTabWidget>

// The window judges a run as the command line does.
class VerdictTest : public QObject
{
    Q_OBJECT

    static QString textOf(const WindowFixture &f, const char *label)
    {
        return f.find<QLabel>(label, f.find("expectationsPanel"))->text();
    }

    static bool showsTick(const WindowFixture &f)
    {
        return f.find<QTabWidget>("testTabs")->tabIcon(3).pixmap(16).toImage()
               == iconOf(Symbol::Succeeded).pixmap(16).toImage();
    }

private Q_SLOTS:
    void theTickIsOnlyForWhatWasExpectedAndChecked_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<QString>("summary");
        const QString nothing = u"Nothing is expected, so nothing is tested."_s;
        QTest::newRow("met") << "step = [{ do = 'work', expect.attempts = 1 }]"_ba
                             << u"Every expectation is met."_s;
        QTest::newRow("nothing") << "step = [{ do = 'work', answers = ['refuse'] }]"_ba << nothing;
        QTest::newRow("no page to make mistakes") << "expect.mistakes = 0"_ba << nothing;
        QTest::newRow("a fault that reached nothing")
            << "cameras.dor.play.fail = 1\nexpect.succeeded = 1\n"
               "step = [{ do = 'play', camera = 'door' }]"_ba
            << u"Every expectation is met."_s;
        QTest::newRow("a real camera, simulated")
            << "cameras.door.url = 'door.mp4'\nexpect.failed = 0"_ba << u"Not met: 1 of "_s;
        QTest::newRow("a copy that never came")
            << "step = [{ do = 'work', repeat = 2, every_ms = 9000, expect.attempts = 1 },"
               "{ do = 'stop', at_ms = 5000 }]"_ba
            << u"Not met: 1 of "_s;
    }
    void theTickIsOnlyForWhatWasExpectedAndChecked()
    {
        QFETCH(QByteArray, scenario);
        QFETCH(QString, summary);
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, scenario));
        QCOMPARE(f.problem(), QString());
        QVERIFY(!showsTick(f));
        f.press("F9");
        QTRY_VERIFY(f.run().judge().isConcluded());
        QTRY_COMPARE(textOf(f, "summaryLabel").left(summary.size()), summary);

        const RunResult result = runScenario(f.run().setup().scenario);
        QCOMPARE(showsTick(f), result.verdict() == Verdict::Passed);
        QCOMPARE(f.find<QAbstractItemView>("checkList")->model()->rowCount() == 0,
                 result.verdict() == Verdict::NothingExpected);
        QCOMPARE(textOf(f, "warningsLabel").isEmpty(), result.warnings.isEmpty());
        QVERIFY(textOf(f, "warningsLabel").contains(result.warnings.value(0)));
    }

    void aRunThatCannotBeWhatItsFileAsksForSaysWhyAtOnce()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "cameras.door.url = 'door.mp4'"));
        QVERIFY(f.find("problemLabel", f.find("expectationsPanel"))->isVisible());
        QVERIFY2(textOf(f, "problemLabel").contains(u"backend"),
                 qUtf8Printable(textOf(f, "problemLabel")));
    }

#ifdef CUEWATCH_HAS_STANDIN
    void aStandInThatNoPageCalledGetsNoTick()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "expect.mistakes = 0"));
        f.trigger("standInAction");
        QSignalSpy progressed(&f.run(), &ScenarioRun::progressed);
        f.showTab(1);
        f.type(f.find("fail"), u"0.1"_s);
        QTRY_VERIFY(!progressed.isEmpty());
        QVERIFY(f.run().session().isAtRest() && !showsTick(f));
    }
#endif
};

CUEWATCH_TEST(VerdictTest)
#include "verdicttest.moc"
