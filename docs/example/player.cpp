#include "player.h"

using namespace std::chrono_literals;

void Player::play(const QString &camera)
{
    m_wanted = camera;
    m_retry.start(1s);
    m_call(camera).then(this, [this, camera] {
        if (camera == m_wanted)
            m_retry.stop();
        else
            playAgain();
    });
}
