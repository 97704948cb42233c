#include "playbackbar.h"

#include "ui_playbackbar.h"

#include <cuewatch/playback.h>
#include <cuewatch/wording.h>

#include <QTimer>

using namespace std::chrono_literals;

namespace cue {

// A notch is a millisecond, unless the run has more of those than a slider has notches.
static Time notchOf(const RunRecord &record)
{
    return std::max<Time>(1ms, (record.endTime() - record.startTime()) / 1'000'000'000);
}

PlaybackBar::PlaybackBar(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PlaybackBar>())
{
    m_ui->setupUi(this);
    // Rewinding a long run takes a while, so the moves that come meanwhile share one seek.
    connect(m_ui->slider, &QSlider::valueChanged, this, [this] {
        if (!std::exchange(m_isSeekPending, true))
            QTimer::singleShot(0ms, this, &PlaybackBar::seek);
    });
}

PlaybackBar::~PlaybackBar() = default;

void PlaybackBar::setPlayback(Playback *playback)
{
    m_playback = playback;
    setVisible(playback);
    if (!playback)
        return;
    const RunRecord &record = playback->record();
    const Time notch = notchOf(record);
    const int notches = int((record.endTime() - record.startTime() + notch - 1us) / notch);
    const QSignalBlocker blocker(m_ui->slider);
    m_ui->slider->setRange(0, notches);
    m_ui->slider->setSingleStep(std::clamp(notches / 200, 1, 100));
    m_ui->slider->setPageStep(std::max(notches / 20, 1));
    m_ui->slider->setValue(notches);
    m_ui->timeLabel->setText(Wording::moment(record.endTime()));
    m_ui->timeLabel->setMinimumWidth(
        fontMetrics().horizontalAdvance(m_ui->timeLabel->text() + u'0'));
}

void PlaybackBar::seek()
{
    m_isSeekPending = false;
    if (!m_playback)
        return;
    const RunRecord &record = m_playback->record();
    const Time time =
        std::min(record.startTime() + m_ui->slider->value() * notchOf(record), record.endTime());
    m_playback->seek(time);
    m_ui->timeLabel->setText(Wording::moment(time));
}

} // namespace cue
