#include "mistakes.h"
#include "testregistry.h"

#include <cuewatch/exploretest.h>
#include <cuewatch/sdkcontrol.h>
#include <cuewatch/wall.h>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Runs each of the SDK's operations when a fake call answers, and fails it if that call does.
class SdkOnVirtualTime : public SdkControl
{
public:
    SdkOnVirtualTime(Trial &trial, TaskQueue &queue, const Sdk &sdk, bool &failsNext)
        : SdkControl(queue, sdk), m_trial(trial), m_failsNext(failsNext)
    {}

private:
    void execute(std::function<void()> calls) override
    {
        m_trial.call(u"the SDK"_s, [this, calls](bool succeeded) {
            m_failsNext = !succeeded;
            calls();
            m_failsNext = false;
        });
    }

    Trial &m_trial;
    bool &m_failsNext;
};

} // namespace

class MistakesTest : public QObject
{
    Q_OBJECT

    // The mistake is found with that many faults and no fewer, and its mended form passes.
    static void prove(int faults, FaultKinds kinds, const std::function<void(Trial &, bool)> &body)
    {
        const SearchOptions options{.kinds = kinds, .timeLimit = 10min};
        const Exploration found = findFailure([&](Trial &trial) { body(trial, false); }, options);
        QVERIFY2(found.faults == faults, qPrintable(found.summary()));
        QVERIFY(found.isSmallest());
        QCOMPARE(found.failure.story.filter(u"FAULT"_s).size(), faults);
        QVERIFY(found.runs() < 1000);

        const Exploration mended = findFailure([&](Trial &trial) { body(trial, true); }, options);
        QVERIFY2(mended.passed(), qPrintable(mended.failure.story.join(u'\n') + mended.error));
        QCOMPARE(mended.completeFaults, 3);
    }

    static constexpr FaultKinds anyKind = SearchOptions().kinds;
    static constexpr FaultKinds ofCalls = FaultKind::Fail | FaultKind::Hang | FaultKind::Late;

private Q_SLOTS:
    void fixedDelayForAGate()
    {
        prove(1, FaultKind::Late, [](Trial &trial, bool isMended) {
            mistakes::FixedDelay player(trial, isMended);
            player.start();
            trial.action(u"play"_s, [&] { player.play(u"door"_s); });
            trial.run([&] { QCOMPARE(trial.control().shown(), u"door"_s); });
        });
    }

    void timeoutThatIgnoresTheLateAnswer()
    {
        prove(1, ofCalls, [](Trial &trial, bool isMended) {
            mistakes::IgnoredLateAnswer player(trial, isMended);
            trial.action(u"play"_s, [&] { player.play(u"door"_s); });
            trial.run([&] { QCOMPARE(player.isPlaying, !trial.control().shown().isEmpty()); });
        });
    }

    void oneRetryCounterForAllTasks()
    {
        prove(3, anyKind, [](Trial &trial, bool isMended) {
            mistakes::SharedRetryCounter uploader(trial, isMended);
            uploader.upload(u"a"_s);
            uploader.upload(u"b"_s);
            trial.run([&] {
                for (const QString &file : std::as_const(uploader.givenUp))
                    QCOMPARE(uploader.tries[file], 3);
            });
        });
    }

    void retryAfterANewerPlay()
    {
        prove(1, FaultKind::Fail, [](Trial &trial, bool isMended) {
            mistakes::StaleRetry player(trial, isMended);
            trial.action(u"play door"_s, [&] { player.play(u"door"_s); });
            trial.action(u"play yard"_s, [&] { player.play(u"yard"_s); });
            trial.run([&] { QCOMPARE(trial.control().shown(), u"yard"_s); });
        });
    }

    void closeThatOvertakesItsPlay()
    {
        prove(1, FaultKind::Late, [](Trial &trial, bool isMended) {
            mistakes::OvertakingClose player(trial, isMended);
            trial.action(u"play"_s, [&] { player.play(u"door"_s); });
            trial.action(u"close"_s, [&] { player.close(); });
            trial.run([&] { QCOMPARE(trial.control().contents(), WallContents()); });
        });
    }

