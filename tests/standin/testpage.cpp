#include "testpage.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTest>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace cue::test {

bool eventually(const std::function<bool()> &condition)
{
    // QTest::qWaitFor() sleeps for 10 ms a turn, which would add up to most of the suite's time.
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    QTimer wakeUp;
    wakeUp.start(20);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

QString json(const char *text)
{
    return QString::fromUtf8(text).replace(u'\'', u'"');
}

QString callFrame(const QString &sequence, const char *function, const QString &argument)
{
    QJsonObject parameters{{u"funcName"_s, QLatin1StringView(function)}};
    if (!argument.isNull())
        parameters.insert("argument"_L1, argument);
    const QJsonObject frame{{u"cmd"_s, "window.requestInterface"_L1},
                            {u"sequence"_s, sequence},
                            {u"requestParams"_s, parameters}};
    return QString::fromUtf8(QJsonDocument(frame).toJson(QJsonDocument::Compact));
}

TestPage::TestPage(Rig &rig, const QString &origin) : socket(origin), m_rig(rig)
{
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString &text) {
        const QJsonObject frame = QJsonDocument::fromJson(text.toUtf8()).object();
        if (frame.contains("cmd"_L1))
            pushes.append(frame);
        else if (frame.contains("sequence"_L1))
            replies.insert(frame["sequence"_L1].toString(), frame);
        else
            welcome = frame;
    });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(QUrl(u"ws://127.0.0.1:%1/"_s.arg(rig.standIn.port())));
    QVERIFY(eventually(
        [this] { return isConnected() || socket.state() == QAbstractSocket::UnconnectedState; }));
    if (isConnected())
        command("system.connect");
}

void TestPage::startUp(const char *layout)
{
    command("window.createWnd");
    QCOMPARE(code(call("init", json("{'layout':'%1'}").arg(QLatin1StringView(layout)))), 0);
    pushes.clear();
}

void TestPage::leave()
{
    const int pages = m_rig.standIn.pageCount();
    socket.close();
    QVERIFY(eventually([&] { return m_rig.standIn.pageCount() == pages - 1; }));
}

QString TestPage::command(const char *name)
{
    QString sequence = nextSequence();
    send(json("{'cmd':'%1','sequence':'%2'}").arg(QLatin1StringView(name), sequence));
    return sequence;
}

QString TestPage::call(const char *function, const QString &argument)
{
    QString sequence = nextSequence();
    send(callFrame(sequence, function, argument));
    return sequence;
}

QString TestPage::play(const char *camera, int window)
{
    return call("startPreview", json("{'cameraIndexCode':'%1','wndId':%2}")
                                    .arg(QString::fromUtf8(camera), QString::number(window)));
}

QString TestPage::stop(int window)
{
    return call("stopMultiPlay", json("{'list':[{'wndId':%1}]}").arg(window));
}

void TestPage::send(const QString &frame)
{
    socket.sendTextMessage(frame);
    roundTrip();
    wait(0);
}

void TestPage::wait(int milliseconds)
{
    m_rig.advance(milliseconds);
    roundTrip();
}

int TestPage::code(const QString &sequence) const
{
    return replies.value(sequence).value("responseMsg"_L1)["code"_L1].toInt(unanswered);
}

QString TestPage::data(const QString &sequence) const
{
    return replies.value(sequence).value("responseMsg"_L1)["data"_L1].toString();
}

QString TestPage::takePushes()
{
    QStringList texts;
    for (const QJsonObject &push : std::exchange(pushes, {})) {
        const QJsonValue body = push["responseMsg"_L1];
        const QJsonValue message = body["msg"_L1];
        if (body["type"_L1] == 6) {
            texts += u"layout %1 %2"_s.arg(message["layout"_L1].toString())
                         .arg(message["wndNum"_L1].toInt());
        } else if (body["type"_L1] == 2) {
            texts += u"%1 %2 %3"_s.arg(message["result"_L1].toInt())
                         .arg(message["cameraIndexCode"_L1].toString())
                         .arg(message["wndId"_L1].toInt());
        }
    }
    return texts.join(", "_L1);
}

void TestPage::roundTrip()
{
    const QString sequence = nextSequence();
    socket.sendTextMessage(json("{'cmd':'window.updateParentWnd','sequence':'%1'}").arg(sequence));
    QVERIFY(eventually([&] { return replies.remove(sequence) || !isConnected(); }));
}

} // namespace cue::test
