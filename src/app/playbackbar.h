#pragma once

#include <cuewatch/types.h>

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <memory>

namespace cue {

class MonitorWidget;
namespace Ui {
class PlaybackBar;
}

/// Plays a recorded run, and has a slider that shows the run as it was at any moment.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    explicit PlaybackBar(QWidget *parent = nullptr);
    ~PlaybackBar() override;

    /// Moves \a monitor through the run that it holds now. The bar hides if that is null.
    void setMonitor(MonitorWidget *monitor);
    /// Checkable: it plays the run.
    QAction *playAction() const;

private:
    Time position() const;
    void seek(Time time);
    void showPosition();
    void setPlaying(bool isPlaying);
    void playOn();

    std::unique_ptr<Ui::PlaybackBar> m_ui;
    MonitorWidget *m_monitor = nullptr;
    QTimer m_playTimer;
    QElapsedTimer m_sinceLastMove;
    bool m_isSeekPending = false;
    bool m_isSeeking = false;
};

} // namespace cue
