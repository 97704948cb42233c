#pragma once

#include "attach/attachment.h"
#include "testregistry.h"

#include <cuewatch/history.h>
#include <cuewatch/probe.h>
#include <cuewatch/taskqueue.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

/// Waits long enough for a busy machine, and looks often enough to be quick on an idle one.
#define CUEWATCH_AWAIT(condition) QVERIFY(cue::test::await([&] { return bool(condition); }))

namespace cue::test {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

inline bool await(const std::function<bool()> &condition)
{
    const QDeadlineTimer deadline(30s);
    while (!condition() && !deadline.hasExpired())
        QTest::qWait(1);
    return condition();
}

/// Keeps the probes of a test, and of the programs that it starts, apart from all others.
struct ProbeFolder : QTemporaryDir
{
    ProbeFolder() { qputenv("CUEWATCH_PROBE_DIR", QFile::encodeName(path())); }
};

/// Watches as the window does.
struct Watcher
{
    explicit Watcher(const QString &name = u"shop"_s)
    {
        history.attach(&attachment);
        QObject::connect(&attachment, &Attachment::replied,
                         [this](qint64 id, const QString &error) { replies.insert(id, error); });
        attach(name);
    }

    void attach(const QString &name) { attachment.attach(Programs::find(name).programs.value(0)); }
    /// Returns the error of the reply.
    QString command(const wire::Action &action)
    {
        const qint64 id = attachment.send(action);
        await([&] { return replies.contains(id); });
        return replies.value(id, u"no reply"_s);
    }
    const RunRecord &run() const { return history.record(); }
    RecordedTask task(qint64 number) const
    {
        const RecordedTask *found = run().find(TaskId(number));
        return found ? *found : RecordedTask();
    }
    const QList<wire::HeldAttempt> &held() const { return attachment.steering().held; }

    QHash<qint64, QString> replies;
    Attachment attachment;
    History history;
};

/// Speaks the protocol line by line, as a program in another language does.
struct RawWatcher : QLocalSocket
{
    RawWatcher() { connectToServer(Programs::find(u"shop"_s).programs.value(0).address); }

    /// Skips to the next message of \a kind.
    QJsonObject next(const QString &kind)
    {
        while (await([this] { return canReadLine() || state() == UnconnectedState; })
               && canReadLine()) {
            QJsonObject line = QJsonDocument::fromJson(readLine()).object();
            if (line.value(u"message") == kind)
                return line;
        }
        return {};
    }
    QJsonObject ask(const QByteArray &line)
    {
        write(line + '\n');
        return next(u"reply"_s);
    }
};

inline void succeedAtOnce(const Attempt &attempt)
{
    attempt.succeed();
}

inline void neverAnswer(const Attempt &attempt)
{
    attempt.leaveUnanswered();
}

} // namespace cue::test
