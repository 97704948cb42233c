#include "randomrun.h"
#include "testfiles.h"
#include "testregistry.h"

#include <cuewatch/chronicle.h>
#include <cuewatch/realclock.h>
#include <cuewatch/recorder.h>

#include <QTemporaryDir>

using namespace cue;
using namespace cue::test;

class ChronicleTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(const RunRecord &run)
    {
        const Chronicle chronicle(run);
        QStringList lines;
        for (qsizetype row = 0; row < chronicle.size(); ++row)
            lines << chronicle.text(row);
        return lines;
    }

    static TaskSubmitted repairOf(Time at, int number, const QString &key)
    {
        const TaskOptions options{.keys = {key}, .repair = true};
        return {at, TaskId(number), std::make_shared<TaskOptions>(options)};
    }

private Q_SLOTS:
    void aRunIsRewoundToEachOfItsEvents()
    {
        for (quint64 seed = 1; seed <= 6; ++seed) {
            RandomRun run(seed);
            std::map<Moment, QStringList> past;
            connect(&run.history, &History::appended, this, [&](const Event &event) {
                const RunRecord &record = run.history.record();
                if (!std::holds_alternative<AttemptEnded>(event))
                    past[record.lastMoment()] = describeRun(record, record.endTime());
            });
            run.steps(14);
            run.history.disconnect(this);
            QVERIFY(past.size() > 30);
            for (const auto &[moment, shown] : past)
                QCOMPARE(describeRun(run.history.record().rewound(moment), moment.at), shown);
        }
    }

    void theOrderIsTheSameLiveRecordedAndSaved()
    {
        const QTemporaryDir folder;
        for (quint64 seed = 1; seed <= 10; ++seed) {
            RandomRun run(seed);
            run.steps(10);
            Recorder recorder;
            QVERIFY(recorder.start(folder.filePath(u"recorded"_s), {}, &run.history));
            run.steps(20);
            QVERIFY(recorder.finish());
            QCOMPARE(saveRecording(folder.filePath(u"saved"_s), run.history.record(), {}), u""_s);
            for (const QString &name : {u"recorded"_s, u"saved"_s}) {
                QCOMPARE(linesOf(loadRecording(folder.filePath(name)).record),
                         linesOf(run.history.record()));
            }
        }
    }

    void aGhostAndItsRepairNameTheirCause()
    {
        const RunRecord run =
            loadRecording(sourcePath(u"tests/history/fixtures/ghost.jsonl"_s)).record;
        const QString because = u", because attempt 1 of #1 play door answered late"_s;
        const QStringList end{u"#2 close door: succeeded after 2 attempts"_s,
                              u"Ghost: window 1 shows door"_s + because,
                              u"#1 play door: late answer: attempt 1 succeeded"_s,
                              u"#3 repair: close door: submitted for window 1"_s + because,
                              u"#3 repair: close door: attempt 1 started"_s,
                              u"Window 1 is empty"_s,
                              u"#3 repair: close door: succeeded"_s};
        QCOMPARE(linesOf(run).last(end.size()), end);
        QCOMPARE(linesOf(run).filter(u"Ghost"_s).size(), 1);

        const Chronicle chronicle(run);
        const RunRecord ghost = run.rewound(chronicle.moment(chronicle.size() - 6));
        QCOMPARE(ghost.conditions().keys[u"1"_s].actual, u"door"_s);
        QCOMPARE(ghost.size(), 2);
        QCOMPARE(chronicle.problems().size(), 5);
    }

    void repairsNameAnOutageAndABrokenStream()
    {
        History history;
        for (const Event &event : std::initializer_list<Event>{
                 GateChanged{0s, GateState::Open, 1}, KeyChanged{0s, u"1"_s, u"door"_s, u"door"_s},
                 KeyChanged{1s, u"1"_s, {}, u"door"_s},
                 GateChanged{1s, GateState::Opening, 1, 0, {}, u"connection lost"_s},
                 GateChanged{2s, GateState::Opening, 1, 0, 3s, u"busy"_s},
                 GateChanged{4s, GateState::Open, 2}, repairOf(4s, 1, u"1"_s),
                 KeyChanged{5s, u"1"_s, u"door"_s, u"door"_s},
                 KeyChanged{6s, u"1"_s, {}, u"door"_s, u"no data"_s}, repairOf(6s, 2, u"1"_s)})
            history.append(event);
        QCOMPARE(linesOf(history.record()).filter(u"because"_s),
                 QStringList({u"Window 1 lost door, because of an outage (connection lost)"_s,
                              u"#1 repair: submitted, because of an outage (connection lost)"_s,
                              u"#2 repair: submitted, because its stream broke (no data)"_s}));
        const Outage outage{{1s, 4}, 4s, u"connection lost"_s};
        QCOMPARE(history.record().outages(), QList{outage});
        QCOMPARE(history.record().rewound(3s).outages().value(0).end, notYet);
        QVERIFY(history.record().rewound(Moment{1s, 3}).outages().isEmpty());
    }

    void onARealClockTheEventsOfOneChangeMayDifferInTime()
    {
        History history;
        loadRecording(sourcePath(u"tests/history/fixtures/ghost.jsonl"_s))
            .record.replay([&, drift = Time()](Event event, double) mutable {
                std::visit([&](auto &change) { change.at += ++drift; }, event);
                history.append(event);
                return true;
            });
        const QStringList lines = linesOf(history.record());
        QCOMPARE(lines.filter(u"because attempt 1 of #1"_s).size(), 2);
        QCOMPARE(lines.filter(u"#3"_s).filter(u"succeeded"_s).size(), 1);
    }

    void onlyARealRunIsRecordedWithItsDate()
    {
        const QTemporaryDir folder;
        const auto startOfRecording = [path = folder.filePath(u"run"_s)](Clock &clock) {
            TaskQueue queue(clock);
            Recorder().start(path, {}, &queue);
            return loadRecording(path).header.startedAt;
        };
        VirtualClock virtualClock;
        QVERIFY(!startOfRecording(virtualClock));
        RealClock realClock;
        const QDateTime start = startOfRecording(realClock).value_or(QDateTime());
        QVERIFY(start.isValid() && qAbs(start.secsTo(QDateTime::currentDateTime())) < 3600);
        QCOMPARE(EventWording::time(61'500ms, QDateTime({2026, 5, 4}, {23, 59})),
                 u"2026-05-05 00:00:01.500"_s);
    }
};

CUEWATCH_TEST(ChronicleTest)
#include "chronicletest.moc"
