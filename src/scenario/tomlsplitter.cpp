#include "tomlsplitter.h"

#include <cuewatch/scenario.h>

#include <algorithm>
#include <optional>

namespace cue::format {

namespace {

/// Scans TOML once, and knows just enough of it to find strings, brackets and table headers.
class TomlSplitter
{
public:
    TomlSplitter(std::string_view text, bool cut) : m_text(text), m_cut(cut) {}

    SplitToml run()
    {
        for (; m_at < m_text.size(); ++m_at)
            scan(m_text[m_at]);
        if (m_cannotCut)
            return TomlSplitter(m_text, false).run();
        if (m_piece && m_piece->inArray)
            m_piece.reset();
        closePiece(m_text.size());
        m_result.rest += m_text.substr(m_copied);
        return std::move(m_result);
    }

private:
    static constexpr int stepsPerPiece = 256;

    struct OpenPiece
    {
        size_t begin;
        bool inArray;
        int steps = 0;
        int dots = 0;
    };

    void scan(char c)
    {
        switch (c) {
        case ' ':
        case '\t':
        case '\r':
            return;
        case '\n':
            m_lineStart = m_depth == 0;
            m_dots = 0;
            return;
        case '#':
            m_at = std::min(m_text.find('\n', m_at), m_text.size()) - 1;
            return;
        default:
            break;
        }
        if (m_inHeader && m_depth > 0 && (c & 0x80) != 0)
            fail(InputError::tr(
                "a name with letters outside ASCII needs quotes, as in [cameras.\"门口\"]"));
        if (std::exchange(m_lineStart, false))
            beginStatement();
        if (c == '"' || c == '\'')
            skipString(c);
        else if (c == '[' || c == '{')
            open(c);
        else if (c == ']' || c == '}')
            close();
        else if (c == '.' && ++m_dots > limits::nesting)
            failAsTooDeep();
        else if (c == '=' || c == ',')
            separate(c);
    }

    // Whether the text from here on is these tokens, with any blanks between them.
    bool startsWith(std::initializer_list<std::string_view> tokens) const
    {
        std::string_view rest = m_text.substr(m_at);
        for (const std::string_view token : tokens) {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
            if (!rest.starts_with(token))
                return false;
            rest.remove_prefix(token.size());
        }
        return true;
    }

    // A statement is a table's header, or a key with its value.
    void beginStatement()
    {
        m_inHeader = m_text[m_at] == '[';
        m_arrayIsSteps = m_cut && !m_seenHeader && startsWith({"step", "=", "["});
        m_seenHeader |= m_inHeader;
        const bool isInTables = m_piece && !m_piece->inArray;
        if (!m_cut || !m_inHeader || (isInTables && startsWith({"[", "step", "."})))
            return;
        const bool isStep = startsWith({"[[", "step", "]]"});
        for (const std::string_view name : {"step", "\"step", "'step"})
            m_cannotCut |= !isStep && (startsWith({"[", name}) || startsWith({"[[", name}));
        if (!isStep || (m_piece && ++m_piece->steps == stepsPerPiece))
            closePiece(m_at);
        if (isStep && !m_piece)
            m_piece = {m_at, false};
    }

