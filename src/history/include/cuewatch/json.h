#pragma once

#include <cuewatch/types.h>

#include <QByteArray>
#include <QStringList>
#include <QVarLengthArray>

#include <charconv>
#include <optional>
#include <string_view>

// A recording of a million tasks has four million lines. QJsonDocument would build a tree for
// each, so these two classes go straight between values and text.

namespace cue {

/// Appends one JSON object to a buffer. The object is closed on destruction.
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

/// The members of one JSON object, as pieces of the text that it was read from.
class JsonFields
{
public:
    /// Returns false if \a text is not one object. Values are checked when they are read.
    bool parse(std::string_view text);
    /// The text of a member's value; empty if there is no such member.
    std::string_view raw(std::string_view name) const;

    /// \name Each returns false if \a raw is not of that type.
    ///@{
    template<std::integral Number>
    static bool read(std::string_view raw, Number &number)
    {
        const auto [end, error] = std::from_chars(raw.data(), raw.data() + raw.size(), number);
        return error == std::errc() && end == raw.data() + raw.size();
    }
    static bool read(std::string_view raw, bool &flag);
    static bool read(std::string_view raw, double &number);
    static bool read(std::string_view raw, QString &text);
    static bool read(std::string_view raw, QStringList &texts);
    ///@}

private:
    QVarLengthArray<std::pair<std::string_view, std::string_view>, 16> m_members;
};

} // namespace cue
