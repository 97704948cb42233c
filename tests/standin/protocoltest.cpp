#include "testpage.h"
#include "testregistry.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#include <openssl/evp.h>
#include <openssl/x509.h>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

namespace {

/// As JSEncrypt does it. Empty unless \a publicKey is base64 SPKI of \a bits.
QString encrypted(const QString &publicKey, int bits, const QByteArray &plain)
{
    const QByteArray der = QByteArray::fromBase64(publicKey.toLatin1());
    const auto *bytes = reinterpret_cast<const uchar *>(der.data());
    EVP_PKEY *key = d2i_PUBKEY(nullptr, &bytes, long(der.size()));
    EVP_PKEY_CTX *context = key ? EVP_PKEY_CTX_new(key, nullptr) : nullptr;
    QByteArray cipher(bits / 8, '\0');
    auto size = size_t(cipher.size());
    const bool done =
        context && EVP_PKEY_get_bits(key) == bits && EVP_PKEY_encrypt_init(context) > 0
        && EVP_PKEY_encrypt(context, reinterpret_cast<uchar *>(cipher.data()), &size,
                            reinterpret_cast<const uchar *>(plain.data()), plain.size())
               > 0;
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(key);
    return done ? QString::fromLatin1(cipher.toBase64()) : QString();
}

} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void framesHaveTheShapeThatTheClientNeeds()
    {
        Rig rig;
        TestPage page(rig);
        QCOMPARE(page.welcome.keys(), (QStringList{u"uuid"_s, u"version"_s}));
        const QString uuid = page.welcome["uuid"_L1].toString();
        QVERIFY(uuid.startsWith(u'{'));
        page.startUp();

        const QString sequence = page.play("door", 1);
        const QString reply = json("{'sequence':'%1','uuid':'%2','errorModule':0,'errorCode':0,"
                                   "'responseMsg':{'code':0}}");
        QCOMPARE(page.replies[sequence],
                 QJsonDocument::fromJson(reply.arg(sequence, uuid).toUtf8()).object());
        const QString push = json("{'sequence':'','uuid':'%1','cmd':'window.integrationCallBack',"
                                  "'responseMsg':{'type':2,'msg':{'wndId':1,'result':768,"
                                  "'cameraIndexCode':'door','expand':''}}}");
        QCOMPARE(page.pushes, {QJsonDocument::fromJson(push.arg(uuid).toUtf8()).object()});
    }

    void everyCommandIsAnswered()
    {
        Rig rig;
        TestPage page(rig);
        for (const char *name :
             {"system.startService", "window.createWnd", "window.setWndGeometry", "window.hideWnd",
              "window.showWnd", "some.futureCommand", "window.destroyWnd", "system.stopService"}) {
            QCOMPARE(page.code(page.command(name)), 0);
        }
        QCOMPARE(page.code(page.command("system.selectFile")), 512);
        QCOMPARE(rig.seen.tasks.size(), 3U);
    }

    void codes_data()
    {
        QTest::addColumn<QByteArray>("function");
        QTest::addColumn<QString>("argument");
        QTest::addColumn<int>("code");
        const auto row = [](const char *function, const char *argument, int code) {
            QTest::addRow("%s %s", function, argument)
                << QByteArray(function) << json(argument) << code;
        };
        for (const char *function :
             {"setFullScreen", "exitFullScreen", "setTimeBarLevel", "stopAllPreview",
              "stopAllPlayback", "uninit", "destroyWnd", " getLayout "}) {
            row(function, "", 0);
        }
        row("levitate", "{}", 257);
        row("", "{}", 257);
        row("startPreview", "{'cameraIndexCode':", 256);
        row("startPreview", "{}", 258);
        row("startPreview", "{'cameraIndexCode':''}", 259);
        row("startPreview", "{'cameraIndexCode':'a\\u001b[2J'}", 259);
        row("startPreview", "{'cameraIndexCode':7}", 260);
        row("startPreview", "{'cameraIndexCode':'a','wndId':'1'}", 260);
        row("startPreview", "{'cameraIndexCode':'a','wndId':1.5}", 260);
        row("startPreview", "{'cameraIndexCode':'a','wndId':5}", 264);
        row("startPreview", "{'cameraIndexCode':'a','wndId':-2}", 264);
        row("startPreview", "{'cameraIndexCode':'a','wndId':1e300}", 264);
        row("startPlayback", "{'cameraIndexCode':'a','startTimeStamp':'1','endTimeStamp':2}", 0);
        row("startPlayback", "{'cameraIndexCode':'a','startTimeStamp':2,'endTimeStamp':2}", 259);
        row("startPlayback", "{'cameraIndexCode':'a','startTimeStamp':'x','endTimeStamp':2}", 259);
        row("startPlayback", "{'cameraIndexCode':'a','startTimeStamp':1}", 258);
        const char *batch = "startMultiPreviewByCameraIndexCode";
        row(batch, "{'list':[]}", 259);
        row(batch, "{'list':{}}", 260);
        row(batch, "{'list':[{'cameraIndexCode':'a'}]}", 258);
        row(batch, "{'list':[{'cameraIndexCode':'a','wndId':-1}]}", 264);
        row("startMultiPlaybackByCameraIndexCode",
            "{'list':[{'cameraIndexCode':'a','wndId':2,'startTimeStamp':1,'endTimeStamp':2}]}", 0);
        row("stopMultiPlay", "{'list':[{'wndId':1},{'wndId':1}]}", 0);
        row("stopMultiPlay", "{'list':[{'wndId':9}]}", 264);
        row("stopMultiPlay", "{'list':[1]}", 260);
        row("setLayout", "{'layout':'7x7'}", 0);
        row("setLayout", "{}", 0);
        row("init", "{'playMode':2}", 259);
        row("init", "{'layout':'9+9'}", 0);
        row("init", "{'buttonIDs':'0, 16,770','toolBarButtonIDs':''}", 0);
        row("init", "{'buttonIDs':'0,16,0'}", 263);
        row("init", "{'buttonIDs':'x'}", 263);
        row("init", "{'toolBarButtonIDs':'2048,16'}", 262);
        row("startPreview", "{'cameraIndexCode':'a','streamMode':2}", 259);
        row("startPreview", "{'cameraIndexCode':'a','transMode':-1}", 259);
        row("startPreview", "{'cameraIndexCode':'a','gpuMode':2}", 259);
        row("startPreview", "{'cameraIndexCode':'a','authUuid':''}", 0);
        row(batch, "{'list':[{'cameraIndexCode':'a','wndId':1,'streamMode':7}]}", 259);
        row("startPlayback",
            "{'cameraIndexCode':'a','startTimeStamp':1,'endTimeStamp':3,'playTimeStamp':'3'}", 259);
        row("startPlayback",
            "{'cameraIndexCode':'a','startTimeStamp':1,'endTimeStamp':3,'recordLocation':2}", 259);
        row("snapShot", "{}", -1);
        row("snapShot", "{'wndId':5}", 264);
        row("snapShot", "{'name':'a.png'}", 259);
        row("drawOSD", "{'text':'a','x':1}", 258);
        row("drawOSD", "{'text':'a','x':1,'y':1,'bold':2}", 259);
        row("drawOSD", "{'text':'a','x':1,'y':1}", -1);
        row("setAuthInfo", "{'list':[{'authUuid':'p'}]}", 258);
        row("init", "{'secret':'plain','encryptedFields':'secret'}", 259);
        row("getRSAPubKey", "{'keyLength':16384}", 259);
    }
    void codes()
    {
        QFETCH(QByteArray, function);
        QFETCH(QString, argument);
        QFETCH(int, code);
        Rig rig;
        TestPage page(rig);
        page.startUp();
        const QString sequence = page.call(function.constData(), argument);
        QCOMPARE(page.code(sequence), code);
        QCOMPARE(page.replies[sequence]["errorCode"_L1].toInt(-1), 0);
        QCOMPARE(rig.seen.tasks.size(), 3U);
        QCOMPARE(rig.seen.tasks[3].story, {code == 0    ? u"ok"_s
                                           : code == -1 ? u"error"_s
                                                        : u"refused"_s});
    }

    void anArgumentCanBeAnObject()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.send(json("{'cmd':'window.requestInterface','sequence':'s','requestParams':"
                       "{'funcName':'startPreview','argument':{'cameraIndexCode':'大门'}}}"));
        QCOMPARE(page.takePushes(), u"768 大门 1"_s);
    }

    void initIsNeededAndCanBeUndone_data()
    {
        QTest::addColumn<QString>("undo");
        QTest::newRow("uninit") << callFrame(u"u"_s, "uninit", {});
        QTest::newRow("function") << callFrame(u"u"_s, "destroyWnd", {});
        QTest::newRow("command") << json("{'cmd':'window.destroyWnd','sequence':'u'}");
    }
    void initIsNeededAndCanBeUndone()
    {
        QFETCH(QString, undo);
        Rig rig;
        TestPage page(rig);
        QCOMPARE(page.data(page.call("getVersion")), u"V1.5.0"_s);
        QCOMPARE(page.code(page.call("getLayout")), 336);
        page.startUp();
        page.play("door", 2);
        page.send(undo);
        QCOMPARE(page.code(u"u"_s), 0);
        QCOMPARE(rig.seen.wall(), QString());
        QCOMPARE(rig.control.released, {2});
        QCOMPARE(page.code(page.call("getLayout")), 336);
        page.startUp();
        page.play("till", 1);
        QCOMPARE(rig.seen.wall(), u"1=till"_s);
    }

    void startUpWithAKey_data()
    {
        QTest::addColumn<int>("bits");
        QTest::newRow("1024") << 1024;
        QTest::newRow("2048") << 2048;
    }
    void startUpWithAKey()
    {
        QFETCH(int, bits);
        Rig rig;
        TestPage page(rig);
        const QString asked = page.call("getRSAPubKey", json("{'keyLength':%1}").arg(bits));
        QVERIFY(eventually([&] { return page.code(asked) == 0; }));
        const QString key = page.data(asked);
        const QString secret = encrypted(key, bits, "made up");
        const QString argument = json("{'appkey':'1','secret':'%1','layout':'%2',"
                                      "'encryptedFields':'secret, layout,snapDir'}");
        QCOMPARE(page.code(page.call("init", argument.arg(secret, u"1+5"_s))), 259);
        QCOMPARE(page.code(page.call("init", argument.arg(secret, encrypted(key, bits, "1+5")))),
                 0);
        QCOMPARE(page.takePushes(), u"layout 1+5 6"_s);
        QVERIFY(!rig.seen.everyText.contains(secret));
    }

    void layoutsHaveTheWindowsOfTheirNames()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        const QString names =
            u"1x1 1x2 1x4 2x2 3x3 4x4 4x6 5x5 1+2 1+5 1+7 1+8 1+9 1+12 1+16 3+4 4+9 1+1+12"_s;
        for (const QString &name : names.split(u' ')) {
            int windows = 0;
            for (const QString &term : name.split(u'+'))
                windows += term.contains(u'x') ? term[0].digitValue() * term[2].digitValue()
                                               : term.toInt();
            page.call("setLayout", json("{'layout':'%1'}").arg(name));
            QCOMPARE(page.takePushes(), u"layout %1 %2"_s.arg(name).arg(windows));
            QCOMPARE(page.data(page.call("getLayout")),
                     json("{'layout':'%1','wndNum':%2}").arg(name).arg(windows));
            QCOMPARE(rig.seen.layout.layout, name);
            QCOMPARE(rig.seen.layout.keys.size(), windows);
            QCOMPARE(page.code(page.stop(windows)), 0);
            QCOMPARE(page.code(page.stop(windows + 1)), 264);
        }
    }

    void aSmallerLayoutEndsTheWindowsThatItLacks()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        page.play("till", 3);
        rig.script(Call::Kind::Play, {200});
        page.play("yard", 4);
        rig.script(Call::Kind::Close, {200});
        const QString stop = page.stop(3);
        page.takePushes();
        page.call("setLayout", json("{'layout':'1x2'}"));
        page.wait(200);
        QCOMPARE(page.code(stop), 0);
        QCOMPARE(page.takePushes(), u"769 yard 4, 816 till 3, layout 1x2 2"_s);
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
        QCOMPARE(rig.control.released, (QList{3, 4}));
    }

    void windowsAreChosen()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp("1+2");
        const QString playback =
            json("{'cameraIndexCode':'%1','wndId':%2,'startTimeStamp':1,'endTimeStamp':2}");
        page.play("a", -1);
        page.play("b", 0);
        page.call("startPlayback", playback.arg(u"c"_s).arg(-1));
        page.call("startPlayback", playback.arg(u"d"_s).arg(0));
        page.play("e", -1);
        page.play("f", -1);
        QCOMPARE(page.takePushes(), u"768 a 1, 768 b 1, 768 c 1, 768 d 2, 768 e 3, 768 f 1"_s);
    }

    void aBatchIsOneCallAndOneBadItemSpoilsIt()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        const QString list =
            json("{'list':[{'cameraIndexCode':'a','wndId':1},{'cameraIndexCode':'b','wndId':%1}]}");
        QCOMPARE(page.code(page.call("startMultiPreviewByCameraIndexCode", list.arg(5))), 264);
        QCOMPARE(page.code(page.call("startMultiPreviewByCameraIndexCode", list.arg(1))), 264);
        QCOMPARE(page.code(page.call("startMultiPreviewByCameraIndexCode", list.arg(3))), 0);
        QCOMPARE(page.takePushes(), u"768 a 1, 768 b 3"_s);
        QCOMPARE(rig.control.calls.size(), 2);
        QCOMPARE(rig.control.calls.last().kind, Call::Kind::PlayBatch);
        const SeenTask task = rig.seen.ofKind("play_batch").last();
        QCOMPARE(task.options.keys, (QStringList{u"1"_s, u"3"_s}));
        QCOMPARE(task.options.subjects, (QStringList{u"a"_s, u"b"_s}));

        QCOMPARE(page.code(page.call("stopAllPreview")), 0);
        QCOMPARE(page.takePushes(), u"816 a 1, 816 b 3"_s);
        QCOMPARE(rig.seen.wall(), QString());
    }

    void aSnapshotWritesNothing()
    {
        const QTemporaryDir folder;
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        const QString argument = json("{'wndId':1,'name':'%1'}").arg(folder.filePath(u"a.jpg"_s));
        QCOMPARE(page.code(page.call("snapShot", argument)), 0);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

CUEWATCH_TEST(ProtocolTest)
#include "protocoltest.moc"
