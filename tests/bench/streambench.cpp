// Measures real streams from a loopback RTSP server, beside ffplay, mpv and FFmpeg's decoding
// alone. Needs ffmpeg, ffplay and mpv on the PATH, and Linux's /proc. Prints one JSON object per
// line.

#include "measure.h"

#include <cuewatch/streamcontrol.h>

#include <rtspserver.h>

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFile>
#include <QPainter>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>

#include <sys/resource.h>
#include <unistd.h>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bench::runFor;
using cue::test::RtspServer;

namespace {

constexpr int rounds = 7;
constexpr auto measuredTime = 10s;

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

// The share of a core that passes on a clock which gives processor time in seconds.
template<typename ProcessorTime>
double percentOfACore(ProcessorTime processorTime)
{
    const double before = processorTime();
    QElapsedTimer timer;
    timer.start();
    runFor(measuredTime);
    return 100 * (processorTime() - before) / (milliseconds(timer) / 1000);
}

double ownProcessorTime()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

// Runs a command once for each stream.
double processorOfPeer(const QString &command, int count)
{
    std::vector<QProcess> peers(count);
    for (QProcess &peer : peers)
        peer.startCommand(command);
    runFor(5s);
    const double percent = percentOfACore([&] {
        double ticks = 0;
        for (const QProcess &peer : peers) {
            QFile file(u"/proc/%1/stat"_s.arg(peer.processId()));
            require(file.open(QIODevice::ReadOnly), "keep a peer running");
            const QByteArrayList fields = file.readAll().split(' ');
            ticks += fields.value(13).toDouble() + fields.value(14).toDouble();
        }
        return ticks / double(sysconf(_SC_CLK_TCK));
    });
    for (QProcess &peer : peers) {
        peer.kill();
        peer.waitForFinished();
    }
    return percent;
}

// Every frame is scaled and painted on a square wall. Then the wall is hidden, and shown again.
void measureWall(const QString &stream, const QString &url, int side, QSize wall)
{
    const QString name =
        u"%1 on a wall of %2x%3,"_s.arg(stream).arg(wall.width()).arg(wall.height());
    const int count = side * side;
    const QSize tile = wall / side;
    const double floor = processorOfPeer(
        u"ffmpeg -v quiet -nostdin -threads 1 -rtsp_transport tcp -i %1 -f null -"_s.arg(url),
        count);
    // It scales as the wall does, but paints nothing.
    const double mpv = processorOfPeer(
        u"mpv --no-config --really-quiet --profile=low-latency --no-audio --vd-lavc-threads=1 "
        "--rtsp-transport=tcp --vo=null --vf=lavfi=[scale=%1:%2:flags=bilinear,format=bgr0] %3"_s
            .arg(QString::number(tile.width()), QString::number(tile.height()), url),
        count);
    print(name + u" processor of decoding alone"_s, count, u"% of a core"_s, floor);
    print(name + u" processor of mpv"_s, count, u"% of a core"_s, mpv);

    QImage screen(wall, QImage::Format_RGB32);
    cue::StreamControl control;
    qint64 painted = 0;
    QObject::connect(&control, &cue::StreamControl::frameChanged, [&](int window) {
        const QPoint corner((window - 1) % side * tile.width(),
                            (window - 1) / side * tile.height());
        QPainter(&screen).drawImage(corner, control.frame(window));
        ++painted;
    });
    const auto total = [&](qint64 cue::StreamStatistics::*counter) {
        qint64 sum = 0;
        for (int window = 1; window <= count; ++window) {
            require(control.statistics(window).has_value(), "keep every stream playing");
            sum += control.statistics(window).value_or(cue::StreamStatistics()).*counter;
        }
        return sum;
    };
    startPlays(control, url, count, tile);
    runFor(3s);

    const qint64 droppedBefore = total(&cue::StreamStatistics::droppedFrames);
    const qint64 decodedBefore = total(&cue::StreamStatistics::decodedFrames);
    painted = 0;
    const double shown = percentOfACore(ownProcessorTime);
    print(name + u" processor"_s, count, u"% of a core"_s, shown);
    print(name + u" processor against decoding alone"_s, count, u"x"_s, shown / floor);
    print(name + u" peak memory"_s, count, u"MB"_s, peakMegabytes());
    print(name + u" painted"_s, count, u"fps"_s, double(painted) / count / (measuredTime / 1s));
    print(name + u" dropped"_s, count, u"frames"_s,
          double(total(&cue::StreamStatistics::droppedFrames) - droppedBefore));
    const qint64 decoded = total(&cue::StreamStatistics::decodedFrames) - decodedBefore;
    print(name + u" decoded"_s, count, u"fps"_s, double(decoded) / count / (measuredTime / 1s));

    for (int window = 1; window <= count; ++window)
        control.setViewSize(window, {});
    const double hidden = percentOfACore(ownProcessorTime);
    print(name + u" processor when hidden"_s, count, u"% of a core"_s, hidden);
    print(name + u" hidden against shown"_s, count, u"%"_s, 100 * hidden / shown);
    QElapsedTimer timer;
    timer.start();
    control.setViewSize(1, tile);
    runUntil([&] { return !control.frame(1).isNull(); }, "get the picture back");
    print(name + u" picture back after"_s, count, u"ms"_s, milliseconds(timer));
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
    measureWall(u"640x360 at 15 fps"_s, server.url(u"small"_s), 4, {1920, 1080});
    for (const QSize wall : {QSize(640, 360), QSize(1920, 1080)})
        measureWall(u"1080p at 25 fps"_s, server.url(u"large"_s), 2, wall);
    server.setFrozen(true);
    print(u"quit with hung cameras"_s, 16, u"ms"_s, quitTime(server.url(u"small"_s)));
    return 0;
}