    void skipString(char quote)
    {
        const std::string_view triple = quote == '"' ? R"(""")" : "'''";
        const bool multiLine = m_text.substr(m_at).starts_with(triple);
        for (m_at += multiLine ? 3 : 1; m_at < m_text.size(); ++m_at) {
            const char c = m_text[m_at];
            if (c == '\\' && quote == '"') {
                ++m_at;
            } else if (!multiLine && (c == quote || c == '\n')) {
                return;
            } else if (c == quote && m_text.substr(m_at).starts_with(triple)) {
                m_at = std::min(m_text.find_first_not_of(quote, m_at), m_text.size()) - 1;
                return;
            }
        }
    }

    void open(char c)
    {
        if (++m_depth > limits::nesting)
            failAsTooDeep();
        if (!m_inHeader || m_depth == 1)
            countValues(1);
        m_inTable = m_inTable << 1 | quint64(c == '{');
        if (m_arrayIsSteps && m_depth == 1)
            m_piece = {m_at + 1, true};
    }

    void close()
    {
        if (m_inHeader)
            countKeyDots();
        m_depth = std::max(m_depth - 1, 0);
        m_inTable >>= 1;
        if (m_arrayIsSteps && m_depth == 0) {
            closePiece(m_at);
            m_arrayIsSteps = false;
        }
    }

    // Each = and each comma of an array starts a value.
    void separate(char c)
    {
        if (c == '=')
            countKeyDots();
        m_dots = 0;
        const bool betweenSteps = c == ',' && m_arrayIsSteps && m_depth == 1 && m_piece;
        if (c == '=' || !(betweenSteps || (m_inTable & 1) != 0))
            countValues(1);
        if (betweenSteps && ++m_piece->steps == stepsPerPiece) {
            closePiece(m_at + 1);
            m_piece = {m_at + 1, true};
        }
    }

    void countKeyDots()
    {
        countValues(m_dots);
        int &total = m_piece ? m_piece->dots : m_restDots;
        if ((total += std::exchange(m_dots, 0)) > limits::dottedKeys)
            fail(InputError::tr("too many dotted keys: the limit is %L1").arg(limits::dottedKeys));
    }

    void countValues(int count)
    {
        if ((m_values += count) > limits::values)
            fail(InputError::tr("too many values: the limit is %L1").arg(limits::values));
    }

    void closePiece(size_t end)
    {
        if (!m_piece)
            return;
        Q_ASSERT(m_copied <= m_piece->begin && m_piece->begin <= end);
        const std::string_view text = m_text.substr(m_piece->begin, end - m_piece->begin);
        const Position start = positionOf(m_piece->begin);
        m_result.pieces.push_back({text, start, m_piece->inArray});
        m_result.rest += m_text.substr(m_copied, m_piece->begin - m_copied);
        const Position next = positionOf(end);
        m_result.rest.append(size_t(next.line - start.line), '\n');
        m_result.rest.append(size_t(next.column - (next.line > start.line ? 1 : start.column)),
                             ' ');
        m_copied = end;
        m_piece.reset();
    }

    // Offsets must not go back. Columns count code points, as toml++ does.
    Position positionOf(size_t offset)
    {
        for (; m_located < std::min(offset, m_text.size()); ++m_located) {
            if (m_text[m_located] == '\n')
                m_position = {m_position.line + 1, 1};
            else if ((m_text[m_located] & 0xc0) != 0x80)
                ++m_position.column;
        }
        return m_position;
    }

    [[noreturn]] void fail(const QString &message) { throw InputError{positionOf(m_at), message}; }
    [[noreturn]] void failAsTooDeep()
    {
        fail(InputError::tr("nested too deeply: the limit is %1 levels").arg(limits::nesting));
    }

    std::string_view m_text;
    bool m_cut;
    SplitToml m_result;
    std::optional<OpenPiece> m_piece;
    size_t m_at = 0;
    size_t m_copied = 0;  ///< The text before this is in the result.
    size_t m_located = 0; ///< The offset that m_position stands for.
    Position m_position;
    qint64 m_values = 0;
    quint64 m_inTable = 0; ///< One bit for each open bracket, set if it is a brace.
    int m_depth = 0;
    int m_dots = 0;     ///< In the present key.
    int m_restDots = 0; ///< In all keys outside the pieces.
    bool m_lineStart = true;
    bool m_inHeader = false;
    bool m_seenHeader = false;
    bool m_arrayIsSteps = false; ///< The present statement is `step = [...]`.
    bool m_cannotCut = false;    ///< A step's table is away from its step, or has a quoted name.
};

} // namespace

SplitToml splitToml(std::string_view text, bool cut)
{
    return TomlSplitter(text, cut).run();
}

} // namespace cue::format
