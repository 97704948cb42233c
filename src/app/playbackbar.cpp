#include "playbackbar.h"

#include "ui_playbackbar.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/wording.h>

#include <QScopedValueRollback>

using namespace std::chrono_literals;

namespace cue {

// The time for one step of the slider. It is a millisecond, unless the run is too long for that.
static Time timePerStep(const RunRecord &record)
{
    return std::max<Time>(1ms, (record.endTime() - record.startTime()) / 1'000'000'000);
}

static int sliderValueAt(Time time, const RunRecord &record)
{
    return int((time - record.startTime() + timePerStep(record) - 1us) / timePerStep(record));
}

PlaybackBar::PlaybackBar(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PlaybackBar>())
{
    m_ui->setupUi(this);
    m_ui->playRecordingButton->setDefaultAction(playAction());
    for (const int speed : {1, 10, 100, 1000})
        m_ui->playSpeedBox->addItem(tr("%1×").arg(speed), speed);
    connect(playAction(), &QAction::toggled, this, &PlaybackBar::setPlaying);
    m_playTimer.setInterval(50ms);
    m_playTimer.callOnTimeout(this, &PlaybackBar::playOn);

    const auto followSlider = [this] {
        m_isSeekPending = false;
        if (!m_monitor)
            return;
        const RunRecord &record = m_monitor->history()->record();
        seek(record.startTime() + m_ui->slider->value() * timePerStep(record));
    };
    // Rewinding a long run takes a while, so the moves that come meanwhile share one seek.
    connect(m_ui->slider, &QSlider::valueChanged, this, [this, followSlider] {
        if (!std::exchange(m_isSeekPending, true))
            QTimer::singleShot(0ms, this, followSlider);
    });
}

PlaybackBar::~PlaybackBar() = default;

QAction *PlaybackBar::playAction() const
{
    return m_ui->playRecordingAction;
}

void PlaybackBar::setMonitor(MonitorWidget *monitor)
{
    playAction()->setChecked(false);
    playAction()->setVisible(monitor);
    if (m_monitor)
        m_monitor->disconnect(this);
    m_monitor = monitor;
    setVisible(monitor);
    if (!monitor)
        return;
    connect(monitor, &MonitorWidget::momentChanged, this, [this] {
        // The playing pauses when a person chooses a moment elsewhere, such as in the events.
        if (!m_isSeeking)
            playAction()->setChecked(false);
        showPosition();
    });
    const RunRecord &record = monitor->history()->record();
    const int maximum = sliderValueAt(record.endTime(), record);
    const QSignalBlocker blocker(m_ui->slider);
    m_ui->slider->setRange(0, maximum);
    m_ui->slider->setSingleStep(std::clamp(maximum / 200, 1, 100));
    m_ui->slider->setPageStep(std::max(maximum / 20, 1));
    m_ui->timeLabel->setMinimumWidth(
        fontMetrics().horizontalAdvance(Wording::moment(record.endTime()) + u'0'));
    showPosition();
}

Time PlaybackBar::position() const
{
    return m_monitor->shownHistory()->now();
}

void PlaybackBar::showPosition()
{
    const QSignalBlocker blocker(m_ui->slider);
    m_ui->slider->setValue(sliderValueAt(position(), m_monitor->history()->record()));
    m_ui->timeLabel->setText(Wording::moment(position()));
}

void PlaybackBar::seek(Time time)
{
    const QScopedValueRollback seeking(m_isSeeking, true);
    const bool isAtEnd = time >= m_monitor->history()->record().endTime();
    m_monitor->showMoment(isAtEnd ? std::nullopt : std::optional(Moment{time}));
    if (isAtEnd)
        playAction()->setChecked(false);
}

void PlaybackBar::setPlaying(bool isPlaying)
{
    playAction()->setIconText(isPlaying ? tr("Pause") : tr("Play"));
    if (!isPlaying) {
        m_playTimer.stop();
        return;
    }
    m_sinceLastMove.start();
    m_playTimer.start();
    if (!m_monitor->moment())
        seek(m_monitor->history()->record().startTime());
}

void PlaybackBar::playOn()
{
    const std::chrono::milliseconds passed(m_sinceLastMove.restart());
    if (!m_isSeekPending && !m_ui->slider->isSliderDown())
        seek(position() + passed * m_ui->playSpeedBox->currentData().toInt());
}

} // namespace cue
