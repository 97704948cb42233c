#pragma once

#include <QByteArray>
#include <QStringList>

#include <charconv>
#include <string>
#include <string_view>

namespace cue {

/// Appends one JSON object to a buffer. The object is closed on destruction.
///
/// Unlike QJsonDocument it keeps the order of the members, writes every 64-bit number exactly, and
/// builds no tree, which matters because a recorder runs it for each event on the queue's thread.
class JsonWriter
{
public:
    explicit JsonWriter(std::string &out) : m_out(out) { m_out += '{'; }
    ~JsonWriter() { m_out += '}'; }
    Q_DISABLE_COPY_MOVE(JsonWriter)

    /// Starts a member, whose value the caller appends to the buffer that is returned.
    std::string &key(std::string_view name);

    template<typename Number>
    requires std::is_arithmetic_v<Number>
    void add(std::string_view name, Number number)
    {
        if constexpr (std::is_same_v<Number, bool>) {
            key(name) += number ? "true" : "false";
        } else if constexpr (std::is_floating_point_v<Number>) {
            key(name) += QByteArray::number(qIsFinite(number) ? number : 0, 'g', 17).constData();
        } else {
            char digits[24];
            key(name).append(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
        }
    }
    /// \a word must need no escaping.
    void add(std::string_view name, QLatin1StringView word);
    void add(std::string_view name, const QString &text);
    void add(std::string_view name, const QStringList &texts);

private:
    void appendText(QStringView text);

    std::string &m_out;
    bool m_isEmpty = true;
};

} // namespace cue
