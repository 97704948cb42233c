#pragma once

#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <cstdio>
#include <ctime>

namespace bench {

/// The processor time of all threads of this process.
inline double cpuSeconds()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

/// The processor time of the calling thread.
inline double threadCpuSeconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

/// A line of /proc/self/status, such as "VmRSS" or its peak "VmHWM", in bytes.
inline double memoryBytes(const QByteArray &field)
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field) + field.size() + 1).simplified().split(' ')[0].toDouble()
           * 1024;
}

/// Runs the event loop for a while.
inline void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Prints one figure, as the line of JSON that compare.mjs reads.
inline void report(const QByteArray &name, qint64 size, const char *unit, double value)
{
    std::printf(R"({"name": "%s", "size": %lld, "unit": "%s", "value": %.6g})"
                "\n",
                name.constData(), size, unit, value);
    std::fflush(stdout);
}

} // namespace bench
