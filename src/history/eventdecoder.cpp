#include "eventdecoder.h"

#include "recordingformat.h"
#include "runbuilder.h"

namespace cue {
namespace {

bool isWord(std::string_view raw, std::string_view word)
{
    return raw.size() == word.size() + 2 && raw.front() == '"' && raw.back() == '"'
           && raw.substr(1, word.size()) == word;
}

bool isWord(std::string_view raw, QLatin1StringView word)
{
    return isWord(raw, std::string_view(word.data(), word.size()));
}

template<size_t... indexes>
void resetEvent(Event &event, size_t index, std::index_sequence<indexes...>)
{
    ((index == indexes ? void(event.emplace<indexes>()) : void()), ...);
}

} // namespace

class EventDecoder::Members
{
public:
    Members(std::string_view text, EventDecoder *decoder) : m_decoder(decoder)
    {
        if (!m_fields.parse(text))
            fail(tr("this line is damaged: it is not a JSON object"));
    }

    bool isGood() const { return m_isGood; }
    std::string_view raw(std::string_view name) const { return m_fields.raw(name); }

    void fail(const QString &problem)
    {
        if (std::exchange(m_isGood, false))
            m_decoder->m_problem = problem;
    }

    template<typename T>
    void required(std::string_view name, T &value)
    {
        const std::string_view text = raw(name);
        if (text.empty() || !read(text, value)) {
            const QString problem = text.empty()
                                        ? tr("this line is damaged: \"%1\" is missing")
                                        : tr("this line is damaged: \"%1\" has a bad value");
            fail(problem.arg(QLatin1StringView(name.data(), qsizetype(name.size()))));
        }
    }

    template<typename T>
    void optional(std::string_view name, T &value, const T &usual)
    {
        if (raw(name).empty())
            value = usual;
        else
            required(name, value);
    }

private:
    template<typename T>
    bool read(std::string_view text, T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            for (int i = 0; i <= int(std::get<T>(format::lastValues)); ++i) {
                if (value = T(i); isWord(text, format::wordOf(value)))
                    return true;
            }
            return false;
        } else if constexpr (requires { value.has_value(); }) {
            return read(text, value.emplace());
        } else if constexpr (std::is_same_v<T, TaskId> || requires { typename T::period; }) {
            qint64 number = 0;
            const bool isNumber = JsonFields::read(text, number);
            value = T(number);
            return isNumber;
        } else {
            return JsonFields::read(text, value);
        }
    }

    bool read(std::string_view text, std::shared_ptr<const TaskOptions> &options)
    {
        auto &known = m_decoder->m_options;
        options = known.value(QByteArray::fromRawData(text.data(), qsizetype(text.size())));
        if (options)
            return true;
        auto parsed = std::make_shared<TaskOptions>();
        Members members(text, m_decoder);
        format::describe(members, *parsed);
        if (known.size() >= 4096)
            known.clear();
        options = *known.insert(QByteArray(text.data(), qsizetype(text.size())), parsed);
        if (!members.isGood())
            fail(m_decoder->m_problem);
        return true;
    }

    JsonFields m_fields;
    EventDecoder *m_decoder;
    bool m_isGood = true;
};

bool EventDecoder::isHeader(std::string_view text)
{
    JsonFields fields;
    return fields.parse(text) && isWord(fields.raw("format"), format::name);
}

bool EventDecoder::readHeader(std::string_view text, RecordingHeader &header, TaskCounts &evicted)
{
    if (!isHeader(text)) {
        m_problem = tr("this is not a Cuewatch recording");
        return false;
    }
    Members members(text, this);
    qint64 version = 0;
    members.required("version", version);
    if (version < 1 || version > Recording::version) {
        members.fail(tr("this recording has format version %1, and this Cuewatch reads up to "
                        "version %2; open it with a newer Cuewatch")
                         .arg(version)
                         .arg(Recording::version));
    }
    format::describe(members, header);
    format::describe(members, evicted);
    const auto isCount = [](qint64 count) { return count >= 0 && count < (qint64(1) << 53); };
    if (!std::all_of(evicted.states.begin(), evicted.states.end(), isCount)
        || !isCount(evicted.retried) || !isCount(evicted.warned))
        members.fail(tr("this line is damaged: a count is out of range"));
    return members.isGood();
}

bool EventDecoder::read(std::string_view text, Line &line)
{
    Members members(text, this);
    Time at{};
    members.required("us", at);
    if (at < Time(0) || at > RunBuilder::latestTime)
        members.fail(tr("this line is damaged: its time is out of range"));

    const std::string_view kind = members.raw("event");
    const auto &words = format::eventWords;
    const auto word = std::find_if(words.begin(), words.end(),
                                   [&](std::string_view known) { return isWord(kind, known); });
    if (word != words.end()) {
        Event &event = line.emplace<Event>();
        resetEvent(event, word - words.begin(), std::make_index_sequence<words.size()>());
        const auto readMembers = [&](auto &change) {
            change.at = at;
            format::describe(members, change);
        };
        std::visit(readMembers, event);
    } else if (isWord(kind, format::endWord)) {
        line = End{at};
    } else {
        members.fail(tr("this line is damaged: its event is unknown"));
    }
    return members.isGood();
}

} // namespace cue
