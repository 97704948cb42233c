#include "eventdecoder.h"

#include "runbuilder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <utility>

namespace cue {
namespace {

template<size_t... indexes>
void resetEvent(Event &event, size_t index, std::index_sequence<indexes...>)
{
    ((index == indexes ? void(event.emplace<indexes>()) : void()), ...);
}

/// Reads the members of one object, as format::describe() lists them.
class MemberReader
{
    Q_DECLARE_TR_FUNCTIONS(cue::EventDecoder)

public:
    explicit MemberReader(QJsonObject object) : m_object(std::move(object)) {}

    /// The first thing that was wrong, if anything was.
    QString error() const { return m_error; }
    void fail(const QString &error) { m_error = m_error.isEmpty() ? error : m_error; }

    template<typename T>
    void required(const char *name, T &value)
    {
        if (!readMember(QLatin1StringView(name), value))
            fail(tr("this line is damaged: \"%1\" is missing").arg(QLatin1StringView(name)));
    }

    template<typename T>
    void optional(const char *name, T &value, const T &usual)
    {
        if (!readMember(QLatin1StringView(name), value))
            value = usual;
    }

private:
    // Returns whether the member is there.
    template<typename T>
    bool readMember(QLatin1StringView name, T &value)
    {
        const QJsonValue json = m_object.value(name);
        if (!json.isUndefined() && !read(json, value))
            fail(tr("this line is damaged: \"%1\" has a bad value").arg(name));
        return !json.isUndefined();
    }

    // Each of these returns false if the value is of the wrong type, or out of range.
    template<typename T>
    bool read(const QJsonValue &json, T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            const QString word = json.toString();
            for (int i = 0; i <= int(std::get<T>(format::lastValues)); ++i) {
                if (value = T(i); word == format::wordOf(value))
                    return true;
            }
            return false;
        } else if constexpr (requires { value.has_value(); }) {
            return read(json, value.emplace());
        } else {
            const qint64 number = json.toInteger(0);
            const bool isWhole = number == json.toInteger(1);
            value = T(number);
            if constexpr (std::is_integral_v<T>)
                return isWhole && std::in_range<T>(number);
            else
                return isWhole;
        }
    }

    static bool read(const QJsonValue &json, bool &flag)
    {
        flag = json.toBool();
        return json.isBool();
    }

    static bool read(const QJsonValue &json, double &number)
    {
        number = json.toDouble();
        return json.isDouble();
    }

    static bool read(const QJsonValue &json, QString &text)
    {
        text = json.toString();
        return json.isString();
    }

    static bool read(const QJsonValue &json, QDateTime &time)
    {
        time = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
        return time.isValid();
    }

    static bool read(const QJsonValue &json, QStringList &texts)
    {
        const QJsonArray items = json.toArray();
        return json.isArray()
               && std::all_of(items.begin(), items.end(), [&](const QJsonValue &item) {
                      return read(item, texts.emplace_back());
                  });
    }

    bool read(const QJsonValue &json, std::shared_ptr<const TaskOptions> &options)
    {
        const auto parsed = std::make_shared<TaskOptions>();
        MemberReader members(json.toObject());
        format::describe(members, *parsed);
        fail(members.error());
        options = parsed;
        return json.isObject();
    }

    QJsonObject m_object;
    QString m_error;
};

// QJsonDocument rounds a number from 2^63 on, so such a seed is read from the text.
std::optional<quint64> largeSeedIn(const QByteArray &header)
{
    static const QRegularExpression member(QStringLiteral(R"([{,]\s*"seed"\s*:\s*(\d+)\s*[,}])"));
    const quint64 seed = member.match(QString::fromUtf8(header)).captured(1).toULongLong();
    return std::in_range<qint64>(seed) ? std::nullopt : std::optional(seed);
}

} // namespace

bool EventDecoder::isHeader(const QByteArray &text)
{
    return QJsonDocument::fromJson(text)[u"format"].toString() == format::name;
}

EventDecoder::HeaderLine EventDecoder::readHeader(const QByteArray &text)
{
    if (!isHeader(text))
        return {.error = tr("this is not a Cuewatch recording")};
    QJsonObject object = QJsonDocument::fromJson(text).object();
    const std::optional<quint64> largeSeed = largeSeedIn(text);
    if (largeSeed)
        object.remove(u"seed");
    MemberReader members(object);
    qint64 version = 0;
    members.required("version", version);
    if (version < 1 || version > Recording::version) {
        members.fail(tr("this recording has format version %1, and this Cuewatch reads up to "
                        "version %2; open it with a newer Cuewatch")
                         .arg(version)
                         .arg(Recording::version));
    }
    format::Header header;
    format::describe(members, header);
    if (largeSeed)
        header.about.seed = largeSeed;

    const TaskCounts &evicted = header.evicted;
    const auto isCount = [](qint64 count) {
        return count >= 0 && count <= RunBuilder::largestCount;
    };
    if (!std::all_of(evicted.states.begin(), evicted.states.end(), isCount)
        || !isCount(evicted.retried) || !isCount(evicted.warned) || !isCount(header.evictedEvents))
        members.fail(tr("this line is damaged: a count is out of range"));
    return {header, members.error()};
}

EventDecoder::EventLine EventDecoder::read(const QByteArray &text)
{
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(text, &syntax);
    if (syntax.error == QJsonParseError::IllegalUTF8String)
        return {.error = tr("this line is not in UTF-8; save the file as UTF-8")};
    if (!document.isObject())
        return {.error = tr("this line is damaged: it is not a JSON object")};

    MemberReader members(document.object());
    EventLine line;
    members.required("us", line.at);
    if (line.at < Time(0) || line.at > RunBuilder::latestTime)
        members.fail(tr("this line is damaged: its time is out of range"));

    QString kind;
    members.required("event", kind);
    const auto &words = format::eventWords;
    if (const auto word = std::ranges::find(words, kind.toStdString()); word != words.end()) {
        Event &event = line.event.emplace();
        resetEvent(event, word - words.begin(),
                   std::make_index_sequence<std::variant_size_v<Event>>());
        const auto readMembers = [&](auto &change) {
            change.at = line.at;
            format::describe(members, change);
        };
        std::visit(readMembers, event);
    } else if (kind != format::endWord) {
        members.fail(tr("this line is damaged: its event is unknown"));
    }
    line.error = members.error();
    return line;
}

} // namespace cue
