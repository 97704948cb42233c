#include "testpage.h"
#include "testregistry.h"

#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTcpSocket>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

namespace cue::test {

constexpr QByteArrayView upgradeHeaders =
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: Y3Vld2F0Y2ggdGVzdCAxNg==\r\n";

class RawVisitor : public QTcpSocket
{
public:
    explicit RawVisitor(const Rig &rig, const QByteArray &bytes = {})
    {
        setProxy(QNetworkProxy::NoProxy);
        connectToHost(QHostAddress::LocalHost, rig.standIn.port());
        QVERIFY(waitForConnected());
        write(bytes);
    }

    bool isClosed() const { return state() == UnconnectedState; }
    QByteArray response()
    {
        return eventually([this] { return isClosed() || peek(12) == "HTTP/1.1 101"; })
                   ? readAll()
                   : QByteArray();
    }
};

QByteArray get(const QByteArray &path, const QByteArray &headers = "Host: 127.0.0.1\r\n")
{
    return "GET " + path + " HTTP/1.1\r\n" + headers + "\r\n";
}

QByteArray handshake()
{
    return get("/", "Host: 127.0.0.1\r\n" + upgradeHeaders.toByteArray());
}

} // namespace cue::test

/// Ports, HTTP, origins and the limits on connections.
class ServerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itTakesAFreePortOfThePlugins()
    {
        Rig rig;
        StandIn other(rig.control, rig.clock);
        QVERIFY2(rig.standIn.listen(), qPrintable(rig.standIn.errorString()));
        QVERIFY2(other.listen(), qPrintable(other.errorString()));
        for (const quint16 port : {rig.standIn.port(), other.port()})
            QVERIFY(port >= 15900 && port <= 15909);
        QVERIFY(other.port() != rig.standIn.port());
        QCOMPARE(other.examplePage(), QUrl(u"http://127.0.0.1:%1/"_s.arg(other.port())));
    }

    void aPortInUseIsNamed()
    {
        Rig rig;
        StandIn other(rig.control, rig.clock);
        QVERIFY(!other.listen(rig.standIn.port()));
        QVERIFY(other.errorString().startsWith(u"Port %1 is in use"_s.arg(rig.standIn.port())));
        QVERIFY(other.examplePage().isEmpty());
    }

    void theProbeGetsAnImage()
    {
        Rig rig;
        const QByteArray request = get("/imghttp/local?update=1",
                                       "host: 127.0.0.1:1\r\nOrigin: http://localhost:5173\r\n");
        RawVisitor visitor(rig, request.first(20));
        TestPage(rig).startUp(); // Lets the first half arrive on its own.
        visitor.write(request.sliced(20));
        const QByteArray response = visitor.response();
        QVERIFY(response.startsWith("HTTP/1.1 200"));
        QVERIFY(response.contains("\r\nAccess-Control-Allow-Origin: http://localhost:5173\r\n"));
        QVERIFY(response.contains("\r\n\r\n\x89PNG"));
    }

    void statuses_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const QByteArray upgrade = upgradeHeaders.toByteArray();
        QTest::newRow("example") << get("/?run=gate") << 200;
        QTest::newRow("by name") << get("/page.js", "Host: localhost:15900\r\n") << 200;
        QTest::newRow("preflight") << "OPTIONS" + get("/imghttp/local").sliced(3) << 200;
        QTest::newRow("post") << "POST" + get("/").sliced(3) << 501;
        QTest::newRow("path") << get("/../example-page/page.js") << 404;
        QTest::newRow("handshake") << handshake() << 101;
        QTest::newRow("rebound page") << get("/", "Host: shop.example\r\n") << 403;
        QTest::newRow("rebound socket") << get("/", "Host: shop.example\r\n" + upgrade) << 403;
        QTest::newRow("no host") << get("/", "") << 400;
        QTest::newRow("two origins")
            << get("/", "Host: localhost\r\nOrigin: http://shop.example\r\n"
                        "Origin: http://localhost\r\n"
                            + upgrade)
            << 400;
        QTest::newRow("not HTTP") << "\r\n\r\n"_ba << 400;
        QTest::newRow("too long") << QByteArray(16 * 1024, 'a') << 400;
    }
    void statuses()
    {
        QFETCH(QByteArray, request);
        Rig rig;
        QTEST(RawVisitor(rig, request).response().mid(9, 3).toInt(), "status");
    }

    void origins_data()
    {
        QTest::addColumn<bool>("admitted");
        for (const char *origin : {"http://127.0.0.1:8080", "https://localhost",
                                   "http://[::1]:3000", "http://shop.localhost"}) {
            QTest::newRow(origin) << true;
        }
        for (const char *origin : {"http://shop.example", "http://localhost.shop.example",
                                   "http://127.0.0.1.shop.example", "http://192.0.2.7:8080",
                                   "http://localhost@shop.example", "null", "<b>localhost</b>"}) {
            QTest::newRow(origin) << false;
        }
    }
    void origins()
    {
        Rig rig;
        const TestPage page(rig, QString::fromLatin1(QTest::currentDataTag()));
        QTEST(page.isConnected(), "admitted");
    }

    void anOriginIsNamedOnceAndCanBeAllowed()
    {
        Rig rig;
        const QSignalSpy named(&rig.standIn, &StandIn::originTurnedAway);
        const QString origin = u"http://shop.example"_s;
        const QByteArray probe =
            get("/imghttp/local", "Host: 127.0.0.1\r\nOrigin: http://shop.example\r\n");
        QVERIFY(RawVisitor(rig, probe).response().startsWith("HTTP/1.1 403"));
        QVERIFY(!TestPage(rig, origin).isConnected());
        QVERIFY(!TestPage(rig, u"<img src=x>"_s).isConnected());
        QCOMPARE(named.size(), 1);
        QCOMPARE(named.first().first().toString(), origin);

        for (const char *wrong : {"", "*", "shop.example", "http://shop.example/page"})
            QVERIFY(!rig.standIn.allowOrigin(QString::fromLatin1(wrong)));
        QVERIFY(rig.standIn.allowOrigin(u"HTTP://Shop.Example:80/"_s));
        QVERIFY(TestPage(rig, origin).isConnected());
        QVERIFY(RawVisitor(rig, probe).response().startsWith("HTTP/1.1 200"));

        for (int port = 1; port <= 30; ++port)
            QVERIFY(!TestPage(rig, origin + u':' + QString::number(port)).isConnected());
        QCOMPARE(named.size(), 8);
    }

    void idleHandshakesAreClosedAndPagesAreNot()
    {
        Rig rig;
        TestPage page(rig);
        const RawVisitor silent(rig);
        const RawVisitor halfway(rig, "GET / HT");
        const RawVisitor speechless(rig, handshake());
        QVERIFY(eventually(
            [&] { return silent.isClosed() && halfway.isClosed() && speechless.isClosed(); }));
        QCOMPARE(page.code(page.call("getVersion")), 0);
    }

    void idleConnectionsCannotLockOutAPage()
    {
        Rig rig;
        std::vector<std::unique_ptr<RawVisitor>> crowd;
        while (crowd.size() < 140) {
            crowd.push_back(std::make_unique<RawVisitor>(rig));
            QCoreApplication::processEvents();
        }
        QVERIFY(TestPage(rig).isConnected());
        QVERIFY(crowd.front()->isClosed());
    }

    void pagesAreLimited()
    {
        Rig rig;
        std::vector<std::unique_ptr<TestPage>> pages;
        while (pages.size() < 65)
            pages.push_back(std::make_unique<TestPage>(rig));
        QCOMPARE(rig.standIn.pageCount(), 64);
        QVERIFY(!pages.back()->isConnected());
        pages.front()->leave();
        QVERIFY(TestPage(rig).isConnected());
    }

    void anOversizedFrameClosesOnlyItsPage()
    {
        Rig rig;
        TestPage good(rig);
        TestPage bad(rig);
        const QString frame = callFrame(u"big"_s, "getVersion", {});
        bad.send(frame.leftJustified(64 * 1024));
        QCOMPARE(bad.code(u"big"_s), 0);
        bad.send(frame.leftJustified(64 * 1024 + 1));
        QVERIFY(!bad.isConnected());
        QVERIFY(eventually([&] { return rig.standIn.pageCount() == 1; }));
        QCOMPARE(good.code(good.call("getVersion")), 0);
    }

    void aPageThatNeverReadsIsDropped()
    {
        Rig rig;
        RawVisitor deaf(rig, handshake());
        QVERIFY(deaf.response().startsWith("HTTP/1.1 101"));
        deaf.setReadBufferSize(1);
        // Masked with zeroes: one text frame, which ends the handshake, and then pings.
        deaf.write(QByteArray::fromHex("818100000000") + '?');
        QVERIFY(eventually([&] { return rig.standIn.pageCount() == 1; }));
        const QByteArray pings =
            (QByteArray::fromHex("89fd00000000") + QByteArray(125, 'p')).repeated(1000);
        QVERIFY(eventually([&] {
            if (!deaf.isClosed() && deaf.bytesToWrite() == 0)
                deaf.write(pings);
            return rig.standIn.pageCount() == 0;
        }));
    }
};

CUEWATCH_TEST(ServerTest)
#include "servertest.moc"
