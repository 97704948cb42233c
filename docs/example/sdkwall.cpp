#include <cuewatch/sdkcontrol.h>
#include <cuewatch/wall.h>

#include <QCoreApplication>
#include <QThread>

// These stand for a vendor's SDK, whose calls block and whose first play fails.
static std::atomic<int> openStreams = 0;

static bool vendorLogin()
{
    QThread::msleep(100);
    return true;
}

static long vendorPlay(const char * /*camera*/, int /*window*/)
{
    static std::atomic<long> lastHandle = -2;
    QThread::msleep(100);
    const long handle = ++lastHandle;
    openStreams += handle >= 0;
    return handle;
}

static void vendorStop(long /*handle*/)
{
    --openStreams;
}

static cue::Sdk vendorSdk()
{
    const auto login = [] {
        if (!vendorLogin())
            throw cue::Refusal(QStringLiteral("wrong password"));
    };
    const auto play = [](const QString &camera, int window) {
        const long handle = vendorPlay(qUtf8Printable(camera), window);
        return handle >= 0 ? handle : throw std::runtime_error("could not play");
    };
    return {login, play, [](cue::Sdk::Handle handle) { vendorStop(long(handle)); }};
}

static int playTwoCameras()
{
    cue::Gate gate;
    cue::TaskQueue queue;
    cue::SdkControl control(queue, vendorSdk());
    cue::Wall wall(queue, gate, control);
    gate.open();
    wall.play(QStringLiteral("door"), 1);
    wall.play(QStringLiteral("yard"), 1); // This stops the handle of "door".

    QObject::connect(&queue, &cue::TaskQueue::idle, [&] {
        QCoreApplication::exit(wall.shown(1) == u"yard" && openStreams == 1 ? 0 : 1);
    });
    return QCoreApplication::exec();
}

int main(int argc, char **argv)
{
    QCoreApplication app(argc, argv);
    const int status = playTwoCameras();
    return openStreams == 0 ? status : 1;
}
