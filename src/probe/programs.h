#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QList>

class QLocalServer;

namespace cue {

/// A program that has a probe.
struct Program
{
    QString name;
    qint64 pid = 0;  ///< Zero for a socket that was named by its path.
    QString address; ///< For QLocalSocket.
    QDateTime since{};

    /// Tells programs of one name apart: "shop.4242". It is also the name of its file.
    QString id() const { return pid > 0 ? name + u'.' + QString::number(pid) : name; }
    bool operator==(const Program &) const = default;
};

/// The folder in which this user's probes are found. Each is a socket there; on Windows, an empty
/// file that stands for a named pipe.
class Programs
{
    Q_DECLARE_TR_FUNCTIONS(cue::Programs)

public:
    struct Listing
    {
        QList<Program> programs; ///< The oldest comes first.
        QString error;
    };

    /// The programs that are running and have \a name as their name or id; all if it is empty. A
    /// name with a slash is the path of a socket. It removes what crashed programs have left.
    static Listing find(const QString &name = {});

    /// \a name as it can stand in a file's name on every system.
    static QString cleanName(const QString &name);
    /// This process under a clean \a name.
    static Program thisProcess(const QString &name);
    /// Has \a server listen as \a program, for this user alone. Returns what went wrong, or an
    /// empty string.
    static QString listen(QLocalServer &server, const Program &program);
    /// Takes \a program off the list.
    static void withdraw(const Program &program);

private:
    static QString checkFolder();
};

} // namespace cue
