#include "commandline.h"
#include "proberig.h"
#include "shopprocess.h"

#include <QDir>

namespace cue::test {

class AttachCommandTest : public QObject
{
    Q_OBJECT

    ProbeFolder m_folder;
    QTemporaryDir m_files;

private Q_SLOTS:
    void listsProgramsAndForgetsThoseThatCrashed()
    {
        ShopProcess first;
        const ShopProcess second;
        const CommandResult listed = runCommandLine({u"attach"_s});
        QCOMPARE(listed.status, 0);
        QCOMPARE(listed.out.count("shop."), 2);
        for (const QString &name : {u"shop"_s, u"till"_s}) {
            const CommandResult result = runCommandLine({u"attach"_s, name});
            QCOMPARE(result.status, 2);
            QVERIFY(result.error.contains(first.id.toUtf8()));
            QVERIFY(result.error.contains(second.id.toUtf8()));
        }

        first.crash();
        QCOMPARE(runCommandLine({u"attach"_s}).out.count("shop."), 1);
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::System | QDir::Files),
                 QStringList(second.id));
    }

    void recordsFromThePastUntilTheProgramEnds()
    {
        auto probe = std::make_unique<Probe>(u"till"_s);
        const Operation past = probe->report({.name = u"scan\x1b[2J"_s});
        past.start();
        past.fail(u"no barcode"_s);
        const QString path = m_files.filePath(u"till.jsonl"_s);
        QProcess watcher;
        watcher.start(commandLinePath(), {u"attach"_s, u"till"_s, u"--record"_s, path});
        QByteArray printed;
        CUEWATCH_AWAIT(
            (printed += watcher.readAllStandardOutput()).contains(": failed (no barcode)"));
        QVERIFY(printed.contains("#1 scan"));
        QVERIFY(!printed.contains('\x1b'));

        const Operation unfinished = probe->report({});
        probe.reset();
        const CommandResult result = finishCommand(watcher);
        QCOMPARE(result.status, 0);
        QVERIFY(result.error.contains("has ended"));
        const Recording recording = loadRecording(path);
        QCOMPARE(recording.error + recording.notice, QString());
        QVERIFY(recording.header.startedAt);
        QCOMPARE(recording.record.counts().of(TaskState::Failed), 1);
        QCOMPARE(recording.record.counts().warned, 1);
    }

    void failsIfItCannotRecord()
    {
        const Probe probe(u"till"_s);
        const CommandResult result = runCommandLine(
            {u"attach"_s, u"till"_s, u"--record"_s, m_files.filePath(u"missing/out.jsonl"_s)});
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("out.jsonl"));
    }
};

CUEWATCH_TEST(AttachCommandTest)

} // namespace cue::test

#include "attachcommandtest.moc"
