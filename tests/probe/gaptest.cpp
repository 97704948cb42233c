#include "history/eventencoder.h"
#include "probe/eventstream.h"
#include "proberig.h"

#include <cuewatch/virtualclock.h>

namespace cue::test {

class GapTest : public QObject
{
    Q_OBJECT

    ProbeFolder m_folder;

private Q_SLOTS:
    void countsAreRightAfterAnyGaps()
    {
        qint64 missed = 0;
        for (quint64 seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            VirtualClock clock;
            TaskQueue queue(clock);
            queue.setLimit(3);
            History past;
            past.setCapacity(10);
            past.attach(&queue);

            std::string out;
            EventEncoder::addHeader(out, {}, {});
            std::optional<EventStream> stream;
            bool isCongested = false;
            connect(&past, &History::appended, [&](const Event &event) {
                if (stream)
                    stream->add(out, event, past.record(), isCongested);
            });
            const auto work = [&](const Attempt &attempt) {
                clock.callAt(clock.now() + 1ms * random.between(0, 12), Phase::Answer,
                             [attempt, isOk = random.unit() < 0.6] {
                                 isOk ? attempt.succeed() : attempt.fail(u"no"_s);
                             });
            };
            for (int step = 0; step < 300; ++step) {
                queue.post(work, {.timeout = 10ms, .retry = {.count = 1}, .timeToLive = 40ms});
                clock.advance(1ms * random.between(0, 6));
                if (step == 30)
                    stream.emplace(past.record());
                isCongested ^= random.unit() < 0.05;
                if (stream && stream->isBehind() && !isCongested)
                    stream->catchUp(out, past.record());
            }
            if (stream->isBehind())
                stream->catchUp(out, past.record());

            const Recording seen = parseRecording(QByteArray::fromStdString(out), u"wire"_s);
            QCOMPARE(seen.error, QString());
            QVERIFY2(seen.record.counts() == past.record().counts(), QByteArray::number(seed));
            for (const RecordedTask &task : past.record()) {
                const RecordedTask *copy = seen.record.find(task.id);
                QVERIFY(copy);
                QCOMPARE(copy->state, task.state);
                QCOMPARE(seen.record.attempts(*copy).size(), past.record().attempts(task).size());
            }
            missed += seen.record.evicted().total();
            past.disconnect();
        }
        QVERIFY(missed > 1000);
    }

    void aStoppedWatcherHoldsNothingUpAndIsToldOfItsGap()
    {
        Probe probe(u"shop"_s);
        RawWatcher stopped;
        stopped.setReadBufferSize(4096);
        QVERIFY(!stopped.ask(R"({"command":"watch"})").contains(u"error"));

        // Their lines come to 40 MB, though they share one text in memory.
        constexpr int count = 400;
        const TaskOptions options{.name = QString(100'000, u'x')};
        for (int i = 0; i < count; ++i)
            probe.report(options).succeed();
        RawWatcher other;
        const QJsonObject tasks = other.ask(R"({"command":"state"})")[u"tasks"].toObject();
        QCOMPARE(tasks[u"succeeded"].toInt(), count);

        stopped.setReadBufferSize(0);
        QVERIFY(!stopped.next(u"behind"_s).isEmpty());
        CUEWATCH_AWAIT(stopped.canReadLine());
        QVERIFY(stopped.readLine().contains(R"("event":"gap")"));
    }
};

CUEWATCH_TEST(GapTest)

} // namespace cue::test

#include "gaptest.moc"
