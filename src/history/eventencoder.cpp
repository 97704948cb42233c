#include "eventencoder.h"

#include "recordingformat.h"

#include <cuewatch/json.h>

namespace cue {

class EventEncoder::Members
{
public:
    explicit Members(std::string &out, EventEncoder *encoder = nullptr)
        : m_json(out), m_encoder(encoder)
    {}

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

    // Whatever is written must be read back, so no text may make its line too long.
    void required(std::string_view name, const QString &text)
    {
        constexpr qsizetype longest = Recording::maxLineBytes / 32;
        m_json.add(name, text.size() > longest ? text.left(longest) : text);
    }

    void required(std::string_view name, const std::shared_ptr<const TaskOptions> &options)
    {
        if (options != m_encoder->m_options || !options) {
            m_encoder->m_options = options;
            m_encoder->m_optionsText.clear();
            Members members(m_encoder->m_optionsText);
            if (options)
                format::describe(members, *options);
        }
        m_json.key(name) += m_encoder->m_optionsText;
    }

    template<typename T>
    void optional(std::string_view name, const T &value, const T &usual)
    {
        if (!(value == usual))
            required(name, value);
    }

private:
    JsonWriter m_json;
    EventEncoder *m_encoder;
};

void EventEncoder::addHeader(std::string &out, const RecordingHeader &header,
                             const TaskCounts &evicted)
{
    {
        Members members(out);
        members.required("format", format::name);
        members.required("version", Recording::version);
        format::describe(members, header);
        format::describe(members, evicted);
    }
    out += '\n';
}

void EventEncoder::add(std::string &out, const Event &event)
{
    const auto addMembers = [&](const auto &change) {
        const std::string_view word = format::eventWords[event.index()];
        Members members(out, this);
        members.required("us", change.at);
        members.required("event", QLatin1StringView(word.data(), qsizetype(word.size())));
        format::describe(members, change);
    };
    std::visit(addMembers, event);
    out += '\n';
}

void EventEncoder::addEnd(std::string &out, Time at)
{
    {
        Members members(out);
        members.required("us", at);
        members.required("event", format::endWord);
    }
    out += '\n';
}

} // namespace cue
