#include <cuewatch/json.h>

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace cue {
namespace {

bool isJsonSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// Takes the tokens of a JSON text from its front.
class JsonScanner
{
public:
    explicit JsonScanner(std::string_view text) : m_at(text.data()), m_end(m_at + text.size()) {}

    bool atEnd()
    {
        while (m_at != m_end && isJsonSpace(*m_at))
            ++m_at;
        return m_at == m_end;
    }
    bool take(char c)
    {
        const bool isThere = !atEnd() && *m_at == c;
        m_at += isThere ? 1 : 0;
        return isThere;
    }
    /// A value of any type, with all that is nested in it. Empty if it is cut short.
    std::string_view takeValue()
    {
        if (atEnd())
            return {};
        const char *start = m_at;
        for (qsizetype depth = 0; m_at != m_end; ++m_at) {
            const char c = *m_at;
            if (c == '"') {
                if (!skipToClosingQuote())
                    return {};
            } else if (c == '{' || c == '[') {
                ++depth;
            } else if (depth > 0) {
                depth -= c == '}' || c == ']' ? 1 : 0;
            } else if (c == ',' || c == ':' || c == '}' || c == ']' || isJsonSpace(c)) {
                break;
            }
        }
        return {start, size_t(m_at - start)};
    }

private:
    bool skipToClosingQuote()
    {
        while (++m_at != m_end) {
            if (*m_at == '"')
                return true;
            if (*m_at == '\\' && ++m_at == m_end)
                break;
        }
        return false;
    }

    const char *m_at;
    const char *m_end;
};

bool isQuoted(std::string_view raw)
{
    return raw.size() >= 2 && raw.front() == '"' && raw.back() == '"';
}

} // namespace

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

bool JsonFields::parse(std::string_view text)
{
    m_members.clear();
    JsonScanner scanner(text);
    if (!scanner.take('{'))
        return false;
    if (scanner.take('}'))
        return scanner.atEnd();
    do {
        const std::string_view name = scanner.takeValue();
        if (!isQuoted(name) || !scanner.take(':'))
            return false;
        m_members.append({name.substr(1, name.size() - 2), scanner.takeValue()});
        if (m_members.back().second.empty())
            return false;
    } while (scanner.take(','));
    return scanner.take('}') && scanner.atEnd();
}

std::string_view JsonFields::raw(std::string_view name) const
{
    for (const auto &[key, value] : m_members) {
        if (key == name)
            return value;
    }
    return {};
}

bool JsonFields::read(std::string_view raw, bool &flag)
{
    flag = raw == "true";
    return flag || raw == "false";
}

bool JsonFields::read(std::string_view raw, double &number)
{
    bool isNumber = false;
    number = QByteArray(raw.data(), qsizetype(raw.size())).toDouble(&isNumber);
    return isNumber && qIsFinite(number);
}

bool JsonFields::read(std::string_view raw, QString &text)
{
    if (!isQuoted(raw))
        return false;
    const std::string_view inside = raw.substr(1, raw.size() - 2);
    if (std::none_of(inside.begin(), inside.end(), [](char c) { return c == '\\' || c == '"'; })) {
        text = QString::fromUtf8(inside.data(), qsizetype(inside.size()));
        return true;
    }
    const QByteArray array = '[' + QByteArray(raw.data(), qsizetype(raw.size())) + ']';
    const QJsonValue value = QJsonDocument::fromJson(array).array().at(0);
    text = value.toString();
    return value.isString();
}

bool JsonFields::read(std::string_view raw, QStringList &texts)
{
    JsonScanner scanner(raw);
    if (!scanner.take('['))
        return false;
    if (scanner.take(']'))
        return scanner.atEnd();
    do {
        if (!read(scanner.takeValue(), texts.emplace_back()))
            return false;
    } while (scanner.take(','));
    return scanner.take(']') && scanner.atEnd();
}

} // namespace cue
