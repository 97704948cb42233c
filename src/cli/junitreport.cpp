#include "arguments.h"
#include "io/outputfile.h"
#include "reports.h"

#include <QFileInfo>
#include <QHash>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace cue::cli {

// Replaces the characters that XML cannot hold, even as an escape.
static QString xmlText(QString text)
{
    const auto isForbidden = [](QChar c) {
        return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xfffe;
    };
    std::ranges::replace_if(text, isForbidden, QChar(QChar::ReplacementCharacter));
    return text;
}

static bool isError(const FileReport &report)
{
    return !report.result || !report.error.isEmpty();
}

static bool hasVerdict(const FileReport &report, Verdict verdict)
{
    return !isError(report) && report.result->verdict() == verdict;
}

static void writeTotals(QXmlStreamWriter &xml, const QList<FileReport> &reports)
{
    int failures = 0;
    int errors = 0;
    int skipped = 0;
    double seconds = 0;
    for (const FileReport &report : reports) {
        errors += isError(report);
        failures += hasVerdict(report, Verdict::Failed);
        skipped += hasVerdict(report, Verdict::NothingExpected);
        seconds += report.seconds;
    }
    xml.writeAttribute(u"name"_s, u"cuewatch"_s);
    xml.writeAttribute(u"tests"_s, QString::number(reports.size()));
    xml.writeAttribute(u"failures"_s, QString::number(failures));
    xml.writeAttribute(u"errors"_s, QString::number(errors));
    xml.writeAttribute(u"skipped"_s, QString::number(skipped));
    xml.writeAttribute(u"time"_s, QString::number(seconds, 'f', 3));
}

static void writeProblem(QXmlStreamWriter &xml, const QString &element, const QString &type,
                         const QStringList &lines)
{
    xml.writeStartElement(element);
    xml.writeAttribute(u"type"_s, type);
    xml.writeAttribute(u"message"_s, xmlText(lines.first()));
    xml.writeCharacters(xmlText(lines.join(u'\n')));
    xml.writeEndElement();
}

static void writeCase(QXmlStreamWriter &xml, const FileReport &report, const QString &caseName)
{
    xml.writeStartElement(u"testcase"_s);
    xml.writeAttribute(u"name"_s, caseName);
    // Jenkins takes what follows the last dot for the class, and the rest for its package.
    const QString name = QFileInfo(report.file).completeBaseName().replace(u'.', u'_');
    xml.writeAttribute(u"classname"_s, xmlText("cuewatch."_L1 + name));
    xml.writeAttribute(u"file"_s, xmlText(report.file));
    xml.writeAttribute(u"time"_s, QString::number(report.seconds, 'f', 3));
    if (isError(report)) {
        writeProblem(xml, u"error"_s, u"input"_s, {report.error});
    } else if (hasVerdict(report, Verdict::Failed)) {
        writeProblem(xml, u"failure"_s, u"expectation"_s,
                     report.result->problems + QStringList(u"seed %1"_s.arg(report.result->seed)));
    } else if (hasVerdict(report, Verdict::NothingExpected)) {
        xml.writeEmptyElement(u"skipped"_s);
        xml.writeAttribute(u"message"_s, u"nothing was expected"_s);
    }
    if (report.result && !report.result->warnings.isEmpty())
        xml.writeTextElement(u"system-out"_s, xmlText(report.result->warnings.join(u'\n')));
    xml.writeEndElement();
}

void saveJUnit(const QString &path, const QList<FileReport> &reports)
{
    if (path.isEmpty())
        return;
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuites"_s);
    writeTotals(xml, reports);
    xml.writeStartElement(u"testsuite"_s);
    writeTotals(xml, reports);
    // Titles need not differ, and a file may be named twice.
    QHash<QString, int> uses;
    for (const FileReport &report : reports) {
        const QString name = xmlText(
            report.title.isEmpty() ? report.file : u"%1 (%2)"_s.arg(report.title, report.file));
        const int use = ++uses[name];
        writeCase(xml, report, use == 1 ? name : name + " #"_L1 + QString::number(use));
    }
    xml.writeEndDocument();
    exitOnError(writeFile(path, {"xml", "<?xml"}, text));
}

void saveJUnitSoFar(const QString &path, const QList<FileReport> &reports)
{
    if (!QFileInfo::exists(path) || QFileInfo(path).isFile())
        saveJUnit(path, reports);
}

} // namespace cue::cli
