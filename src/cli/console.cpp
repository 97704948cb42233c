#include "console.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace cue::cli {

#ifdef Q_OS_WIN
[[maybe_unused]] static const bool isUtf8 = SetConsoleOutputCP(CP_UTF8) != 0;

static bool isTerminal()
{
    return _isatty(_fileno(stderr)) != 0;
}
#else
static bool isTerminal()
{
    return isatty(fileno(stderr)) != 0;
}
#endif

static int firstOutputError = 0;

// Called directly after each write, while errno is still that of the write.
static void checkOutput()
{
    if (firstOutputError == 0 && std::ferror(stdout) != 0)
        firstOutputError = errno != 0 ? errno : EIO;
}

static void writeLine(QString line, FILE *stream)
{
    std::ranges::replace_if(
        line, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    std::fprintf(stream, "%s\n", line.toUtf8().constData());
}

void printLine(const QString &line)
{
    writeLine(line, stdout);
    checkOutput();
}

void printError(const QString &line)
{
    flushOutput();
    writeLine(line, stderr);
}

void printRaw(std::string_view bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    checkOutput();
}

void flushOutput()
{
    std::fflush(stdout);
    checkOutput();
}

QString outputError()
{
    return firstOutputError == 0
               ? QString()
               : QString::fromLocal8Bit(std::generic_category().message(firstOutputError).c_str());
}

constexpr int barWidth = 40;

void showProgress(double share)
{
    if (isTerminal()) {
        const QByteArray bar = QByteArray(int(share * barWidth), '#').leftJustified(barWidth, '.');
        std::fprintf(stderr, "\r[%s] %3d %%", bar.constData(), int(share * 100));
    }
}

void clearProgress()
{
    if (isTerminal())
        std::fprintf(stderr, "\r%*s\r", barWidth + 8, "");
}

} // namespace cue::cli
