// A small service to attach to. Every five seconds it shows a camera in the next window, closes it
// again, and uploads a clip from a second thread. docs/attach.md walks through it.

#include <cuewatch/probe.h>
#include <cuewatch/realclock.h>
#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/wall.h>

#include <QCoreApplication>
#include <QThread>
#include <QTimer>

using namespace std::chrono_literals;

static void upload(cue::TaskQueue &uploads)
{
    uploads.post(
        [&uploads](const cue::Attempt &attempt) {
            QTimer::singleShot(700ms, &uploads, [attempt] { attempt.succeed(); });
        },
        {.timeout = 2s, .retry = {.count = 2, .backoff = 500ms}, .kind = QStringLiteral("upload")});
}

// The program schedules this itself, without a queue.
static void checkLicence(cue::Probe &probe)
{
    const cue::Operation check = probe.report({.kind = QStringLiteral("licence")});
    check.start();
    QTimer::singleShot(300ms, [check] { check.succeed(); });
}

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);

    // Your program has its real control here.
    cue::RealClock clock;
    cue::SimulatedControl control(clock);
    control.setScript([](const cue::Call &) { return cue::Behaviour{{.min = 200ms}}; });

    cue::TaskQueue queue;
    cue::Gate gate;
    cue::Wall wall(queue, gate, control);
    wall.setPolicy([](const cue::WallRequest &) { return cue::TaskOptions{.timeout = 1s}; });
    gate.open();

    cue::Probe probe(QStringLiteral("shop"));
    probe.add(&queue, QStringLiteral("video"));
    if (QCoreApplication::arguments().contains(QStringLiteral("--allow-control")))
        probe.allowControl();

    QThread worker;
    auto *uploads = new cue::TaskQueue;
    uploads->moveToThread(&worker);
    QObject::connect(&worker, &QThread::finished, uploads, &QObject::deleteLater);
    worker.start();
    probe.add(uploads, QStringLiteral("uploads"));

    wall.play(QStringLiteral("till"), 1);
    checkLicence(probe);
    int rings = 0;
    const auto ring = [&] {
        const int window = 2 + rings++ % 3;
        wall.play(QStringLiteral("door"), window);
        QTimer::singleShot(1500ms, &wall, [&wall, window] { wall.close(window); });
        QMetaObject::invokeMethod(uploads, [uploads] { upload(*uploads); });
    };
    ring();
    QTimer doorbell;
    doorbell.callOnTimeout(ring);
    doorbell.start(5s);

    const int status = QCoreApplication::exec();
    worker.quit();
    worker.wait();
    return status;
}
