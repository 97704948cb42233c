#include "console.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace cue::cli {

#ifdef Q_OS_WIN
// Null unless the stream goes to a console. _isatty() would also say yes to NUL.
static HANDLE consoleOf(FILE *stream)
{
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

static bool isTerminal()
{
    return consoleOf(stderr) != nullptr;
}

// A console gets UTF-16, whatever its code page. A file or a pipe gets the bytes unchanged.
static void writeUtf8(std::string_view bytes, FILE *stream)
{
    if (const HANDLE console = consoleOf(stream)) {
        const QString text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
        DWORD written = 0;
        WriteConsoleW(console, text.utf16(), DWORD(text.size()), &written, nullptr);
    } else {
        _setmode(_fileno(stream), _O_BINARY);
        std::fwrite(bytes.data(), 1, bytes.size(), stream);
    }
}
#else
static bool isTerminal()
{
    return isatty(fileno(stderr)) != 0;
}

static void writeUtf8(std::string_view bytes, FILE *stream)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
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
    writeUtf8(line.toStdString() + '\n', stream);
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
    std::fflush(stderr); // Windows buffers it when it goes to a pipe.
}

void printRaw(std::string_view bytes)
{
    writeUtf8(bytes, stdout);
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

bool showProgress(double share)
{
    static int shownPercent = -1;
    const auto percent = int(share * 100);
    if (std::exchange(shownPercent, percent) != percent && isTerminal()) {
        const QByteArray bar = QByteArray(int(share * barWidth), '#').leftJustified(barWidth, '.');
        std::fprintf(stderr, "\r[%s] %3d %%", bar.constData(), percent);
    }
    return true;
}

void clearProgress()
{
    if (isTerminal())
        std::fprintf(stderr, "\r%*s\r", barWidth + 8, "");
}

} // namespace cue::cli
