#include "randomrun.h"
#include "testfiles.h"
#include "testregistry.h"

#include <cuewatch/recorder.h>

#include <QJsonDocument>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace cue;
using namespace cue::test;

class RecordingTest : public QObject
{
    Q_OBJECT

    const QString m_fixturePath = sourcePath(u"tests/history/fixtures/version1.jsonl"_s);
    const QByteArray m_fixture = contentsOf(m_fixturePath);
    QTemporaryDir m_folder;
    const QString m_path = m_folder.filePath(u"运行.jsonl"_s);

    static QStringList shown(const RunRecord &run) { return describeRun(run, run.endTime()); }

private Q_SLOTS:
    void aReopenedRunIsTheSame()
    {
        const QString saved = m_folder.filePath(u"saved"_s);
        for (quint64 seed = 1; seed <= 25; ++seed) {
            RandomRun run(seed);
            run.steps(int(seed % 3) * 15);
            Recorder recorder;
            QVERIFY(recorder.start(m_path, {u"title"_s, seed}, &run.history));
            run.steps(40);
            QVERIFY(recorder.finish());
            const RunRecord &live = run.history.record();
            QCOMPARE(saveRecording(saved, live, {u"title"_s, seed}), QString());
            for (const QString &path : {m_path, saved}) {
                const Recording recording = loadRecording(path);
                QCOMPARE(recording.error + recording.notice, QString());
                QCOMPARE(recording.header.seed, std::optional(seed));
                QCOMPARE(shown(recording.record), shown(live));
                QCOMPARE(recording.record.load().spans(), live.load().spans());
                const Time middle = live.endTime() / 2;
                QCOMPARE(shown(recording.record.rewound(middle)), shown(live.rewound(middle)));
            }
        }
        for (const QByteArray &line : contentsOf(m_path).trimmed().split('\n'))
            QVERIFY2(QJsonDocument::fromJson(line).isObject(), line.constData());
    }

    void aLongRunIsReplayedWholeAndInOrderOfTime()
    {
        RandomRun run(4);
        run.steps(1500);
        History copy;
        Time last{};
        double lastShare = 0;
        bool isInOrder = true;
        run.history.record().replay([&](const Event &event, double share) {
            isInOrder &= std::exchange(last, timeOf(event)) <= timeOf(event);
            isInOrder &= std::exchange(lastShare, share) <= share && share <= 1;
            copy.append(event);
            return true;
        });
        QVERIFY(isInOrder && lastShare > 0.5 && copy.record().size() > 2000);
        QCOMPARE(shown(copy.record()), shown(run.history.record()));
    }

    void aSavedHistoryRemembersWhatItEvicted()
    {
        RandomRun run(1);
        run.history.setCapacity(10);
        run.steps(100);
        QCOMPARE(saveRecording(m_path, run.history.record(), {}), QString());
        const RunRecord reopened = loadRecording(m_path).record;
        QVERIFY(loadRecording(m_path).notice.contains(
            u"%1 of %2"_s.arg(reopened.evicted().total()).arg(reopened.counts().total())));
        QVERIFY(reopened.evicted().total() > 0);
        QCOMPARE(shown(reopened), shown(run.history.record()));
    }

    void readsVersionOne()
    {
        QVERIFY(isRecording(m_fixturePath));
        QVERIFY(!isRecording(sourcePath(u"CMakeLists.txt"_s)));
        const auto [header, run, notice, error] = loadRecording(m_fixturePath);
        QCOMPARE(error + notice, QString());
        QCOMPARE(header.title, u"A late answer at the 大门"_s);
        QCOMPARE(header.seed, std::optional(~quint64(0)));
        const RecordedTask &alarm = *run.find(TaskId(1));
        const RecordedTask &close = *run.find(TaskId(2));
        QCOMPARE(Wording::title(run.options(alarm)), u"alarm: play 大门"_s);
        QCOMPARE(run.options(alarm).retry.jitter, 0.5);
        QCOMPARE(Wording::why(run, alarm, {}), u"by a late answer"_s);
        QCOMPARE(run.error(close), u"said \"busy\""_s);
        QCOMPARE(run.parts(close).size(), 2U);
        QCOMPARE(run.notes(close).at(0).title, u"Not retried"_s);
        QCOMPARE(run.conditions().keys[u"1"_s].actual, u"大门"_s);
    }

