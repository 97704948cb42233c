#include "eventencoder.h"

#include "io/jsonwriter.h"
#include "recordingformat.h"
#include "runbuilder.h"

namespace cue {
namespace {

// A character takes at most six bytes, and a line has at most five texts and lists.
constexpr qsizetype longestText = Recording::maxLineBytes / 32;
constexpr qsizetype longestQueueName = 1000;

/// Writes the members of one object, as format::describe() lists them.
class MemberWriter
{
public:
    enum class Lists : quint8 { Whole, Cut };

    explicit MemberWriter(std::string &out, Lists lists = Lists::Whole)
        : m_json(out), m_lists(lists)
    {}

    void startLine(Time at, QLatin1StringView event)
    {
        required("us", RunBuilder::withinLimits(at));
        required("event", event);
    }

    template<typename T>
    void required(std::string_view name, const T &value)
    {
        if constexpr (std::is_enum_v<T>)
            m_json.add(name, format::wordOf(value));
        else if constexpr (std::is_same_v<T, TaskId>)
            m_json.add(name, value.number());
        else if constexpr (requires { value.has_value(); })
            required(name, *value);
        else if constexpr (requires { typename T::period; })
            m_json.add(name, qint64(value.count()));
        else
            m_json.add(name, value);
    }

    void required(std::string_view name, const QString &text)
    {
        m_json.add(name, text.left(name == "queue" ? longestQueueName : longestText));
    }

    void required(std::string_view name, const QDateTime &time)
    {
        m_json.add(name, time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODateWithMs));
    }

    void required(std::string_view name, const QStringList &texts)
    {
        m_json.add(name, m_lists == Lists::Whole ? texts : firstThatFit(texts));
    }

    void required(std::string_view name, const std::shared_ptr<const TaskOptions> &options)
    {
        MemberWriter members(m_json.key(name), m_lists);
        if (options)
            format::describe(members, *options);
    }

    template<typename T>
    void optional(std::string_view name, const T &value, const T &usual)
    {
        if (!(value == usual))
            required(name, value);
    }

private:
    static QStringList firstThatFit(const QStringList &texts)
    {
        QStringList start;
        for (qsizetype room = longestText; room > 0 && start.size() < texts.size();) {
            start.append(texts[start.size()].left(room));
            room -= start.last().size() + 1;
        }
        return start;
    }

    JsonWriter m_json;
    Lists m_lists;
};

void addEventLine(std::string &out, const Event &event, MemberWriter::Lists lists)
{
    const auto addMembers = [&](const auto &change) {
        const std::string_view word = format::eventWords[event.index()];
        MemberWriter members(out, lists);
        members.startLine(change.at, QLatin1StringView(word.data(), qsizetype(word.size())));
        format::describe(members, change);
    };
    std::visit(addMembers, event);
    out += '\n';
}

} // namespace

void EventEncoder::addHeader(std::string &out, const RecordingHeader &header, const RunRecord &past)
{
    {
        const format::Header line{header, past.evicted(), past.evictedEvents()};
        MemberWriter members(out);
        members.required("format", format::name);
        members.required("version", Recording::version);
        format::describe(members, line);
    }
    out += '\n';
}

void EventEncoder::add(std::string &out, const Event &event)
{
    const size_t start = out.size();
    addEventLine(out, event, MemberWriter::Lists::Whole);
    if (qsizetype(out.size() - start) <= Recording::maxLineBytes)
        return;
    out.resize(start);
    addEventLine(out, event, MemberWriter::Lists::Cut);
    if (const auto *task = std::get_if<TaskSubmitted>(&event)) {
        add(out,
            TaskNoted{task->at, task->task, 0, TaskNoted::Kind::Warning, tr("Not recorded in full"),
                      tr("This task has more subjects or keys than a recording can hold.")});
    }
}

void EventEncoder::addEnd(std::string &out, Time at)
{
    MemberWriter(out).startLine(at, format::endWord);
    out += '\n';
}

} // namespace cue
