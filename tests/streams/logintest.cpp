#include "account.h"
#include "streamrig.h"

#include <rtspserver.h>

namespace cue::test {

class LoginTest : public QObject
{
    Q_OBJECT

    const QString m_secure = u"door/secure"_s;
    const QString m_rejected = u"refused: wrong password"_s;

    // The server reports in order, so after one more play it has reported all that came before.
    static int badLogins(RtspServer &server)
    {
        const int plays = server.count("PLAY");
        StreamRig rig;
        rig.play(server.url(u"till"_s));
        return eventually([&] { return server.count("PLAY") > plays; }) ? server.count("BADLOGIN")
                                                                        : -1;
    }

private Q_SLOTS:
    void takesAnyPasswordFromAnywhere_data()
    {
        QTest::addColumn<QString>("authentication");
        QTest::newRow("Basic") << u"basic"_s;
        QTest::newRow("Digest") << u"digest"_s;
    }

    void takesAnyPasswordFromAnywhere()
    {
        QFETCH(QString, authentication);
        RtspServer server;
        server.authentication = authentication;
        server.password = u"p@s:/w?o#r d+%&\"芝麻"_s;
        QVERIFY(server.start());
        qputenv("CUEWATCH_TEST_PASSWORD", server.password.toUtf8());
        const QString encoded = QString::fromLatin1(QUrl::toPercentEncoding(server.password));
        const CameraSource sources[] = {
            {server.url(m_secure, u"viewer:"_s + server.password)},
            {server.url(m_secure, u"viewer:"_s + encoded)},
            {server.url(m_secure, u"viewer:old"_s), u"CUEWATCH_TEST_PASSWORD"_s},
            {server.url(m_secure, u"viewer"_s), u"CUEWATCH_TEST_UNSET"_s, server.password}};
        StreamRig rig;
        for (const CameraSource &source : sources)
            QCOMPARE(rig.play(source).result(), u"ok"_s);
        QCOMPARE(rig.play(server.url(m_secure, u"viewer:wrong"_s)).result(),
                 u"refused: wrong password or user name (401)"_s);
        QCOMPARE(badLogins(server), 1);
    }

    void refusesBadCredentialsWithoutConnecting()
    {
        SilentServer server;
        StreamRig rig;
        const QString url = server.url().replace(u"//"_s, u"//viewer@"_s);
        COMPARE_START(rig.play({url, u"HOME"_s}).result(), u"refused: a password variable's"_s);
        QCOMPARE(rig.play({url, u"CUEWATCH_TEST_UNSET"_s}).result(),
                 u"refused: no password: the variable CUEWATCH_TEST_UNSET is not set"_s);
        COMPARE_START(rig.play({server.url(), {}, u"sesame"_s}).result(),
                      u"refused: a password needs a user name"_s);
        QVERIFY(!server.waitForNewConnection(100));
    }

    void onlyAPersonRepeatsARejectedPassword()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        const QString url = server.url(m_secure, u"viewer:other"_s);
        rig.setCamera(u"door"_s, {url});
        const Call call{Call::Kind::Play, {{1, u"door"_s}}, TaskId(100)};
        COMPARE_START(rig.send(call).result(), m_rejected);
        COMPARE_START(rig.send(call, 2).result(), m_rejected);
        rig.dropConnection();
        COMPARE_START(rig.repair(url).result(), m_rejected);
        QCOMPARE(badLogins(server), 1);
        QCOMPARE(server.count("CONNECT"), 2);

        QCOMPARE(rig.repair(server.url(m_secure, u"viewer:sesame"_s)).result(), u"ok"_s);
        server.kill();
        server.password = u"other"_s;
        QVERIFY(server.start());
        COMPARE_START(rig.repair(url).result(), m_rejected);
        QCOMPARE(rig.play(url).result(), u"ok"_s);
        QCOMPARE(rig.repair(url).result(), u"ok"_s);
    }

    void aBatchCostsOneBadLogin()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        const QStringList urls(8, server.url(m_secure, u"viewer:wrong"_s));
        QVERIFY(rig.playBatch(urls).result().contains(u"wrong password"));
        QCOMPARE(badLogins(server), 1);
    }

    void aWorkerThatStartsAfterItsBatchWasRejectedSendsNothing()
    {
        streams::Account account;
        const streams::Account::Login login{.inBatch = true, .rejections = account.rejections()};
        int sent = 0;
        for (int worker = 0; worker < 2; ++worker) {
            account.logIn(
                login, [] { return false; },
                [&sent] {
                    ++sent;
                    return streams::Fault{streams::Fault::WrongPassword};
                });
        }
        QCOMPARE(sent, 1);
    }

    void repairsOfOneRecorderCostOneBadLogin()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        std::vector<SentCall> repairs;
        for (const QString &path :
             {m_secure, u"entrance/secure"_s, u"till/secure"_s, u"yard/secure"_s})
            repairs.push_back(
                rig.repair(server.url(path, u"viewer:old"_s), int(repairs.size()) + 1));
        for (const SentCall &repair : repairs)
            COMPARE_START(repair.result(), m_rejected);
        QCOMPARE(badLogins(server), 1);
    }

    void oneForbiddenPathDoesNotBarTheOthers()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        const QString login = u"viewer:sesame"_s;
        COMPARE_START(rig.play(server.url(u"status/403"_s, login)).result(), u"refused: access"_s);
        QCOMPARE(rig.repair(server.url(m_secure, login)).result(), u"ok"_s);
    }
};

CUEWATCH_TEST(LoginTest)

} // namespace cue::test

#include "logintest.moc"
