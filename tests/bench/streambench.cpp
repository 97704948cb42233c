// Measures real streams from a loopback RTSP server, beside ffplay. Needs ffmpeg and ffplay on the
// PATH. Prints one JSON object per line.

#include "measure.h"

#include <cuewatch/streamcontrol.h>

#include <rtspserver.h>

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QPainter>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

#include <sys/resource.h>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bench::runFor;
using cue::test::RtspServer;

namespace {

constexpr int rounds = 7;

void print(const QString &name, int size, const QString &unit, double value)
{
    bench::report("streams/" + name.toUtf8(), size, qPrintable(unit), value);
}

void require(bool condition, const char *what)
{
    if (!condition) {
        std::fprintf(stderr, "streambench: could not %s\n", what);
        std::exit(1);
    }
}

double milliseconds(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

template<typename Measure>
double medianOf(Measure measure)
{
    std::vector<double> values(rounds);
    std::ranges::generate(values, measure);
    std::ranges::sort(values);
    return values[rounds / 2];
}

template<typename Condition>
void runUntil(Condition condition, const char *what)
{
    const QDeadlineTimer limit(60s);
    QTimer wakeUp;
    wakeUp.start(1s);
    while (!condition()) {
        require(!limit.hasExpired(), what);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

// The built-in clips are flat drawings, far easier to decode than what a camera sends.
QString encode(const QTemporaryDir &folder, const QString &name, const QString &picture,
               const QString &bitRate)
{
    const QString path = folder.filePath(name + u".mp4"_s);
    const QString options = u"-v error -f lavfi -i testsrc2=%1:d=4 -pix_fmt yuv420p -c:v libx264 "
                            "-preset veryfast -profile:v main -bf 0 -g 50 -b:v %2"_s;
    const QStringList arguments = options.arg(picture, bitRate).split(u' ') << path;
    require(QProcess::execute(u"ffmpeg"_s, arguments) == 0, "encode a clip with ffmpeg");
    return name + u'=' + path;
}

// Plays into windows 1 to count.
void startPlays(cue::StreamControl &control, const QString &url, int count, QSize view)
{
    control.setCamera(url, {url});
    for (int window = 1; window <= count; ++window) {
        control.setViewSize(window, view);
        control.call({cue::Call::Kind::Play, {{window, url}}}, {});
    }
}

double firstFrame(const QString &url)
{
    cue::StreamControl control;
    QElapsedTimer timer;
    timer.start();
    startPlays(control, url, 1, {640, 360});
    runUntil([&] { return !control.frame(1).isNull(); }, "play a stream");
    return milliseconds(timer);
}

// From its connection on, which leaves out the time that ffplay takes to start.
double firstFrameOfFfplay(RtspServer &server, const QString &url, const QString &flags)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"SDL_VIDEODRIVER"_s, u"dummy"_s);
    QProcess ffplay;
    ffplay.setProcessEnvironment(environment);
    const int connections = server.count("CONNECT");
    ffplay.start(u"ffplay"_s, (flags + u" -an -nostats -vf showinfo"_s).split(u' ') << url);
    require(ffplay.waitForStarted(), "start ffplay");
    runUntil([&] { return server.count("CONNECT") > connections; }, "see ffplay connect");
    QElapsedTimer timer;
    timer.start();
    QByteArray log;
    runUntil([&] { return (log += ffplay.readAllStandardError()).contains("pts_time:"); },
             "see ffplay's first frame");
    const double time = milliseconds(timer);
    ffplay.kill();
    ffplay.waitForFinished();
    return time;
}

void measureFirstFrame(RtspServer &server)
{
    const QString url = server.url(u"small"_s);
    // The server loads its plugins for its first client.
    const QString plain = u"-rtsp_transport tcp"_s;
    const QString tuned = plain + u" -probesize 32 -analyzeduration 0"_s;
    firstFrameOfFfplay(server, url, tuned);
    print(u"first frame, loading FFmpeg too"_s, 1, u"ms"_s, firstFrame(url));

    const double ours = medianOf([&] { return firstFrame(url); });
    print(u"first frame"_s, 1, u"ms"_s, ours);
    runFor(200ms); // Until the server has reported our connections.
    for (const auto &peer : {std::pair(u"ffplay"_s, plain), std::pair(u"tuned ffplay"_s, tuned)}) {
        const double theirs =
            medianOf([&] { return firstFrameOfFfplay(server, url, peer.second); });
        print(u"first frame of "_s + peer.first, 1, u"ms"_s, theirs);
        print(u"first frame sooner than "_s + peer.first, 1, u"x"_s, theirs / ours);
    }
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_MACOS
    return double(usage.ru_maxrss) / 1e6;
#else
    return double(usage.ru_maxrss) * 1024 / 1e6;
#endif
}

// Every frame is scaled and painted on a square wall that fills a 1920x1080 screen.
void measureWall(const QString &name, const QString &url, int side)
{
    const int count = side * side;
    QImage screen(1920, 1080, QImage::Format_RGB32);
    const QSize tile = screen.size() / side;
    cue::StreamControl control;
    qint64 painted = 0;
    QObject::connect(&control, &cue::StreamControl::frameChanged, [&](int window) {
        const QPoint corner((window - 1) % side * tile.width(),
                            (window - 1) / side * tile.height());
        QPainter(&screen).drawImage(corner, control.frame(window));
        ++painted;
    });
    const auto dropped = [&] {
        qint64 sum = 0;
        for (int window = 1; window <= count; ++window) {
            require(control.statistics(window).has_value(), "keep every stream playing");
            sum += control.statistics(window).value_or(cue::StreamStatistics()).droppedFrames;
        }
        return sum;
    };
    startPlays(control, url, count, tile);
    runFor(3s);

    const qint64 droppedBefore = dropped();
    painted = 0;
    const std::clock_t cpuBefore = std::clock();
    QElapsedTimer timer;
    timer.start();
    runFor(10s);
    const double seconds = milliseconds(timer) / 1000;
    const double cpu = double(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
    print(name + u" processor"_s, count, u"% of a core"_s, 100 * cpu / seconds);
    print(name + u" peak memory"_s, count, u"MB"_s, peakMegabytes());
    print(name + u" painted"_s, count, u"fps"_s, double(painted) / count / seconds);
    print(name + u" dropped"_s, count, u"frames"_s, double(dropped() - droppedBefore));
}

// Runs this program as a child, which says when it begins to quit.
double quitTime(const QString &url)
{
    QProcess child;
    child.start(QCoreApplication::applicationFilePath(), {u"--quit-from"_s, url});
    require(child.waitForReadyRead(), "start a child");
    QElapsedTimer timer;
    timer.start();
    require(child.waitForFinished() && child.exitStatus() == QProcess::NormalExit, "quit");
    return milliseconds(timer);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3) {
        cue::StreamControl control;
        startPlays(control, arguments.last(), 16, {});
        runFor(500ms);
        std::puts("quitting");
        return std::fflush(stdout);
    }

    const QTemporaryDir folder;
    RtspServer server;
    server.clips = {encode(folder, u"small"_s, u"s=640x360:r=15"_s, u"512k"_s),
                    encode(folder, u"large"_s, u"s=1920x1080:r=25"_s, u"4M"_s)};
    require(server.start(), "start the RTSP server");

    measureFirstFrame(server);
    // Smallest first, since the peak of memory is the whole process's.
    measureWall(u"640x360 at 15 fps,"_s, server.url(u"small"_s), 4);
    measureWall(u"1080p at 25 fps,"_s, server.url(u"large"_s), 2);
    server.setFrozen(true);
    print(u"quit with hung cameras"_s, 16, u"ms"_s, quitTime(server.url(u"small"_s)));
    return 0;
}
