#pragma once

#include <QWidget>

#include <memory>

namespace cue {

class Playback;
namespace Ui {
class PlaybackBar;
}

/// The slider under which a recorded run shows as it was at any moment.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    explicit PlaybackBar(QWidget *parent = nullptr);
    ~PlaybackBar() override;

    /// The bar hides if \a playback is null.
    void setPlayback(Playback *playback);

private:
    void seek();

    std::unique_ptr<Ui::PlaybackBar> m_ui;
    Playback *m_playback = nullptr;
    bool m_isSeekPending = false;
};

} // namespace cue
