#pragma once

#include <QFuture>
#include <QTimer>

#include <functional>

/// Keeps one window on the camera that was last asked for. It tries again each second.
class Player : public QObject
{
public:
    using PlayCall = std::function<QFuture<void>(const QString &camera)>;

    explicit Player(PlayCall call) : m_call(std::move(call))
    {
        m_retry.callOnTimeout(this, &Player::playAgain);
    }

    void play(const QString &camera);
    void playAgain() { play(m_wanted); }

private:
    PlayCall m_call;
    QString m_wanted;
    QTimer m_retry;
};
