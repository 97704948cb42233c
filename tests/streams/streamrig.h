#pragma once

#include <cuewatch/streamcontrol.h>

#include <testregistry.h>

#include <QDir>
#include <QSignalSpy>
#include <QTcpServer>
#include <QUrl>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace cue::test {

/// Waits for something that must happen, however loaded the machine is.
template<typename Condition>
[[nodiscard]] bool eventually(Condition condition)
{
    return QTest::qWaitFor([&] { return bool(condition()); }, 30'000);
}

inline QString clip(const QString &name)
{
    return u":/cuewatch/clips/%1.mp4"_s.arg(name);
}

inline bool isNear(QColor actual, QColor expected)
{
    return std::max({qAbs(actual.red() - expected.red()), qAbs(actual.green() - expected.green()),
                     qAbs(actual.blue() - expected.blue())})
           <= 10;
}

/// Which built-in clip a frame is from, by the colour that is drawn at its top; else that colour.
inline QString clipIn(const QImage &frame)
{
    if (frame.isNull())
        return u"nothing"_s;
    const QColor top = frame.pixelColor(frame.width() * 6 / 10, frame.height() / 50);
    const std::pair<QString, QRgb> clips[] = {{u"door"_s, 0xe8dfd0},
                                              {u"till"_s, 0x31525b},
                                              {u"yard"_s, 0x1d2748},
                                              {u"entrance"_s, 0xb5654a}};
    for (const auto &[name, colour] : clips) {
        if (isNear(top, colour))
            return name;
    }
    return top.name();
}

/// A call that has been made, and its answer once there is one.
class SentCall
{
public:
    SentCall(VideoControl &control, const Call &call, int attempt = 1)
        : m_source(attempt, [answer = m_answer](const Answer &given) { *answer = given; })
    {
        control.call(call, m_source.attempt());
    }

    bool isAnswered() const { return m_answer->has_value(); }
    void abort() const { m_source.abort(); }
    /// Waits for the answer, and gives "ok", "error: TEXT" or "refused: TEXT".
    QString result() const
    {
        if (!eventually([this] { return isAnswered(); }))
            return u"no answer"_s;
        const Answer answer = m_answer->value_or(Answer());
        return word(answer.outcome) + (answer.error.isEmpty() ? QString() : u": "_s + answer.error);
    }

private:
    std::shared_ptr<std::optional<Answer>> m_answer = std::make_shared<std::optional<Answer>>();
    AttemptSource m_source;
};

/// Accepts connections and never says a word.
class SilentServer : public QTcpServer
{
public:
    SilentServer() { listen(QHostAddress::LocalHost); }
    QString url() const { return u"rtsp://127.0.0.1:%1/silent"_s.arg(serverPort()); }
};

/// A control with four watched windows, patient enough for a loaded machine.
class StreamRig : public StreamControl
{
public:
    StreamRig()
    {
        setStallTimeout(30s);
        for (int window = 1; window <= 4; ++window)
            setViewSize(window, {320, 320});
    }

    SentCall play(const CameraSource &source, int window = 1, bool repair = false)
    {
        return send({Call::Kind::Play, {{window, add(source)}}, TaskId(++m_tasks), -1, repair});
    }
    SentCall play(const QString &url, int window = 1) { return play(CameraSource{url}, window); }
    SentCall repair(const QString &url, int window = 1) { return play({url}, window, true); }
    /// Into windows 1, 2 and so on.
    SentCall playBatch(const QStringList &urls)
    {
        Call batch{Call::Kind::PlayBatch, {}, TaskId(++m_tasks)};
        for (const QString &url : urls)
            batch.placements.append({int(batch.placements.size()) + 1, add({url})});
        return send(batch);
    }
    SentCall close(int window = 1) { return send({Call::Kind::Close, {{window}}}); }
    SentCall send(const Call &call, int attempt = 1) { return {*this, call, attempt}; }

    QString shows(int window = 1) const { return clipIn(frame(window)); }
    StreamStatistics measured(int window = 1) const
    {
        return statistics(window).value_or(StreamStatistics());
    }
    [[nodiscard]] bool decodes(int frames, int window = 1) const
    {
        return eventually([&] { return measured(window).decodedFrames >= frames; });
    }

    [[nodiscard]] bool asksFor(const CameraNeed &need) const
    {
        return eventually(
            [&] { return !needs.isEmpty() && needs.last()[1].value<CameraNeed>() == need; });
    }

    QSignalSpy needs{this, &StreamControl::cameraNeeds};
    QSignalSpy broken{this, &VideoControl::streamBroken};
    QSignalSpy changed{this, &StreamControl::frameChanged};

private:
    QString add(const CameraSource &source)
    {
        QString name = u"camera%1"_s.arg(cameras().size() + 1);
        setCamera(name, source);
        return name;
    }

    qint64 m_tasks = 0;
};

} // namespace cue::test

/// Compares the start of a text, and prints what it found.
#define COMPARE_START(text, start) QCOMPARE(QString(text).left(QString(start).size()), start)
