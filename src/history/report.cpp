#include <cuewatch/report.h>
#include <cuewatch/wording.h>

#include "story.h"
#include "summarytable.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cue {
namespace {

constexpr qsizetype mostReportRows = 10;
constexpr size_t mostStories = 5;
constexpr qsizetype linesOfAllStories = 45;
constexpr qsizetype longestReportText = 500;

/// \a text on one line, such that Markdown shows it as it is.
QString escaped(const QString &text)
{
    static const QRegularExpression controls(u"[\\p{Cc}\\p{Zl}\\p{Zp}]+"_s);
    static const QRegularExpression markup(uR"([\\`*_\[\]<>|&~$]|^[-+]|#(?!\d))"_s);
    QString line = text.left(longestReportText);
    if (text.size() > longestReportText)
        line.replace(line.size() - (line.back().isLowSurrogate() ? 2 : 1), 2, u'…');
    line = line.replace(controls, u" "_s).trimmed();
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : markup.globalMatch(line)) {
        result += line.mid(done, match.capturedStart() - done) + u'\\';
        done = match.capturedStart();
    }
    return result + line.mid(done);
}

class ReportWriter
{
    Q_DECLARE_TR_FUNCTIONS(cue::Report)

public:
    ReportWriter(const RunRecord &run, const ReportFacts &facts)
        : m_run(run), m_facts(facts), m_chronicle(run)
    {}

    QString write(const std::vector<TaskId> &chosen)
    {
        const QString title = escaped(m_facts.header.title);
        m_blocks << "# "_L1 + (title.isEmpty() ? tr("Report of a run") : title);
        writeVerdict();
        writeTotals();
        const Summary summary(m_run);
        using enum SummaryTable::Topic;
        for (const SummaryTable::Topic topic : {Cameras, Kinds, Errors, Outages})
            writeTable({summary, topic, [this](Time at) { return time(at); }});
        const std::vector<TaskId> tasks =
            chosen.empty() ? troubledTasks(m_chronicle, m_facts.suspects, mostStories) : chosen;
        const size_t stories = std::min(tasks.size(), mostStories);
        for (size_t i = 0; i < stories; ++i) {
            if (const RecordedTask *task = m_run.find(tasks[i]))
                writeStory(*task, linesOfAllStories / qsizetype(stories));
        }
        writeRest(std::ssize(tasks) - qsizetype(mostStories));
        return m_blocks.join("\n\n"_L1) + u'\n';
    }

private:
    void writeVerdict()
    {
        static constexpr std::array verdicts{
            QT_TR_NOOP("**Not judged.** Only the run of a scenario has expectations."),
            QT_TR_NOOP("**Nothing was expected,** so nothing was tested."),
            QT_TR_NOOP("**Not decided yet.** No expectation has failed so far."),
            QT_TR_NOOP("**Passed.** Every expectation is met."), QT_TR_NOOP("**Failed.**")};
        m_blocks << tr(verdicts[size_t(m_facts.verdict)]);
        writeList(m_facts.problems);
        if (!m_facts.warnings.isEmpty())
            m_blocks << tr("Warnings:");
        writeList(m_facts.warnings);
    }

    void writeList(const QStringList &items)
    {
        QStringList lines;
        for (const QString &item : items.mid(0, mostReportRows))
            lines << "- "_L1 + escaped(item);
        if (!lines.isEmpty())
            m_blocks << lines.join(u'\n');
        writeRest(items.size() - mostReportRows);
    }

    void writeTotals()
    {
        QStringList counts{tr("Tasks: %L1").arg(m_run.counts().total())};
        for (int state = 0; state <= int(TaskState::Dropped); ++state) {
            if (const qint64 count = m_run.counts().of(TaskState(state)); count > 0)
                counts << tr("%2: %L1").arg(count).arg(Wording::state(TaskState(state)));
        }
        QStringList lines{tr("From %1 to %2").arg(time(m_run.startTime()), time(m_run.endTime())),
                          counts.join(u" · ")};
        if (m_facts.header.seed)
            lines << tr("Seed: %1").arg(*m_facts.header.seed);
        const auto wrong = std::ranges::count_if(m_chronicle.problems(), [this](qsizetype row) {
            return m_chronicle.isWrongWindow(row);
        });
        if (wrong > 0)
            lines << tr("Windows that a late answer made wrong: %L1").arg(wrong);
        lines << Wording::omissions(m_run);
        lines.removeAll(QString());
        m_blocks << "## "_L1 + tr("The run") << "- "_L1 + lines.join("\n- "_L1);
    }

    void writeTable(const SummaryTable &table)
    {
        if (table.rowCount() == 0)
            return;
        const QStringList columns = table.columns();
        const auto lineOf = [&](auto cellAt) {
            QString line = u"|"_s;
            for (int column = 0; column < columns.size(); ++column)
                line += u' ' + cellAt(column) + " |"_L1;
            return line;
        };
        QStringList lines{
            lineOf([&](int column) { return columns[column]; }),
            lineOf([&](int column) { return table.isText(column) ? u"---"_s : u"--:"_s; })};
        for (qsizetype row = 0; row < std::min(table.rowCount(), mostReportRows); ++row)
            lines << lineOf([&](int column) { return escaped(table.cell(row, column).text); });
        m_blocks << "## "_L1 + SummaryTable::title(table.topic()) << lines.join(u'\n');
        writeRest(table.rowCount() - mostReportRows);
    }

    void writeStory(const RecordedTask &task, qsizetype mostLines)
    {
        std::vector<qsizetype> rows = storyOf(m_chronicle, task);
        // A long story leaves out details and the starts of attempts. If it is still too long, it
        // also leaves out its middle.
        if (std::ssize(rows) > mostLines) {
            std::erase_if(rows, [this](qsizetype row) {
                const Event event = m_chronicle.event(row);
                const auto *note = std::get_if<TaskNoted>(&event);
                return (note && note->kind == TaskNoted::Kind::Detail)
                       || std::holds_alternative<AttemptStarted>(event)
                       || std::holds_alternative<RetryScheduled>(event);
            });
        }
        constexpr qsizetype opening = 2;
        const qsizetype skipped = std::ssize(rows) - mostLines;
        QStringList lines;
        for (qsizetype i = 0; i < std::ssize(rows); ++i) {
            if (i == opening && skipped > 1) {
                lines << "- "_L1 + tr("(%L1 more events)").arg(skipped);
                i += skipped;
            }
            const QString text = escaped(m_chronicle.text(rows[i]));
            const bool isBold = m_chronicle.concern(rows[i]) == Concern::Failure;
            lines << u"- `%1` %2"_s.arg(time(m_chronicle.moment(rows[i]).at),
                                        isBold ? "**"_L1 + text + "**"_L1 : text);
        }
        m_blocks << "## "_L1
                        + tr("The story of %1").arg(escaped(EventWording::task(task.id, m_run)))
                 << lines.join(u'\n');
    }

    void writeRest(qsizetype count)
    {
        if (count > 0)
            m_blocks << tr("And %L1 more.").arg(count);
    }

    QString time(Time at) const { return EventWording::time(at, m_facts.header.startedAt); }

    const RunRecord &m_run;
    const ReportFacts &m_facts;
    Chronicle m_chronicle;
    QStringList m_blocks;
};

} // namespace

QString markdownReport(const RunRecord &run, const ReportFacts &facts,
                       const std::vector<TaskId> &tasks)
{
    return ReportWriter(run, facts).write(tasks);
}

} // namespace cue
