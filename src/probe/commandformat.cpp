#include "commandformat.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace cue::wire {

namespace {

// Each list is in the order of its enumeration.
constexpr std::array requestWords{"watch"_L1, "ping"_L1, "state"_L1, "reset"_L1, "disconnect"_L1};
constexpr std::array queueWords{"cancel"_L1, "retry"_L1,  "jump"_L1,  "touch"_L1, "clear"_L1,
                                "pause"_L1,  "resume"_L1, "limit"_L1, "init"_L1};
constexpr std::array holdWords{"nothing"_L1, "call"_L1, "answer"_L1};
constexpr std::array drawnWords{"ok"_L1, "fail"_L1, "refuse"_L1, "hang"_L1};
constexpr std::array handWords{"ok"_L1, "fail"_L1, "refuse"_L1, "hold"_L1};

constexpr qint64 largestCount = 1'000'000;
constexpr qsizetype longestFilter = 1000;

template<typename Enum, size_t size>
std::optional<Enum> valueOfWord(const std::array<QLatin1StringView, size> &words,
                                const QString &word)
{
    const auto found = std::find(words.begin(), words.end(), word);
    return found == words.end() ? std::nullopt : std::optional(Enum(found - words.begin()));
}

/// Takes the members of one object, and keeps the first thing that was wrong with them.
class CommandMembers
{
public:
    explicit CommandMembers(QJsonObject object) : m_object(std::move(object)) {}

    /// A member that was not taken is an error too. Otherwise a misspelt one would be ignored.
    QString error() const
    {
        if (!m_error.isEmpty() || m_object.isEmpty())
            return m_error;
        return u"this command has no member \"%1\""_s.arg(m_object.begin().key().left(40));
    }

    qint64 number(QLatin1StringView name, qint64 least, qint64 most)
    {
        return numberOf(name, m_object.take(name), least, most);
    }

    /// Zero if the member is absent.
    qint64 optionalNumber(QLatin1StringView name, qint64 least, qint64 most)
    {
        return m_object.contains(name) ? number(name, least, most) : 0;
    }

    double chance(QLatin1StringView name)
    {
        const QJsonValue value = m_object.take(name);
        const double chance = value.isUndefined() ? 0 : value.toDouble(-1);
        require(chance >= 0 && chance <= 1, name, u"a number from 0 to 1"_s);
        return chance;
    }

    QString text(QLatin1StringView name)
    {
        const QJsonValue value = m_object.take(name);
        require(value.isUndefined()
                    || (value.isString() && value.toString().size() <= longestFilter),
                name, u"a text of at most %1 characters"_s.arg(longestFilter));
        return value.toString();
    }

    template<typename Enum, size_t size>
    Enum word(QLatin1StringView name, const std::array<QLatin1StringView, size> &words)
    {
        const QJsonValue value = m_object.take(name);
        return value.isUndefined() ? Enum() : wordOf<Enum>(name, value, words);
    }

    QList<Reply> answers(QLatin1StringView name)
    {
        const QJsonValue value = m_object.take(name);
        require(value.isUndefined() || value.isArray(), name, u"a list"_s);
        const QJsonArray items = value.toArray();
        QList<Reply> answers;
        for (const QJsonValue item : items)
            answers.append(wordOf<Reply>(name, item, drawnWords));
        return answers;
    }

    Latency latency(QLatin1StringView name)
    {
        const auto timeOf = [&](const QJsonValue &value, Latency::Milliseconds least = {}) {
            return Latency::Milliseconds(numberOf(name, value, least.count(), longestWait.count()));
        };
        const QJsonValue value = m_object.take(name);
        Latency latency;
        if (value.isArray()) {
            const QJsonArray items = value.toArray();
            for (const QJsonValue item : items)
                latency.perAttempt.append(timeOf(item));
        } else if (!value.isUndefined()) {
            latency.min = timeOf(value.isObject() ? value["min"_L1] : value);
            latency.max = timeOf(value.isObject() ? value["max"_L1] : value, latency.min);
        }
        return latency;
    }

private:
    void require(bool isMet, QLatin1StringView name, const QString &what)
    {
        if (!isMet && m_error.isEmpty())
            m_error = u"\"%1\" must be %2"_s.arg(name, what);
    }

    qint64 numberOf(QLatin1StringView name, const QJsonValue &value, qint64 least, qint64 most)
    {
        const qint64 number = value.toInteger(-1);
        require(number >= least && number <= most, name,
                u"a whole number from %1 to %2"_s.arg(least).arg(most));
        return std::clamp(number, least, most);
    }

    template<typename Enum, size_t size>
    Enum wordOf(QLatin1StringView name, const QJsonValue &value,
                const std::array<QLatin1StringView, size> &words)
    {
        const std::optional<Enum> found = valueOfWord<Enum>(words, value.toString());
        require(found.has_value(), name,
                "one of: "_L1 + QStringList(words.begin(), words.end()).join(", "_L1));
        return found.value_or(Enum());
    }

