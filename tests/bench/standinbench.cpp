// Loads the stand-in from a page on another thread, over loopback, while a monitor shows every
// call. Prints one JSON object per line.

#include "measure.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/realclock.h>
#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/standin.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QThread>
#include <QTimer>
#include <QUuid>
#include <QWebSocket>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int callCount = 50'000;
constexpr int mostUnanswered = 2'000;

struct PageResult
{
    int answered = 0;
    double seconds = 0;
};

/// As long as the frames of the vendor's client.
QString frameOf(const QString &function, const QString &argument)
{
    static const QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    return uR"({"cmd":"window.requestInterface","requestParams":{"funcName":"%1","argument":"%2"},)"
           R"("sequence":"%3","uuid":"{%3}","timestamp":"1700000000000"})"_s.arg(function, argument,
                                                                                 id);
}

/// Every call is a start for another camera, so each is a task, a reply and a push.
QString startFrame(int call)
{
    return frameOf(u"startPreview"_s,
                   uR"({\"cameraIndexCode\":\"camera-%1\",\"streamMode\":0,\"transMode\":1,)"
                   R"(\"gpuMode\":0,\"wndId\":%2})"_s.arg(call % 10'000)
                       .arg(call % 16 + 1));
}

/// Makes the calls at \a perSecond at most, and counts those that get code 0.
PageResult runPage(quint16 port, int perSecond)
{
    QWebSocket socket;
    QEventLoop loop;
    QElapsedTimer elapsed;
    int sent = 0;
    int replies = 0;
    PageResult result;

    QTimer pace;
    pace.setTimerType(Qt::PreciseTimer);
    pace.callOnTimeout([&] {
        const qint64 due = elapsed.nsecsElapsed() / 1000 * perSecond / 1'000'000;
        while (sent < std::min<qint64>({due, callCount, replies + mostUnanswered}))
            socket.sendTextMessage(startFrame(sent++));
    });
    QObject::connect(&socket, &QWebSocket::connected, [&] {
        socket.sendTextMessage(frameOf(u"init"_s, uR"({\"layout\":\"4x4\"})"_s));
    });
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [&](const QString &frame) {
        if (frame.contains(R"("cmd")"_L1))
            return;
        if (!pace.isActive()) {
            elapsed.start();
            pace.start(1ms);
            return;
        }
        result.answered += frame.contains(R"("code":0)"_L1) ? 1 : 0;
        result.seconds = double(elapsed.nsecsElapsed()) / 1e9;
        if (++replies == callCount)
            loop.quit();
    });
    QTimer::singleShot(2min, &loop, &QEventLoop::quit);
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl(u"ws://127.0.0.1:%1/"_s.arg(port)));
    loop.exec();
    return result;
}

bool measure(const QByteArray &name, int perSecond)
{
    cue::RealClock clock;
    cue::SimulatedControl control(clock);
    cue::StandIn standIn(control, clock);
    if (!standIn.listen(0)) {
        std::fprintf(stderr, "standinbench: %s\n", qPrintable(standIn.errorString()));
        return false;
    }
    cue::MonitorWidget monitor;
    monitor.history()->attach(&standIn);
    monitor.resize(1280, 800);
    monitor.show();
    QCoreApplication::processEvents();

    // The gaps between the ticks of a 1 ms timer are how long a click would have to wait.
    std::vector<double> gaps;
    QElapsedTimer sinceTick;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    tick.callOnTimeout([&] {
        gaps.push_back(double(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    });

    PageResult result;
    const std::unique_ptr<QThread> page(QThread::create(
        [&result, port = standIn.port(), perSecond] { result = runPage(port, perSecond); }));
    QEventLoop loop;
    QObject::connect(page.get(), &QThread::finished, &loop, &QEventLoop::quit);
    const double cpuBefore = bench::threadCpuSeconds();
    sinceTick.start();
    tick.start(1ms);
    page->start();
    loop.exec();
    const double cpu = bench::threadCpuSeconds() - cpuBefore;
    page->wait();

    if (result.answered != callCount) {
        std::fprintf(stderr, "standinbench: only %d calls succeeded\n", result.answered);
        return false;
    }
    std::ranges::sort(gaps);
    bench::report(name + "/answered", callCount, "calls/s", callCount / result.seconds);
    bench::report(name + "/gui-cpu", callCount, "us/call", cpu * 1e6 / callCount);
    bench::report(name + "/stall-p99", callCount, "ms", gaps[gaps.size() * 99 / 100]);
    bench::report(name + "/stall-longest", callCount, "ms", gaps.back());
    return true;
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // The pace is a ceiling, so it is set above the goal of 10,000 calls a second.
    return measure("standin/paced", 12'000) && measure("standin/flat-out", 1'000'000) ? 0 : 1;
}
