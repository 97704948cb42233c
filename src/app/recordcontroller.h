#pragma once

#include <QFuture>
#include <QObject>

class QAction;
class QLabel;
class QMenu;
class QStatusBar;

namespace cue {

class BannerWidget;
class Workspace;

/// Writes the run's events to a recording, either once or as the run goes on.
class RecordController : public QObject
{
    Q_OBJECT

public:
    RecordController(Workspace &workspace, BannerWidget &banner, QWidget &window);

    void addTo(QMenu &menu) const;
    void addTo(QStatusBar &statusBar);

    bool isSaving() const { return !m_saving.isFinished(); }
    /// Waits for a save and ends the recording. If either fails, it says why and returns false.
    bool finishWriting();

private:
    QString askForPath(const QString &caption);
    void saveRun();
    void startRecording();
    void onRecordingEnded(const QString &error);
    void showState();

    Workspace &m_workspace;
    BannerWidget &m_banner;
    QWidget &m_window;
    QAction *m_saveAction;
    QAction *m_recordAction;
    QLabel *m_indicator;
    QFuture<QString> m_saving;
};

} // namespace cue
