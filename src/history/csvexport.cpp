#include "io/outputfile.h"
#include <cuewatch/eventwording.h>
#include <cuewatch/export.h>
#include <cuewatch/wording.h>

#include <charconv>

namespace cue {
namespace {

/// Appends the cells of one line, which ends on destruction.
class CsvLine
{
public:
    explicit CsvLine(std::string &out) : m_out(out) {}
    ~CsvLine()
    {
        m_out.back() = '\r';
        m_out += '\n';
    }
    Q_DISABLE_COPY_MOVE(CsvLine)

    CsvLine &operator<<(QLatin1StringView word)
    {
        m_out.append(word.data(), word.size()) += ',';
        return *this;
    }
    CsvLine &operator<<(qint64 number)
    {
        appendNumber(number);
        m_out += ',';
        return *this;
    }
    CsvLine &operator<<(Time time)
    {
        if (time != notYet) {
            appendNumber(time.count() / 1000);
            if (const qint64 fraction = time.count() % 1000; fraction != 0) {
                appendNumber(1000 + fraction);
                m_out[m_out.size() - 4] = '.';
            }
        }
        m_out += ',';
        return *this;
    }
    CsvLine &operator<<(const QString &text)
    {
        if (!text.isEmpty()) {
            const QByteArray bytes = withoutFormula(text).toUtf8().replace('"', "\"\"");
            (m_out += '"').append(bytes.constData(), bytes.size()) += '"';
        }
        m_out += ',';
        return *this;
    }

private:
    void appendNumber(qint64 number)
    {
        char digits[24];
        m_out.append(digits, std::to_chars(digits, std::end(digits), number).ptr - digits);
    }

    std::string &m_out;
};

void addCsvLine(std::string &out, const RunRecord &run, const RecordedTask &task,
                const std::optional<QDateTime> &startedAt)
{
    const TaskOptions &options = run.options(task);
    QStringList warnings;
    for (const TaskNoted &note : task.hasWarning ? run.notes(task) : std::vector<TaskNoted>()) {
        if (note.kind == TaskNoted::Kind::Warning)
            warnings.append(note.title);
    }
    CsvLine line(out);
    line << task.id.number() << options.name << options.kind << options.subjects.join(u", ")
         << Wording::keys(options) << word(task.state) << qint64(task.attempts)
         << Wording::why(run, task, run.endTime()) << task.submittedAt << task.startedAt
         << task.endedAt << qint64(options.priority) << qint64(options.repair)
         << (task.copyOf != 0 ? QString::number(task.copyOf) : QString()) << warnings.join(u"; ");
    if (!run.conditions().otherQueues.isEmpty())
        line << options.queue;
    if (startedAt)
        line << EventWording::time(task.submittedAt, startedAt);
}

} // namespace

QString withoutFormula(const QString &text)
{
    // Some spreadsheets skip white space first, and those for Chinese take the full-width signs.
    static const QString signs = QStringLiteral("=+-@＝＋－＠");
    const QStringView start = QStringView(text).trimmed();
    const bool isRisky = text.startsWith(u'\t') || text.startsWith(u'\r')
                         || (!start.isEmpty() && signs.contains(start.front()));
    return isRisky ? u'\'' + text : text;
}

QString exportCsv(const QString &path, const RunRecord &run, const std::vector<TaskId> &tasks,
                  const ProgressReport &progress, const std::optional<QDateTime> &startedAt)
{
    OutputFile file(path, {.suffix = "csv", .start = "task,name,kind,"}, progress);
    // Without the byte order mark, Excel reads the file in the system's code page.
    file.buffer() = "\xef\xbb\xbf"
                    "task,name,kind,subjects,keys,state,attempts,why,submitted_ms,started_ms,"
                    "ended_ms,priority,repair,copy_of,warnings";
    file.buffer() += run.conditions().otherQueues.isEmpty() ? "" : ",queue";
    file.buffer() += startedAt ? ",submitted_at\r\n" : "\r\n";
    for (size_t i = 0; i < tasks.size() && file.advance(double(i) / double(tasks.size())); ++i) {
        if (const RecordedTask *task = run.find(tasks[i]))
            addCsvLine(file.buffer(), run, *task, startedAt);
    }
    return file.commit();
}

QString exportTable(const QString &path, const QList<QStringList> &rows)
{
    OutputFile file(path, {.suffix = "csv"});
    file.buffer() += "\xEF\xBB\xBF";
    for (const QStringList &row : rows) {
        CsvLine line(file.buffer());
        for (const QString &cell : row)
            line << cell;
    }
    return file.commit();
}

} // namespace cue
