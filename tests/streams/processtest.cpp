#include "streamrig.h"

#include <rtspserver.h>

#include <QTemporaryDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cue::test {

// What only a whole process shows: its exit, its output and its resources.
class ProcessTest : public QObject
{
    Q_OBJECT

    // All that play-and-quit printed, or how it failed.
    static QString run(const QStringList &arguments, const QString &decoderDirectory = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!decoderDirectory.isEmpty())
            environment.insert(u"CUEWATCH_DECODER_DIR"_s, decoderDirectory);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + u"/play-and-quit"_s, arguments);
        // Less than the time after which a hung camera would give up by itself.
        if (!process.waitForFinished(25'000))
            return u"hung"_s;
        const bool clean = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        return (clean ? QString() : u"crashed "_s) + QString::fromUtf8(process.readAll());
    }

    static qsizetype countIn(const QString &folder)
    {
        return QDir(folder)
            .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
            .size();
    }

    static qint64 bytesInUse()
    {
#ifdef __GLIBC__
        const auto heap = mallinfo2();
        return qint64(heap.uordblks) + qint64(heap.hblkhd);
#else
        return 0;
#endif
    }

private Q_SLOTS:
    void quitsPastHungCamerasAndTearsDownTheRest_data()
    {
        QTest::addColumn<QString>("way");
        QTest::newRow("return from main") << u"return"_s;
        QTest::newRow("exit()") << u"exit"_s;
        QTest::newRow("exit(), before static objects go") << u"abrupt"_s;
    }

    void quitsPastHungCamerasAndTearsDownTheRest()
    {
        QFETCH(QString, way);
        RtspServer server;
        QVERIFY(server.start());
        const SilentServer silent;
        QStringList arguments = QStringList{way, u"2"_s} + QStringList(16, silent.url());
#ifdef __GLIBC__
        arguments.append(u"rtsp://hung..name/"_s);
#endif
        QCOMPARE(run(arguments << server.url(u"door"_s) << server.url(u"yard"_s)), u"ok \nok \n"_s);
        QVERIFY(eventually([&] { return server.count("TEARDOWN") == 2; }));
    }

    void quitsWhileTheDecoderIsLoading()
    {
        const SilentServer silent;
        for (const QString &way : {u"return"_s, u"exit"_s})
            COMPARE_START(run({way, u"1"_s, silent.url(), u"pipe:0"_s}), u"refused a source"_s);
    }

    void printsNoPasswordAndNothingOfFfmpegs()
    {
        RtspServer server;
        QVERIFY(server.start());
        const QString login = u"viewer:s3cr@t"_s;
        const QString output = run(
            {u"return"_s, u"5"_s, server.url(u"door/secure"_s, login),
             server.url(u"attic?password=s3cr@t"_s), u"rtsp://"_s + login + u"@no..such..host/"_s,
             u"ftp://"_s + login + u"@no..such..host/"_s, u"rtsp://viewer:s3cr/"_s});
        QVERIFY2(output.count(u'\n') == 5 && !output.contains(u"s3cr"), qPrintable(output));
    }

    void saysWhenTheDecoderIsMissing()
    {
        const QTemporaryDir empty;
        COMPARE_START(run({u"return"_s, u"1"_s, clip(u"door"_s)}, empty.path()),
                      u"refused the video decoder could not be loaded"_s);
    }

    void fiveHundredCyclesLeaveNothingBehind()
    {
        const QString threads = u"/proc/self/task"_s;
        const QString descriptors = u"/proc/self/fd"_s;
        if (!QFileInfo::exists(threads))
            QSKIP("Counting threads and descriptors needs /proc.");
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        rig.setCamera(u"a"_s, {server.url(u"resizing/secure"_s, u"viewer:sesame"_s)});
        int plays = 0;
        // Ten windows side by side, which takes a tenth of the time.
        const auto cycle = [&](int count) {
            for (const int end = plays + count; plays < end; plays += 10) {
                std::vector<SentCall> calls;
                for (int window = 1; window <= 10; ++window)
                    calls.push_back(rig.send({Call::Kind::Play, {{window, u"a"_s}}}));
                for (int window = 1; window <= 10; ++window) {
                    QCOMPARE(calls[window - 1].result(), u"ok"_s);
                    QCOMPARE(rig.close(window).result(), u"ok"_s);
                }
            }
            QVERIFY(eventually([&] { return server.count("TEARDOWN") == plays; }));
            rig.changed.clear();
            rig.changed.squeeze();
        };

        // The first plays load libraries and fill caches, and a sanitizer starts a thread.
        cycle(30);
        QTest::qWait(500);
        const qsizetype threadsBefore = countIn(threads);
        const qsizetype descriptorsBefore = countIn(descriptors);
        const qint64 bytesBefore = bytesInUse();
        cycle(500);
        QTRY_VERIFY_WITH_TIMEOUT(countIn(threads) <= threadsBefore, 30'000);
        QVERIFY(countIn(descriptors) <= descriptorsBefore);
        const qint64 growth = bytesInUse() - bytesBefore;
        qInfo("%lld threads, %lld descriptors, %lld more bytes", qint64(threadsBefore),
              qint64(descriptorsBefore), growth);
        QVERIFY(growth < 100'000);
    }
};

CUEWATCH_TEST(ProcessTest)

} // namespace cue::test

#include "processtest.moc"
