#pragma once

#include "rig.h"

#include <QJsonObject>
#include <QWebSocket>

#include <optional>

namespace cue::test {

/// Runs the event loop until \a condition holds. False only after a long wait.
bool eventually(const std::function<bool()> &condition);

/// JSON with ' for ", which is easier to read in C++.
QString json(const char *text);
/// A frame that calls \a function. \a argument goes as a string, as most pages send it.
QString callFrame(const QString &sequence, const char *function, const QString &argument);

/// A page on a real socket. Each call returns when the stand-in has dealt with it, and everything
/// that is due at that virtual instant has come back.
class TestPage
{
public:
    static constexpr int unanswered = -1000;

    explicit TestPage(Rig &rig, const QString &origin = {});

    bool isConnected() const { return socket.state() == QAbstractSocket::ConnectedState; }
    /// Creates the window and initialises it, and forgets the pushes of that.
    void startUp(const char *layout = "2x2");
    /// Disconnects, and waits until the stand-in has noticed.
    void leave();

    /// These return the sequence of the call.
    QString command(const char *name);
    QString call(const char *function, const QString &argument = {});
    QString play(const char *camera, int window);
    QString stop(int window);
    void send(const QString &frame);
    /// Moves the virtual clock, and waits for what that sends.
    void wait(int milliseconds);

    int code(const QString &sequence) const;
    QString data(const QString &sequence) const;
    /// The pushes since the last time, such as "768 door 1, layout 2x2 4".
    QString takePushes();

    QWebSocket socket;
    QJsonObject welcome;
    QHash<QString, QJsonObject> replies;
    QList<QJsonObject> pushes;

private:
    QString nextSequence() { return QString::number(++m_sequence); }
    void roundTrip();

    Rig &m_rig;
    int m_sequence = 0;
};

} // namespace cue::test
