#pragma once

#include <QWidget>

#include <memory>

namespace cue {

class Bench;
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

    void setBench(Bench *bench);

private:
    void showRun();
    void seek();

    std::unique_ptr<Ui::PlaybackBar> m_ui;
    Bench *m_bench = nullptr;
    bool m_isSeekPending = false;
};

} // namespace cue
