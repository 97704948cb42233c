#include "commandline.h"
#include "testregistry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace cue::test;
using namespace Qt::StringLiterals;

// Keeps the manual true: its code is that of the examples, and its scenarios and commands run.
class ManualTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    // A row for each match of the pattern's first group, in every page.
    static void addRows(const QString &pattern)
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("text");
        const QRegularExpression expression(pattern,
                                            QRegularExpression::DotMatchesEverythingOption);
        QFileInfoList pages = QDir(sourcePath(u"docs"_s)).entryInfoList({u"*.md"_s});
        pages.append(QFileInfo(sourcePath(u"README.md"_s)));
        for (const QFileInfo &page : std::as_const(pages)) {
            for (const auto &match : expression.globalMatch(textOf(page.filePath()))) {
                QTest::addRow("%s at %d", qPrintable(page.fileName()), int(match.capturedStart()))
                    << page.filePath() << match.captured(1);
            }
        }
    }

    QTemporaryDir m_directory;

private Q_SLOTS:
    void initTestCase() { QDir::setCurrent(m_directory.path()); }
    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void codeIsFromTheExamples_data() { addRows(u"```cpp\n(.*?)```"_s); }
    void codeIsFromTheExamples()
    {
        QFETCH(QString, text);
        QString examples;
        for (const QFileInfo &file :
             QDir(sourcePath(u"docs/example"_s)).entryInfoList({u"*.cpp"_s, u"*.h"_s}))
            examples += textOf(file.filePath());
        QVERIFY(examples.simplified().remove(u' ').contains(text.simplified().remove(u' ')));
    }

    void scenariosPass_data() { addRows(u"```toml\n(.*?)```"_s); }
    void scenariosPass()
    {
        QFETCH(QString, text);
        QFile file(u"example.toml"_s);
        QVERIFY(file.open(QIODevice::WriteOnly));
        // The cameras that examples name are never asked.
        file.write(text.toUtf8().replace("= \"streams\"", "= \"simulated\""));
        file.close();
        const CommandResult result = runCommandLine({u"run"_s, file.fileName()});
        QVERIFY2(result.status == 0, (result.out + result.error).constData());
    }

    void commandsSucceed_data() { addRows(u"\ncuewatch-cli ((?:run|report|sweep) [^\n]*)"_s); }
    void commandsSucceed()
    {
        QFETCH(QString, text);
        const CommandResult result = runCommandLine(text.split(u' '));
        QVERIFY2(result.status == 0, result.error.constData());
    }

    void linksLeadSomewhere_data() { addRows(u"\\]\\(([^)#: ]+)[)#]"_s); }
    void linksLeadSomewhere()
    {
        QFETCH(QString, page);
        QFETCH(QString, text);
        QVERIFY2(QFileInfo(page).dir().exists(text), qUtf8Printable(text));
    }
};

CUEWATCH_TEST(ManualTest)
#include "manualtest.moc"
