#include "commandline.h"
#include "windowfixture.h"

#include <QJsonArray>
#include <QJsonDocument>

// The walk through docs/testing-by-hand.md. CUEWATCH_SCREENSHOTS=FOLDER saves its pictures.
class StoryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theSecondAttemptTimesOutAndTheFirstAnswersAfterTheClose()
    {
        WindowFixture f;
        f.press("Ctrl+N");
        f.click("succeedButton");
        f.doubleClickCamera(u"door"_s);
        QCOMPARE(f.table(), u"play door|Running|1/6"_s);
        f.press("F10");
        f.press("F10");
        QCOMPARE(f.now(), 2s);
        f.clickRow("taskTable", 0);
        f.photograph(u"by-hand-timed-out"_s);
        f.press("Ctrl+1");
        QCOMPARE(f.tile(1), u"Window 1 shows door"_s);

        f.click("closeWindowButton");
        f.press("Ctrl+1");
        QCOMPARE(f.tile(1), u"Window 1 is empty"_s);
        f.clickRow("callList", 0);
        f.click("succeedButton");
        QCOMPARE(f.tile(1), u"Window 1 shows door: should be empty"_s);
        f.photograph(u"by-hand-ghost"_s);
        f.press("Ctrl+1");
        QCOMPARE(f.tile(1), u"Window 1 is empty"_s);
        const QString table = f.table();
        QCOMPARE(table.count(u"Succeeded"), 3);

        const QString file = f.path(u"幽灵.toml"_s);
        f.willChooseFile(file);
        f.press("Ctrl+S");
        QVERIFY(!f.window->isWindowModified());

        const auto replay = cue::test::runCommandLine({u"run"_s, file, u"--json"_s});
        QCOMPARE(replay.status, 0);
        const QJsonArray tasks = QJsonDocument::fromJson(replay.out)["tasks"_L1].toArray();
        QCOMPARE(tasks[0]["attempts"_L1],
                 QJsonValue(QJsonDocument::fromJson(
                                "[{\"started_ms\": 0, \"ended_ms\": 1000, \"outcome\": "
                                "\"timeout\", \"error\": \"timed out\","
                                "  \"late\": {\"at_ms\": 2000, \"outcome\": \"ok\"}},"
                                " {\"started_ms\": 1000, \"ended_ms\": 2000, \"outcome\": "
                                "\"timeout\", \"error\": \"timed out\"},"
                                " {\"started_ms\": 2000, \"ended_ms\": 2000, \"outcome\": \"ok\"}]")
                                .array()));
        QVERIFY(tasks[2]["repair"_L1].toBool());

        f.open(file);
        f.press("F9");
        QTRY_COMPARE(f.table(), table);
    }
};

CUEWATCH_TEST(StoryTest)
#include "storytest.moc"
