#include "randomrun.h"
#include "testfiles.h"
#include "testregistry.h"

#include <cuewatch/export.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace cue;
using namespace cue::test;

class ExportTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath(u"export"_s);

private Q_SLOTS:
    void init() { QFile::remove(m_path); }

    void replacesOnlyItsOwnKindOfFile()
    {
        QVERIFY(writeContents(m_path, "video"));
        QVERIFY(!exportCsv(m_path, {}, {}).isEmpty() && !exportTrace(m_path, {}).isEmpty());
        QCOMPARE(contentsOf(m_path), "video");
        QVERIFY(QFile::rename(m_path, m_path + u".CSV"_s));
        QCOMPARE(exportCsv(m_path + u".CSV"_s, {}, {}), QString());
        QCOMPARE(exportCsv(m_path, {}, {}), QString());
        QCOMPARE(exportCsv(m_path, {}, {}), QString());
    }

    void aTraceSaysWhatWasEvicted()
    {
        RandomRun run(1);
        run.history.setCapacity(10);
        run.steps(100);
        QCOMPARE(exportTrace(m_path, run.history.record()), QString());
        QVERIFY(contentsOf(m_path).contains("Older tasks are missing"));
    }

    void csvKeepsChineseAndRunsNoFormula()
    {
        History history;
        history.append(TaskSubmitted{1500us, TaskId(1), optionsNamed(u"大门, \"east\""_s)});
        history.append(TaskSubmitted{2ms, TaskId(2), optionsNamed(u"=1+1"_s)});
        history.append(TaskEnded{3ms, TaskId(2), TaskState::Failed, {}, u"@SUM(A1)\nx"_s});
        QCOMPARE(exportCsv(m_path, history.record(), {TaskId(2), TaskId(9), TaskId(1)}), QString());
        const QByteArray bytes = contentsOf(m_path);
        QVERIFY(bytes.startsWith("\xef\xbb\xbftask,name,"));
        const QStringList lines = QString::fromUtf8(bytes).split(u"\r\n"_s);
        QCOMPARE(
            lines.mid(1),
            QStringList({u"2,\"'=1+1\",,,,failed,0,\"'@SUM(A1)\nx\",2,,3,0,0,,"_s,
                         u"1,\"大门, \"\"east\"\"\",,,,queued,0,\"about to start\",1.500,,,0,0,,"_s,
                         QString()}));
        for (const QString &risky : {u"+1"_s, u"-1"_s, u" =1"_s, u"\tx"_s, u"＝1"_s})
            QCOMPARE(withoutFormula(risky), u'\'' + risky);
    }

    void anEmptyRowOfATableIsAnEmptyLine()
    {
        QCOMPARE(exportTable(m_path, {{}, {u"a"_s, QString()}, {}}), QString());
        QCOMPARE(contentsOf(m_path), "\xef\xbb\xbf\r\n\"a\",\r\n\r\n");
    }

    void aCancelledExportLeavesTheOldFile()
    {
        RandomRun run(1);
        run.steps(10);
        QCOMPARE(exportCsv(m_path, run.history.record(), {}), QString());
        const QByteArray good = contentsOf(m_path);
        const std::vector<TaskId> many(20'000, run.ids.first());
        QCOMPARE(exportCsv(m_path, run.history.record(), many, [](double) { return false; }),
                 u"Cancelled"_s);
        QCOMPARE(contentsOf(m_path), good);
    }

    void slicesOfOneTrackNeverOverlap()
    {
        for (quint64 seed = 1; seed <= 10; ++seed) {
            RandomRun run(seed);
            run.steps(60);
            const RunRecord &record = run.history.record();
            QCOMPARE(exportTrace(m_path, record), QString());
            const QJsonArray events =
                QJsonDocument::fromJson(contentsOf(m_path))[u"traceEvents"].toArray();
            QMap<int, qint64> trackEnds;
            QMap<QString, qint64> phases;
            for (const QJsonValue event : events) {
                ++phases[event[u"ph"].toString()];
                if (event[u"ph"].toString() != u"X")
                    continue;
                qint64 &end = trackEnds[event[u"tid"].toInt()];
                QVERIFY(event[u"ts"].toInteger() >= end);
                end = event[u"ts"].toInteger() + event[u"dur"].toInteger();
            }
            qint64 attempts = 0;
            for (const RecordedTask &task : record)
                attempts += task.attempts;
            QCOMPARE(phases[u"X"_s], attempts);
            QCOMPARE(phases[u"b"_s], record.size());
            QCOMPARE(phases[u"e"_s], record.size());
            QVERIFY(trackEnds.size() <= run.queue.limit());
        }
    }
};

CUEWATCH_TEST(ExportTest)
#include "exporttest.moc"
