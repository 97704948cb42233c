#include "io/outputfile.h"
#include <cuewatch/eventwording.h>
#include <cuewatch/export.h>
#include <cuewatch/wording.h>

namespace cue {
namespace {

// Without this mark, Excel reads the file in the system's code page.
constexpr auto byteOrderMark = "\xef\xbb\xbf";

/// Appends the cells of one line, which ends on destruction.
class CsvLine
{
public:
    explicit CsvLine(std::string &out) : m_out(out) {}
    ~CsvLine() { m_out += "\r\n"; }
    Q_DISABLE_COPY_MOVE(CsvLine)

    CsvLine &operator<<(QLatin1StringView word)
    {
        return addCell({word.data(), size_t(word.size())});
    }
    CsvLine &operator<<(qint64 number) { return addCell(std::to_string(number)); }
    /// In milliseconds, with three decimals unless it is whole.
    CsvLine &operator<<(Time time)
    {
        if (time == notYet)
            return addCell({});
        std::string text = std::to_string(time.count() / 1000);
        if (const qint64 fraction = time.count() % 1000; fraction != 0)
            text += '.' + std::to_string(1000 + fraction).substr(1);
        return addCell(text);
    }
    CsvLine &operator<<(const QString &text)
    {
        if (text.isEmpty())
            return addCell({});
        return addCell('"' + withoutFormula(text).toUtf8().replace('"', "\"\"").toStdString()
                       + '"');
    }

private:
    CsvLine &addCell(std::string_view cell)
    {
        if (!std::exchange(m_isEmpty, false))
            m_out += ',';
        m_out += cell;
        return *this;
    }

    std::string &m_out;
    bool m_isEmpty = true;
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
    file.buffer() = byteOrderMark;
    file.buffer() += "task,name,kind,subjects,keys,state,attempts,why,submitted_ms,started_ms,"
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
    file.buffer() = byteOrderMark;
    for (const QStringList &row : rows) {
        CsvLine line(file.buffer());
        for (const QString &cell : row)
            line << cell;
    }
    return file.commit();
}

} // namespace cue