    void aCopyWithBomAndCrLfIsTheSame()
    {
        const QByteArray copy =
            "\xef\xbb\xbf" + QByteArray(m_fixture).replace("\n", "\r\n") + "\r\n";
        const Recording recording = parseRecording(copy, u"f"_s);
        QCOMPARE(recording.error + recording.notice, QString());
        QCOMPARE(shown(recording.record), shown(parseRecording(m_fixture, u"f"_s).record));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("start");
        const auto with = [this](const char *before, const QByteArray &after) {
            return QByteArray(m_fixture).replace(before, after);
        };
        QTest::newRow("empty") << QByteArray() << u"f:1: this is not a Cuewatch recording"_s;
        QTest::newRow("utf-16") << QByteArray("\xff\xfe{") << u"f:1: this file is in UTF-16"_s;
        QTest::newRow("newer") << with("\"version\":1", "\"version\":2")
                               << u"f:1: this recording has format version 2"_s;
        QTest::newRow("garbled") << with("\"limit\":1}", "\"lim") << u"f:2: this line is damaged"_s;
        QTest::newRow("word") << with("opening", "ajar")
                              << u"f:4: this line is damaged: \"state\" has a bad value"_s;
        QTest::newRow("missing") << with("\"limit\"", "\"most\"")
                                 << u"f:2: this line is damaged: \"limit\" is missing"_s;
        QTest::newRow("event") << with("\"late\"", "\"early\"")
                               << u"f:14: this line is damaged: its event is unknown"_s;
        QTest::newRow("huge") << with("\"retries\":5", "\"retries\":99999999999")
                              << u"f:5: this line is damaged: \"retries\""_s;
        QTest::newRow("fraction") << with("\"retries\":5", "\"retries\":0.5")
                                  << u"f:5: this line is damaged: \"retries\""_s;
        QTest::newRow("gbk") << with("1x2", "\xb4\xf3") << u"f:3: this line is not in UTF-8"_s;
        QTest::newRow("time") << with("\"us\":500000", "\"us\":-1")
                              << u"f:9: this line is damaged: its time"_s;
        QTest::newRow("long") << with("1x2", QByteArray(Recording::maxLineBytes * 9 / 8, 'x'))
                              << u"f:3: this line is longer"_s;
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, start);
        QCOMPARE(parseRecording(bytes, u"f"_s).error.left(start.size()), start);
    }

    void opensWhereverItWasCutOff()
    {
        for (qsizetype size = m_fixture.indexOf('\n'); size < m_fixture.size() - 1; ++size) {
            const Recording recording = parseRecording(m_fixture.left(size), u"f"_s);
            QCOMPARE(recording.error, QString());
            QVERIFY(recording.notice.startsWith(u"f ends early"_s));
        }
        const QByteArray cut = m_fixture.left(m_fixture.indexOf("\"late\""));
        QCOMPARE(parseRecording(cut, u"f"_s).record.find(TaskId(1))->state, TaskState::Retrying);
    }

    void anyDamageGivesARunOrAMessage()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes = m_fixture;
            for (int i = 0; i < 2; ++i)
                bytes[random.between(0, bytes.size() - 1)] =
                    "\"\\{}[],:-09\n\0\xff"[random.between(0, 13)];
            const Recording recording = parseRecording(bytes, u"f"_s);
            QVERIFY(recording.error.isEmpty() || recording.error.startsWith(u"f:"_s));
            QVERIFY(!shown(recording.record).isEmpty());
        }
    }

    void reachesTheDiskWithoutAnEventLoop()
    {
        RandomRun run(2);
        Recorder recorder;
        QVERIFY(recorder.start(m_path, {}, &run.queue));
        run.steps(5);
        const QDeadlineTimer patience(60s);
        while (shown(loadRecording(m_path).record) != shown(run.history.record())
               && !patience.hasExpired())
            QThread::msleep(20);
        const Recording recording = loadRecording(m_path);
        QCOMPARE(shown(recording.record), shown(run.history.record()));
        QVERIFY(!recording.notice.isEmpty());
    }

    void aStoppedRecordingEndsWhereItWasStopped()
    {
        RandomRun run(4);
        run.steps(20);
        Recorder recorder;
        const QSignalSpy closings(&recorder, &Recorder::closed);
        QVERIFY(recorder.start(m_path, {}, &run.history));
        run.steps(5);
        const QStringList untilTheStop = shown(run.history.record());
        recorder.stop();
        run.steps(5);
        recorder.stop();
        QTRY_COMPARE(closings.size(), 1);
        QVERIFY(!recorder.isRecording());
        const Recording recording = loadRecording(m_path);
        QCOMPARE(recording.error + recording.notice, QString());
        QCOMPARE(shown(recording.record), untilTheStop);
        QVERIFY(shown(run.history.record()) != untilTheStop);
    }

    void aFileThatIsOpenElsewhereIsReplacedOrSpared()
    {
        QCOMPARE(saveRecording(m_path, {}, {u"old"_s}), QString());
        QFile reader(m_path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const QString error = saveRecording(m_path, {}, {u"new"_s});
#ifdef Q_OS_WIN
        QVERIFY2(error.contains(u"运行.jsonl"_s) && error.contains(u"open in another program"),
                 qPrintable(error));
        QCOMPARE(loadRecording(m_path).header.title, u"old"_s);
        reader.close();
        QCOMPARE(saveRecording(m_path, {}, {u"new"_s}), QString());
#else
        QCOMPARE(error, QString());
#endif
        QCOMPARE(loadRecording(m_path).header.title, u"new"_s);
    }

    void aFullDiskIsReportedAndSparesTheOldFile()
    {
#ifdef Q_OS_UNIX
        RandomRun run(3);
        run.steps(20);
        QCOMPARE(saveRecording(m_path, run.history.record(), {}), QString());
        const QByteArray good = contentsOf(m_path);
        // QtTest may be writing to a file too, so nothing is checked while files are limited.
        const auto withRoomFor = [](rlim_t bytes, const auto &work) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{bytes, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            return work();
        };
        Recorder recorder;
        QSignalSpy failures(&recorder, &Recorder::failed);
        QVERIFY(!withRoomFor(10, [&] { return recorder.start(m_path, {}, &run.history); }));
        QVERIFY(recorder.errorString().contains(u"运行.jsonl"_s));
        const QString error =
            withRoomFor(500, [&] { return saveRecording(m_path, run.history.record(), {}); });
        QVERIFY2(error.endsWith(qt_error_string(EFBIG)), qPrintable(error));
        QCOMPARE(contentsOf(m_path), good);

        QVERIFY(withRoomFor(
            3000, [&] { return recorder.start(m_path, {}, &run.history) && !recorder.finish(); }));
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY2(recorder.errorString().endsWith(qt_error_string(EFBIG)),
                 qPrintable(recorder.errorString()));
        const Recording partial = loadRecording(m_path);
        QCOMPARE(partial.error, QString());
        QVERIFY(!partial.notice.isEmpty() && partial.record.size() > 0);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void replacesNoOtherKindOfFile()
    {
        const QByteArray video("G@\0\x10", 4);
        Recorder recorder;
        for (const QString &name : {u"clip.ts"_s, u"other.jsonl"_s}) {
            const QString path = m_folder.filePath(name);
            QVERIFY(writeContents(path, video));
            QVERIFY(!recorder.start(path, {}));
            QVERIFY(recorder.errorString().contains(u"another kind of file"_s));
            QCOMPARE(saveRecording(path, {}, {}), recorder.errorString());
            QCOMPARE(contentsOf(path), video);
            for (const QByteArray &ours : {QByteArray(), QByteArray("\xef\xbb\xbf" + m_fixture)}) {
                QVERIFY(writeContents(path, ours));
                QVERIFY(recorder.start(path, {}) && recorder.finish());
            }
        }
    }

    void aSecondWriterIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"run.jsonl"_s);
        QStringList names{path, folder.filePath(u"./run.jsonl"_s)};
#ifdef Q_OS_UNIX
        names << folder.filePath(u"link"_s);
        QVERIFY(QFile::link(path, names.last()));
#endif
        Recorder first;
        Recorder second;
        QVERIFY(first.start(path, {u"first"_s}));
        // A recording may go on for days, so the age of its lock must not count.
        QFile lock(folder.filePath(u".run.jsonl.cuewatch-lock"_s));
        if (lock.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            lock.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        for (const QString &name : names) {
            QVERIFY(!second.start(name, {}));
            QVERIFY(second.errorString().contains(u"being written"_s));
            QCOMPARE(saveRecording(name, {}, {}), second.errorString());
        }
        QVERIFY(first.finish() && !lock.exists());
        QCOMPARE(loadRecording(path).header.title, u"first"_s);
        QVERIFY(second.start(path, {}));
#ifdef Q_OS_UNIX
        QVERIFY(QFile::remove(path));
        QVERIFY(!second.finish());
#endif
    }

    void whateverIsWrittenOpens()
    {
        const QString longText(Recording::maxLineBytes / 5, u'\1');
        const QStringList longList(3000, QString(1000, u'\1'));
        const TaskOptions options{
            .keys = longList, .name = longText, .kind = longText, .subjects = {longText}};
        const quint64 seed = (quint64(1) << 63) + 1;
        Recorder recorder;
        QVERIFY(recorder.start(m_path, {u"{\"seed\":1,"_s + longText, seed}));
        recorder.append(TaskSubmitted{-1us, TaskId(1), std::make_shared<TaskOptions>(options)});
        recorder.append(LayoutChanged{Time::max(), u"\xd800"_s, longList});
        QVERIFY(recorder.finish() && isRecording(m_path));
        const Recording recording = loadRecording(m_path);
        QCOMPARE(recording.error + recording.notice, QString());
        QCOMPARE(recording.header.seed, std::optional(seed));
        QCOMPARE(recording.record.notes(*recording.record.begin()).at(0).title,
                 u"Not recorded in full"_s);
    }

    void aSaveSaysThatAttemptsAreMissing()
    {
        History history;
        history.append(TaskSubmitted{{}, TaskId(1), optionsNamed({})});
        for (int attempt = 1; attempt <= 600; ++attempt)
            history.append(AttemptStarted{1ms * attempt, TaskId(1), attempt});
        QCOMPARE(saveRecording(m_path, history.record(), {}), QString());
        const Recording recording = loadRecording(m_path);
        const RunRecord &run = recording.record;
        QCOMPARE(run.evictedEvents() + std::ssize(run.attempts(*run.begin())), 600);
        QVERIFY(recording.notice.startsWith(u"Older attempts"_s));
    }

    void loadingCanBeCancelled()
    {
        const auto load = [this](const ProgressReport &progress) {
            return loadRecording(m_fixturePath, progress);
        };
        QPromise<void> promise;
        QCOMPARE(load(progressOf(promise)).record.size(), 2);
        QCOMPARE(load([](double) { return false; }).error, u"Cancelled"_s);
        QVERIFY(loadRecording(m_folder.filePath(u"none"_s)).error.startsWith(u"Cannot read"_s));
    }
};

CUEWATCH_TEST(RecordingTest)
#include "recordingtest.moc"
