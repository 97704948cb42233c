#include "player.h"

#include <cuewatch/exploretest.h>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

static void switchCameras(cue::Trial &trial)
{
    cue::FakeControl &control = trial.control();
    Player player([&](const QString &camera) { return control.play(camera); });
    QObject::connect(&control, &cue::FakeControl::connectionLost, &player, &Player::playAgain);

    trial.action(u"choose the door"_s, [&] { player.play(u"door"_s); });
    trial.action(u"choose the yard"_s, [&] { player.play(u"yard"_s); });
    trial.run([&] { QCOMPARE(control.shown(), u"yard"_s); });
}

class PlayerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showsTheLastCamera() { cue::explore(switchCameras); }

    void survivesAFlakyControl()
    {
        const cue::Sampling found =
            cue::sample(QFINDTESTDATA("flaky.toml"), switchCameras, {1, 200});
        qInfo().noquote() << "Runs that fail:" << found.failureRate().toString();
        QCOMPARE(found.runsFailed, 0);
    }

    void triesAgainEachSecond()
    {
        cue::withVirtualTime([](cue::VirtualClock &clock) {
            int calls = 0;
            Player player([&](const QString &) {
                ++calls;
                return QFuture<void>();
            });
            player.play(u"door"_s);
            clock.advance(1min);
            QCOMPARE(calls, 61);
        });
    }
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "playertest.moc"
