#include "programs.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>

#include <sys/stat.h>
#include <unistd.h>
#else
#include <qt_windows.h>
#endif

using namespace Qt::StringLiterals;

namespace cue {

namespace {

// A service and a desktop session must find the same folder, so TMPDIR and XDG_RUNTIME_DIR, which
// differ between them, are not used.
QString probeFolder()
{
    if (const QString chosen = qEnvironmentVariable("CUEWATCH_PROBE_DIR"); !chosen.isEmpty())
        return QDir(chosen).absolutePath();
#ifdef Q_OS_UNIX
    return u"/tmp/cuewatch-%1"_s.arg(geteuid());
#else
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/cuewatch/probes"_L1;
#endif
}

QString fileOf(const Program &program)
{
    return probeFolder() + u'/' + program.id();
}

Program programOf(const QString &name, qint64 pid)
{
    Program program{name, pid};
#ifdef Q_OS_UNIX
    program.address = fileOf(program);
#else
    program.address = "cuewatch-"_L1 + program.id();
#endif
    return program;
}

bool isListening(const Program &program)
{
#ifdef Q_OS_UNIX
    QLocalSocket socket;
    socket.connectToServer(program.address);
    return socket.state() != QLocalSocket::UnconnectedState;
#else
    // Connecting would use up the pipes of a program that is stopped, and then wait for seconds.
    const std::wstring pipe = (uR"(\\.\pipe\)"_s + program.address).toStdWString();
    return WaitNamedPipeW(pipe.c_str(), 1) != 0 || GetLastError() == ERROR_SEM_TIMEOUT;
#endif
}

// Some Unix systems also refuse a connection to a program that is merely stopped.
bool mayStillRun([[maybe_unused]] const Program &program)
{
#ifdef Q_OS_UNIX
    return kill(pid_t(program.pid), 0) == 0 || errno != ESRCH;
#else
    return false;
#endif
}

} // namespace

QString Programs::checkFolder()
{
#ifdef Q_OS_UNIX
    struct stat status = {};
    if (lstat(QFile::encodeName(probeFolder()).constData(), &status) == 0
        && (!S_ISDIR(status.st_mode) || status.st_uid != geteuid()
            || (status.st_mode & (S_IWGRP | S_IWOTH)) != 0)) {
        return tr("%1 must be a folder that only you can write to. Remove it, or set "
                  "CUEWATCH_PROBE_DIR to another.")
            .arg(probeFolder());
    }
#endif
    return {};
}

Programs::Listing Programs::find(const QString &name)
{
    if (name.contains(u'/')) {
        const QFileInfo file(name);
        const Program program{file.fileName(), 0, file.absoluteFilePath(), file.lastModified()};
        return {isListening(program) ? QList{program} : QList<Program>()};
    }
    Listing listing{.error = checkFolder()};
    if (!listing.error.isEmpty())
        return listing;
#ifdef Q_OS_UNIX
    const QDir::Filters kinds = QDir::System | QDir::Hidden;
#else
    const QDir::Filters kinds = QDir::Files | QDir::Hidden;
#endif
    const QString wanted = cleanName(name);
    for (const QFileInfo &file :
         QDir(probeFolder()).entryInfoList(kinds, QDir::Time | QDir::Reversed)) {
        Program program = programOf(file.completeBaseName(), file.suffix().toUInt());
        program.since = file.lastModified();
        if (program.pid == 0 || program.id() != file.fileName()
            || (!name.isEmpty() && program.name != wanted && program.id() != name))
            continue;
        if (isListening(program))
            listing.programs.append(program);
        else if (!mayStillRun(program))
            withdraw(program);
    }
    return listing;
}

QString Programs::cleanName(const QString &name)
{
    // The whole path of a socket may have only about a hundred bytes.
    constexpr qsizetype mostBytes = 48;
    QString clean = name.left(mostBytes);
    for (QChar &c : clean)
        c = c.isLetterOrNumber() || c == u'-' || c == u'.' ? c : u'_';
    while (clean.toUtf8().size() > mostBytes)
        clean.chop(1);
    return clean.isEmpty() ? u"program"_s : clean;
}

Program Programs::thisProcess(const QString &name)
{
    return programOf(name, QCoreApplication::applicationPid());
}

QString Programs::listen(QLocalServer &server, const Program &program)
{
    QDir().mkdir(probeFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!QDir().mkpath(probeFolder()))
        return tr("The folder %1 cannot be made.").arg(QDir::toNativeSeparators(probeFolder()));
    if (QString error = checkFolder(); !error.isEmpty())
        return error;
    if (isListening(program))
        return tr("Another probe is listening as %1.").arg(program.id());
    withdraw(program);
    server.setSocketOptions(QLocalServer::UserAccessOption);
    if (!server.listen(program.address))
        return tr("It cannot listen at %1: %2.").arg(program.address, server.errorString());
#ifndef Q_OS_UNIX
    // The file comes last, because find() removes one that has no pipe.
    if (QFile file(fileOf(program)); !file.open(QIODevice::WriteOnly)) {
        server.close();
        return file.errorString();
    }
#endif
    return {};
}

void Programs::withdraw(const Program &program)
{
    QFile::remove(fileOf(program));
}

} // namespace cue
