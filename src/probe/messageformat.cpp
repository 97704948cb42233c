#include "messageformat.h"

#include "commandformat.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace cue::wire {

namespace {

QJsonObject writeSteering(const Steering &steering)
{
    QJsonArray faults;
    for (const Fault &fault : steering.faults)
        faults.append(writeFault(fault));
    QJsonArray held;
    for (const HeldAttempt &attempt : steering.held) {
        held.append(QJsonObject{{u"call"_s, attempt.call},
                                {u"task"_s, attempt.task.number()},
                                {u"attempt"_s, attempt.attempt},
                                {u"kind"_s, attempt.kind},
                                {u"subject"_s, attempt.subject},
                                {u"hold"_s, wordOf(attempt.hold)},
                                {u"given_up"_s, attempt.isGivenUp}});
    }
    return {{u"control"_s, steering.isAllowed}, {u"faults"_s, faults}, {u"held"_s, held}};
}

Steering readSteering(const QJsonObject &object)
{
    Steering steering{object["control"_L1].toBool()};
    const QJsonArray faults = object["faults"_L1].toArray();
    for (qsizetype i = 0; i < std::min(faults.size(), maxFaults); ++i) {
        if (const std::optional<Fault> fault = readFault(faults[i].toObject()))
            steering.faults.append(*fault);
    }
    const QJsonArray held = object["held"_L1].toArray();
    for (qsizetype i = 0; i < std::min(held.size(), maxListedAttempts); ++i) {
        const QJsonValue item = held[i];
        steering.held.append(
            {item["call"_L1].toInteger(), TaskId(item["task"_L1].toInteger()),
             item["attempt"_L1].toInt(), item["kind"_L1].toString(), item["subject"_L1].toString(),
             item["hold"_L1].toString() == wordOf(Hold::Answer) ? Hold::Answer : Hold::Call,
             item["given_up"_L1].toBool()});
    }
    return steering;
}

QJsonObject writePages(const Pages &pages)
{
    QJsonArray mistakes;
    for (const PageMistake &mistake : pages.mistakes) {
        mistakes.append(QJsonObject{{u"number"_s, mistake.number},
                                    {u"mistake"_s, mistake.word},
                                    {u"title"_s, mistake.title},
                                    {u"text"_s, mistake.text}});
    }
    return {{u"connected"_s, pages.connected},
            {u"unanswered_calls"_s, pages.unansweredCalls},
            {u"wrong_windows"_s, pages.wrongWindows},
            {u"mistakes"_s, mistakes}};
}

QJsonObject writeSummary(const Summary &summary)
{
    QJsonObject wall;
    for (auto entry = summary.wall.cbegin(); entry != summary.wall.cend(); ++entry)
        wall.insert(entry.key(), entry.value());
    QJsonObject tasks{{u"retried"_s, summary.counts.retried}, {u"warned"_s, summary.counts.warned}};
    for (int state = 0; state <= int(TaskState::Dropped); ++state)
        tasks.insert(word(TaskState(state)), summary.counts.of(TaskState(state)));
    QJsonObject object = writeSteering(summary.steering);
    object.insert("wall"_L1, wall);
    object.insert("tasks"_L1, tasks);
    if (summary.pages)
        object.insert("pages"_L1, writePages(*summary.pages));
    return object;
}

} // namespace

MessageLine readMessage(const QByteArray &line)
{
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    const QString kind = object["message"_L1].toString();
    const QString error = object["error"_L1].toString();
    if (kind == "hello"_L1)
        return {true, Hello{Time(object["us"_L1].toInteger())}, object["protocol"_L1].toInteger()};
    if (kind == "steering"_L1)
        return {true, readSteering(object)};
    if (kind == "reply"_L1)
        return {true, CommandReply{object["id"_L1].toInteger(), error}};
    if (kind == "behind"_L1 || kind == "expired"_L1)
        return {true, kind == "behind"_L1 ? Notice::Behind : Notice::Expired};
    if (kind == "error"_L1)
        return {true, Refusal{error}};
    return {!kind.isEmpty()};
}

QByteArray writeMessage(const Message &message)
{
    QJsonObject object;
    const auto writeMembers = Overloaded{
        [&](const Hello &hello) {
            object = {{u"protocol"_s, protocolVersion}, {u"us"_s, qint64(hello.now.count())}};
            return "hello"_L1;
        },
        [&](const Steering &steering) {
            object = writeSteering(steering);
            return "steering"_L1;
        },
        [&](const CommandReply &reply) {
            object = reply.summary ? writeSummary(*reply.summary) : QJsonObject();
            object.insert("id"_L1, reply.id);
            if (!reply.error.isEmpty())
                object.insert("error"_L1, reply.error);
            return "reply"_L1;
        },
        [](Notice notice) { return notice == Notice::Behind ? "behind"_L1 : "expired"_L1; },
        [&](const Refusal &refusal) {
            object.insert("error"_L1, refusal.error);
            return "error"_L1;
        }};
    const QLatin1StringView kind = std::visit(writeMembers, message);
    object.insert("message"_L1, kind);
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace cue::wire
