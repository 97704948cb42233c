#pragma once

#include <QFile>

#include <cstdio>
#include <ctime>

namespace bench {

/// The processor time of all threads of this process.
inline double cpuSeconds()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

/// A line of /proc/self/status, such as "VmRSS" or its peak "VmHWM", in bytes.
inline double memoryBytes(const QByteArray &field)
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf(field) + field.size() + 1).simplified().split(' ')[0].toDouble()
           * 1024;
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