    QJsonObject m_object;
    QString m_error;
};

Fault takeFault(CommandMembers &members)
{
    return {members.text("queue"_L1),
            members.text("kind"_L1),
            members.text("subject"_L1),
            int(members.optionalNumber("count"_L1, 1, largestCount)),
            {members.latency("latency_ms"_L1), members.chance("fail"_L1), members.chance("hang"_L1),
             members.answers("answers"_L1)},
            members.word<Hold>("hold"_L1, holdWords)};
}

QueueCommand takeQueueCommand(QueueCommand::Kind kind, CommandMembers &members)
{
    QueueCommand command{kind};
    if (command.namesTask())
        command.task = TaskId(members.number("task"_L1, 1, largestNumber));
    else
        command.queue = members.text("queue"_L1);
    if (kind == QueueCommand::Kind::Jump)
        command.before = TaskId(members.optionalNumber("before"_L1, 1, largestNumber));
    if (kind == QueueCommand::Kind::Limit)
        command.limit = int(members.number("limit"_L1, 1, largestCount));
    return command;
}

std::optional<Action> takeAction(const QString &word, CommandMembers &members)
{
    if (const auto request = valueOfWord<Request>(requestWords, word))
        return *request;
    if (const auto kind = valueOfWord<QueueCommand::Kind>(queueWords, word))
        return takeQueueCommand(*kind, members);
    if (word == "fault"_L1)
        return takeFault(members);
    if (word == "answer"_L1) {
        return AnswerCall{members.optionalNumber("call"_L1, 1, largestNumber),
                          members.word<AnswerCall::Reply>("reply"_L1, handWords)};
    }
    return std::nullopt;
}

/// Leaves out a member that is zero or empty.
void insertIfSet(QJsonObject &object, QLatin1StringView name, const QJsonValue &value)
{
    if (value.toDouble() != 0 || !value.toString().isEmpty() || !value.toArray().isEmpty()
        || value.isObject())
        object.insert(name, value);
}

QJsonValue writeLatency(const Latency &latency)
{
    QJsonArray times;
    for (const Latency::Milliseconds time : latency.perAttempt)
        times.append(qint64(time.count()));
    if (!times.isEmpty())
        return times;
    if (latency.max <= latency.min)
        return qint64(latency.min.count());
    return QJsonObject{{u"min"_s, qint64(latency.min.count())},
                       {u"max"_s, qint64(latency.max.count())}};
}

} // namespace

CommandLine readCommand(const QByteArray &line)
{
    QJsonObject object = QJsonDocument::fromJson(line).object();
    if (object.value("protocol"_L1).toDouble() > protocolVersion) {
        return {.error = u"the watcher speaks protocol %1, and this program only up to %2"_s
                             .arg(object.value("protocol"_L1).toDouble())
                             .arg(protocolVersion),
                .isFatal = true};
    }
    const QJsonValue word = object.take("command"_L1);
    if (!word.isString())
        return {.error = u"a line must be a JSON object with a \"command\""_s, .isFatal = true};

    CommandMembers members(object);
    members.optionalNumber("protocol"_L1, 1, protocolVersion);
    Command command{.id = members.optionalNumber("id"_L1, 0, largestNumber),
                    .lease = std::chrono::milliseconds(
                        members.optionalNumber("lease_ms"_L1, 1, longestWait.count()))};
    const std::optional<Action> action = takeAction(word.toString(), members);
    if (!action)
        return {command, u"there is no command \"%1\""_s.arg(word.toString().left(40))};
    command.action = *action;
    return {command, members.error()};
}

QByteArray writeCommand(const Command &command)
{
    QJsonObject object;
    const auto writeAction =
        Overloaded{[&](Request request) {
                       if (request == Request::Watch)
                           object.insert("protocol"_L1, protocolVersion);
                       return requestWords.at(size_t(request));
                   },
                   [&](const QueueCommand &queueCommand) {
                       insertIfSet(object, "task"_L1, queueCommand.task.number());
                       insertIfSet(object, "before"_L1, queueCommand.before.number());
                       insertIfSet(object, "limit"_L1, queueCommand.limit);
                       insertIfSet(object, "queue"_L1, queueCommand.queue);
                       return queueWords.at(size_t(queueCommand.kind));
                   },
                   [&](const Fault &fault) {
                       object = writeFault(fault);
                       return "fault"_L1;
                   },
                   [&](const AnswerCall &answer) {
                       insertIfSet(object, "call"_L1, answer.call);
                       object.insert("reply"_L1, handWords.at(size_t(answer.reply)));
                       return "answer"_L1;
                   }};
    const QLatin1StringView word = std::visit(writeAction, command.action);
    object.insert("command"_L1, word);
    insertIfSet(object, "id"_L1, command.id);
    insertIfSet(object, "lease_ms"_L1, qint64(command.lease.count()));
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject writeFault(const Fault &fault)
{
    QJsonArray answers;
    for (const Reply reply : fault.behaviour.answers)
        answers.append(drawnWords.at(size_t(reply)));
    QJsonObject object;
    insertIfSet(object, "queue"_L1, fault.queue);
    insertIfSet(object, "kind"_L1, fault.kind);
    insertIfSet(object, "subject"_L1, fault.subject);
    insertIfSet(object, "count"_L1, fault.count);
    insertIfSet(object, "latency_ms"_L1, writeLatency(fault.behaviour.latency));
    insertIfSet(object, "fail"_L1, fault.behaviour.fail);
    insertIfSet(object, "hang"_L1, fault.behaviour.hang);
    insertIfSet(object, "answers"_L1, answers);
    if (fault.hold != Hold::Nothing)
        object.insert("hold"_L1, wordOf(fault.hold));
    return object;
}

std::optional<Fault> readFault(const QJsonObject &object)
{
    CommandMembers members(object);
    const Fault fault = takeFault(members);
    return members.error().isEmpty() ? std::optional(fault) : std::nullopt;
}

QLatin1StringView wordOf(Hold hold)
{
    return holdWords.at(size_t(hold));
}

} // namespace cue::wire
