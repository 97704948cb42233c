#include "reports.h"

#include <cuewatch/outputfile.h>

#include <QFileInfo>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace cue::cli {

// XML has no way at all to write these.
static QString xmlText(QString text)
{
    const auto isForbidden = [](QChar c) {
        return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xfffe;
    };
    std::ranges::replace_if(text, isForbidden, QChar(QChar::ReplacementCharacter));
    return text;
}

static void writeTotals(QXmlStreamWriter &xml, const QList<FileReport> &reports)
{
    int failures = 0;
    int errors = 0;
    double seconds = 0;
    for (const FileReport &report : reports) {
        errors += !report.result;
        failures += report.result && !report.result->passed();
        seconds += report.seconds;
    }
    xml.writeAttribute(u"name"_s, u"cuewatch"_s);
    xml.writeAttribute(u"tests"_s, QString::number(reports.size()));
    xml.writeAttribute(u"failures"_s, QString::number(failures));
    xml.writeAttribute(u"errors"_s, QString::number(errors));
    xml.writeAttribute(u"time"_s, QString::number(seconds, 'f', 3));
}

static void writeCase(QXmlStreamWriter &xml, const FileReport &report)
{
    xml.writeStartElement(u"testcase"_s);
    xml.writeAttribute(u"name"_s, xmlText(report.title.isEmpty() ? report.file : report.title));
    // Jenkins takes what follows the last dot for the class, and the rest for its package.
    const QString name = QFileInfo(report.file).completeBaseName().replace(u'.', u'_');
    xml.writeAttribute(u"classname"_s, xmlText("cuewatch."_L1 + name));
    xml.writeAttribute(u"file"_s, xmlText(report.file));
    xml.writeAttribute(u"time"_s, QString::number(report.seconds, 'f', 3));
    if (!report.result || !report.result->passed()) {
        QStringList lines =
            report.result ? report.result->problems : QStringList(report.inputError);
        xml.writeStartElement(report.result ? u"failure"_s : u"error"_s);
        xml.writeAttribute(u"type"_s, report.result ? u"expectation"_s : u"input"_s);
        xml.writeAttribute(u"message"_s, xmlText(lines.first()));
        if (report.result)
            lines.append(u"seed %1"_s.arg(report.result->seed));
        xml.writeCharacters(xmlText(lines.join(u'\n')));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QString saveJUnit(const QString &path, const QList<FileReport> &reports)
{
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuites"_s);
    writeTotals(xml, reports);
    xml.writeStartElement(u"testsuite"_s);
    writeTotals(xml, reports);
    for (const FileReport &report : reports)
        writeCase(xml, report);
    xml.writeEndDocument();
    OutputFile file(path);
    file.buffer() = text.toStdString();
    return file.commit();
}

} // namespace cue::cli
