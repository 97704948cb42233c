#include "mockcamera.h"
#include "streamrig.h"

#include <cuewatch/wall.h>

#include <rtspserver.h>

#include <QElapsedTimer>

namespace cue::test {

// The real queue and wall, over the real control and a real server.
class RepairTest : public QObject
{
    Q_OBJECT

    struct Site
    {
        Site()
        {
            queue.setLimit(4);
            wall.setPolicy([this](const WallRequest &) { return options; });
            connect(&queue, &TaskQueue::taskSubmitted,
                    [this](const TaskSubmitted &event) { repairs += event.options->repair; });
            connect(&queue, &TaskQueue::attemptEnded,
                    [this](const AttemptEnded &event) { attempts.append(event); });
            gate.open();
        }

        [[nodiscard]] bool showDoor()
        {
            if (!server.start())
                return false;
            control.setCamera(u"door"_s, {server.url(u"door/secure"_s, u"viewer:sesame"_s)});
            wall.play(u"door"_s, 1);
            return comesToShow(u"door"_s);
        }

        [[nodiscard]] bool comesToShow(const QString &camera)
        {
            return eventually([&] { return queue.isIdle() && wall.shown(1) == camera; })
                   && control.shows() == (camera.isEmpty() ? u"nothing"_s : camera);
        }

        [[nodiscard]] bool failsWith(const QString &error, int times)
        {
            const auto matches = [&](const AttemptEnded &end) {
                return end.error.startsWith(error);
            };
            return eventually([&] { return std::ranges::count_if(attempts, matches) >= times; });
        }

        TaskOptions options{.timeout = 20s,
                            .retry = {.count = 1, .backoff = 20ms, .backoffMax = 200ms}};
        int repairs = 0;
        QList<AttemptEnded> attempts;
        RtspServer server;
        StreamRig control;
        Gate gate;
        TaskQueue queue;
        Wall wall{queue, gate, control};
    };

private Q_SLOTS:
    void aRebootedCameraComesBackInOneTask()
    {
        Site site;
        QVERIFY(site.showDoor());
        site.server.kill();
        QVERIFY(site.failsWith(u"connection refused"_s, 3));
        QCOMPARE(site.wall.shown(1), QString());

        // Half-way up, it answers but knows no paths yet.
        const QStringList clips = std::exchange(site.server.clips, {});
        QVERIFY(site.server.start());
        QVERIFY(site.failsWith(u"no such path"_s, 1));
        site.server.kill();
        site.server.clips = clips;
        QVERIFY(site.server.start());
        QVERIFY(site.comesToShow(u"door"_s));
        QCOMPARE(site.repairs, 1);
    }

    void aHungCameraComesBack()
    {
        Site site;
        site.control.setStallTimeout(1s);
        QVERIFY(site.showDoor());
        site.control.setStallTimeout(30s);
        site.server.setFrozen(true);
        QVERIFY(eventually([&] { return site.repairs == 1; }));
        QCOMPARE(site.control.shows(), u"nothing"_s);
        site.server.setFrozen(false);
        QVERIFY(site.comesToShow(u"door"_s));
    }

    void aCameraThatKeepsDroppingIsOpenedEverMoreSlowly()
    {
        Site site;
        site.options.retry.backoffMax = 30s;
        MockCamera camera;
        camera.framesPerSession = 5;
        QElapsedTimer timer;
        timer.start();
        site.control.setCamera(u"door"_s, {camera.url(u"rtsp://"_s)});
        site.wall.play(u"door"_s, 1);
        QVERIFY(eventually([&] { return camera.sessions >= 5; }));
        // The first repair starts at once, and the next three wait 0.5, 1 and 2 s.
        QVERIFY2(timer.elapsed() >= 3500, qPrintable(QString::number(timer.elapsed())));
    }

    void aReconnectRestoresTheWall()
    {
        Site site;
        QVERIFY(site.showDoor());
        site.control.dropConnection();
        QVERIFY(eventually([&] { return site.repairs == 1; }));
        QVERIFY(site.comesToShow(u"door"_s));
    }

    void aChangedPasswordIsTriedOnce()
    {
        Site site;
        QVERIFY(site.showDoor());
        site.server.kill();
        site.server.password = u"changed"_s;
        QVERIFY(site.server.start());
        QVERIFY(site.failsWith(u"wrong password"_s, 1));
        site.control.dropConnection();
        site.control.setCamera(u"till"_s, {site.server.url(u"till"_s)});
        site.wall.play(u"till"_s, 2);
        QVERIFY(site.comesToShow({}));
        QVERIFY(eventually([&] { return site.server.count("PLAY") == 2; }));
        QCOMPARE(site.server.count("BADLOGIN"), 1);
    }

    void aTimeOutAbortsTheOpen()
    {
        Site site;
        SilentServer silent;
        site.options.timeout = 300ms;
        site.control.setCamera(u"door"_s, {silent.url()});
        site.wall.play(u"door"_s, 1);
        QVERIFY(eventually([&] { return site.attempts.size() == 2; }));
        QCOMPARE(site.attempts[0].outcome, Outcome::Timeout);
        QCOMPARE(site.attempts[1].outcome, Outcome::Timeout);
        QVERIFY(site.comesToShow({}));
    }
};

CUEWATCH_TEST(RepairTest)

} // namespace cue::test

#include "repairtest.moc"
