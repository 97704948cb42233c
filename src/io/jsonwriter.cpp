#include "jsonwriter.h"

#include <utility>

namespace cue {

std::string &JsonWriter::key(std::string_view name)
{
    if (!std::exchange(m_isEmpty, false))
        m_out += ',';
    m_out += '"';
    m_out += name;
    m_out += '"';
    return m_out += ':';
}

void JsonWriter::add(std::string_view name, QLatin1StringView word)
{
    (key(name) += '"').append(word.data(), word.size()) += '"';
}

void JsonWriter::add(std::string_view name, const QString &text)
{
    key(name);
    appendText(text);
}

void JsonWriter::add(std::string_view name, const QStringList &texts)
{
    key(name) += '[';
    for (const QString &text : texts) {
        if (m_out.back() != '[')
            m_out += ',';
        appendText(text);
    }
    m_out += ']';
}

void JsonWriter::appendText(QStringView text)
{
    m_out += '"';
    for (const QByteArray bytes = text.toUtf8(); const char c : bytes) {
        if (c == '"' || c == '\\')
            (m_out += '\\') += c;
        else if (c == '\n')
            m_out += "\\n";
        else if (uchar(c) < 0x20)
            (m_out += "\\u00") += QByteArray(1, c).toHex().constData();
        else
            m_out += c;
    }
    m_out += '"';
}

} // namespace cue