    void slotLeakedOnFailure()
    {
        prove(2, FaultKind::Fail | FaultKind::Late, [](Trial &trial, bool isMended) {
            mistakes::LeakedSlot loader(trial, isMended);
            for (const QString &file : {u"a"_s, u"b"_s, u"c"_s})
                trial.action(file, [&loader, file] { loader.download(file); });
            trial.run([&] { QCOMPARE(loader.waiting, QStringList()); });
        });
    }

    void failedPlayShownAsPlaying()
    {
        prove(1, ofCalls, [](Trial &trial, bool isMended) {
            mistakes::FailedPlayShown player(trial, isMended);
            trial.action(u"play"_s, [&] { player.play(u"door"_s); });
            trial.run([&] { QCOMPARE(player.label, trial.control().shown()); });
        });
    }

    void nothingRedoneAfterAReconnect()
    {
        prove(1, FaultKind::Drop | FaultKind::Late, [](Trial &trial, bool isMended) {
            mistakes::NothingRedone player(trial, isMended);
            player.start();
            trial.action(u"play"_s, [&] { player.play(u"door"_s); });
            trial.run([&] { QCOMPARE(trial.control().shown(), u"door"_s); });
        });
    }

    // The queue and the gate are given no clock, as in a user's class.
    void wallEndsAsAsked()
    {
        const auto body = [](Trial &trial) {
            Gate gate;
            TaskQueue queue;
            queue.setLimit(2);
            Wall wall(queue, gate, trial.control());
            gate.open();
            wall.play(u"door"_s, 1);
            wall.play(u"yard"_s, 2);
            trial.action(u"close door"_s, [&] { wall.close(1); });
            trial.run([&] {
                QCOMPARE(trial.control().contents(), (WallContents{{2, u"yard"_s}}));
                QCOMPARE(wall.contents(), trial.control().contents());
                QCOMPARE(trial.hangingCalls(), QStringList());
                QVERIFY(queue.isIdle());
            });
        };
        explore(body, {.faults = 2, .timeLimit = 10min});
    }

    void sdkControlLeaksNoHandle()
    {
        const auto body = [](Trial &trial) {
            std::map<Sdk::Handle, QString> open;
            Sdk::Handle last = 0;
            bool failsNext = false;
            int badStops = 0;
            const auto mayFail = [&] {
                if (std::exchange(failsNext, false))
                    throw std::runtime_error("the SDK failed");
            };
            const auto play = [&](const QString &camera, int) {
                mayFail();
                open[++last] = camera;
                return last;
            };
            const auto stop = [&](Sdk::Handle handle) {
                mayFail();
                badStops += int(open.erase(handle) == 0);
            };
            {
                Gate gate;
                TaskQueue queue;
                SdkOnVirtualTime control(trial, queue, {mayFail, play, stop}, failsNext);
                connect(&trial.control(), &VideoControl::connectionLost, &control,
                        &SdkControl::reportConnectionLost);
                Wall wall(queue, gate, control);
                gate.open();
                wall.play(u"door"_s, 1);
                trial.action(u"play yard"_s, [&] { wall.play(u"yard"_s, 1); });
                trial.run([&] {
                    QCOMPARE(wall.contents(), (WallContents{{1, u"yard"_s}}));
                    QCOMPARE(open.size(), 1U);
                    QCOMPARE(open.begin()->second, u"yard"_s);
                });
            }
            QVERIFY(open.empty());
            QCOMPARE(badStops, 0);
        };
        explore(body, {.faults = 2,
                       .kinds = FaultKind::Fail | FaultKind::Late | FaultKind::Drop,
                       .timeLimit = 10min});
    }
};

CUEWATCH_TEST(MistakesTest)
#include "mistakestest.moc"
