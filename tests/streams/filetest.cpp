#include "streamrig.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QThread>

namespace cue::test {

// Files, and through them the contract of a control.
class FileTest : public QObject
{
    Q_OBJECT

    const QString m_resizing = sourcePath(u"tests/streams/data/resizing.h264"_s);

private Q_SLOTS:
    void playsTheBuiltInClips()
    {
        StreamRig rig;
        for (const QString &name : {u"door"_s, u"till"_s, u"yard"_s, u"entrance"_s}) {
            QCOMPARE(rig.play(clip(name)).result(), u"ok"_s);
            QCOMPARE(rig.shows(), name);
            QCOMPARE(rig.frame(1).size(), QSize(320, 180));
            QCOMPARE(rig.measured().resolution, QSize(640, 360));
            QCOMPARE(rig.measured().codec, name == u"yard" ? u"hevc"_s : u"h264"_s);
            QVERIFY(rig.measured().timeToFirstFrame > 0us);
            const QImage first = rig.frame(1);
            QVERIFY(eventually([&] { return rig.frame(1) != first; }));
        }
    }

    void pacesLoopsAndFollowsTheResolution()
    {
        StreamRig rig;
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(rig.play(m_resizing).result(), u"ok"_s);
        const auto shows = [&](QSize size, QColor colour) {
            return eventually([&] {
                const QImage frame = rig.frame(1);
                return frame.size() == size && isNear(frame.pixelColor(100, 100), colour);
            });
        };
        QVERIFY(shows({320, 213}, Qt::blue));
        QVERIFY(shows({320, 180}, Qt::red));
        QVERIFY(rig.decodes(21));
        // Twenty frames at 10 a second. Load can only make that longer.
        QVERIFY(timer.elapsed() >= 1900);
        QVERIFY(rig.measured().frameRate > 0);
        QCOMPARE(rig.broken.count(), 0);
    }

    void findsFilesByEveryKindOfName()
    {
        StreamRig rig;
        const QTemporaryDir folder;
        const QString name = u"门口 #1 100%.mp4"_s;
        QVERIFY(QFile::copy(clip(u"door"_s), folder.filePath(name)));
        COMPARE_START(rig.play(name).result(), u"refused: no such file"_s);
        QCOMPARE(rig.play(QUrl::fromLocalFile(folder.filePath(name)).toString()).result(), u"ok"_s);
        rig.setBaseDirectory(folder.path());
        QCOMPARE(rig.play(name).result(), u"ok"_s);
    }

    void refusesWhatCannotPlay()
    {
        StreamRig rig;
        QCOMPARE(rig.play(clip(u"door"_s)).result(), u"ok"_s);
        COMPARE_START(rig.send({Call::Kind::Play, {{1, u"attic"_s}}}).result(),
                      u"refused: unknown camera \"attic\""_s);
        COMPARE_START(rig.play(u"pipe:0"_s).result(), u"refused: a source must be"_s);
        COMPARE_START(rig.play(QDir::tempPath()).result(), u"refused: no such file"_s);
        COMPARE_START(rig.play(sourcePath(u"CMakeLists.txt"_s)).result(), u"refused: no video"_s);
        COMPARE_START(rig.repair(clip(u"attic"_s)).result(), u"error: no such file"_s);
        QCOMPARE(rig.shows(), u"door"_s);
    }

    void refusesAFileWithoutFrames()
    {
        StreamRig rig;
        QFile whole(clip(u"door"_s));
        QTemporaryFile cut;
        QVERIFY(whole.open(QIODevice::ReadOnly) && cut.open());
        const QByteArray data = whole.readAll();
        cut.write(data.left(data.indexOf("mdat") + 100));
        cut.close();
        COMPARE_START(rig.play(cut.fileName()).result(), u"refused: no video"_s);
    }

    void initWorkAndCloseSucceedAtOnce()
    {
        StreamRig rig;
        for (const SentCall &call :
             {rig.send({Call::Kind::Init}), rig.send({Call::Kind::Work}), rig.close()}) {
            QVERIFY(call.isAnswered());
            QCOMPARE(call.result(), u"ok"_s);
        }
        QCOMPARE(rig.changed.count(), 0);
    }

    void aBatchChangesAllOrNothing()
    {
        StreamRig rig;
        QCOMPARE(rig.playBatch({clip(u"door"_s), clip(u"till"_s)}).result(), u"ok"_s);
        QCOMPARE(rig.playBatch({clip(u"yard"_s), clip(u"attic"_s)}).result(),
                 u"refused: camera4: no such file"_s);
        QCOMPARE(rig.shows(1), u"door"_s);
        QCOMPARE(rig.shows(2), u"till"_s);
    }

    void closeAndReleaseEmptyAWindow()
    {
        StreamRig rig;
        QCOMPARE(rig.playBatch({clip(u"door"_s), clip(u"till"_s)}).result(), u"ok"_s);
        rig.changed.clear();
        QCOMPARE(rig.close(1).result(), u"ok"_s);
        rig.release(2);
        QCOMPARE(rig.changed.count(), 2);
        QVERIFY(rig.frame(1).isNull() && rig.frame(2).isNull());
        QVERIFY(!rig.statistics(1) && !rig.statistics(2));
    }

    void aDroppedConnectionEndsEverything()
    {
        StreamRig rig;
        const QSignalSpy lost(&rig, &VideoControl::connectionLost);
        QCOMPARE(rig.play(clip(u"door"_s)).result(), u"ok"_s);
        const SentCall pending = rig.play(clip(u"till"_s), 2);
        rig.dropConnection();
        QCOMPARE(lost.count(), 1);
        QCOMPARE(rig.play(clip(u"yard"_s), 3).result(), u"ok"_s);
        QVERIFY(rig.decodes(3, 3));
        QVERIFY(!pending.isAnswered() && !rig.statistics(1) && !rig.statistics(2));
        QCOMPARE(rig.broken.count(), 0);
    }

    void scalesOnlyForAWatcher()
    {
        StreamRig rig;
        QCOMPARE(rig.play(clip(u"door"_s), 25).result(), u"ok"_s);
        QVERIFY(eventually([&] { return rig.measured(25).frameRate > 0; }));
        QVERIFY(rig.frame(25).isNull());
        QCOMPARE(rig.changed.count(), 1);
        for (const QSize size : {QSize(1280, 720), QSize(161, 91), QSize(2, 1)}) {
            rig.setViewSize(25, {size.width(), 1000});
            QVERIFY(eventually([&] { return rig.frame(25).size() == size; }));
        }
    }

    void aBusyThreadHearsOnlyOfTheLatestFrame()
    {
        StreamRig rig;
        QCOMPARE(rig.play(clip(u"door"_s)).result(), u"ok"_s);
        rig.changed.clear();
        for (const QDeadlineTimer limit(30s); rig.measured().droppedFrames < 3;) {
            QVERIFY(!limit.hasExpired());
            QThread::msleep(10);
        }
        QCoreApplication::sendPostedEvents();
        QCOMPARE(rig.changed.count(), 1);
    }

    void anAnswerMayDeleteTheControl()
    {
        auto control = std::make_unique<StreamControl>();
        control->setCamera(u"door"_s, {clip(u"door"_s)});
        const AttemptSource source(1, [&control](const Answer &) { control.reset(); });
        const SentCall other(*control, {Call::Kind::Play, {{2, u"door"_s}}});
        control->call({Call::Kind::Play, {{1, u"door"_s}}}, source.attempt());
        QVERIFY(eventually([&] { return !control; }));
        other.abort();
    }
};

CUEWATCH_TEST(FileTest)

} // namespace cue::test

#include "filetest.moc"
