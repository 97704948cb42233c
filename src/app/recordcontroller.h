#pragma once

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

private:
    QString askForPath(const QString &caption);
    void saveRun();
    void setRecording(bool on);
    void onRecordingEnded(const QString &error);
    void showState();

    Workspace &m_workspace;
    BannerWidget &m_banner;
    QWidget &m_window;
    QAction *m_saveAction;
    QAction *m_recordAction;
    QLabel *m_indicator;
};

} // namespace cue
