#pragma once

#include "bench.h"

#include <QDateTime>
#include <QFileSystemWatcher>

class QMainWindow;

namespace cue {

namespace Ui {
class MainWindow;
}

/// The title or the story of a built-in scenario in the user's language; any other text as it is.
QString translatedScenarioText(const QString &text);

/// Opens, reloads and saves scenarios and recorded runs, and asks before work by hand is lost.
/// Problems go to the window's banner, and leave the run on screen as it is. documents.cpp reads,
/// and documentsaving.cpp writes.
class Documents : public QObject
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView standInScenario{"stand-in"};

    Documents(Bench &bench, Ui::MainWindow &ui, QMainWindow *window);

    /// Opens a scenario, a recording or a built-in scenario; a large file in the background.
    void open(const QString &fileOrName, std::optional<qint64> seed = {});
    /// Each of these asks first if need be, and returns whether it went ahead.
    bool start(const RunSetup &setup);
    bool restart(qint64 seed, std::optional<bool> asStandIn = {});
    bool mayDiscard(Bench::Unsaved least = Bench::Unsaved::Settings);

    void showProblem(const QString &text, const QList<QAction *> &actions = {});
    void showNotice(const QString &text, const QList<QAction *> &actions = {});

private:
    struct Loaded;

    static Loaded load(const QString &path, const ProgressReport &progress);
    void read(const QString &fileOrName, std::optional<qint64> seed, bool isReload);
    void adopt(const Loaded &loaded, const QString &source, std::optional<qint64> seed);
    void startTestByHand();
    QString askForPath(const QString &caption, const QString &filter, const QString &suffix,
                       const QString &suggestion = {});
    QString askForScenarioPath();
    /// Nothing if the person cancelled.
    std::optional<ReadResult> writeScenario(const QString &path);
    bool saveScenario();
    void saveRun();
    void setRecording(bool on);
    void stopRecording();
    void showFinishing();
    void onRunChanged();
    void watchSource();
    void onFileChanged();
    void remember(const QString &path);
    static QString recentFolder();
    void fillRecentMenu();

    Bench &m_bench;
    Ui::MainWindow &m_ui;
    QMainWindow *m_window;
    QFileSystemWatcher m_watcher;
    QTimer m_reloadTimer;
    QDateTime m_readVersion;  ///< When the open file had last been changed.
    QDateTime m_savedVersion; ///< The same, if it was this window that wrote it.
    QString m_recordingPath;
    QFuture<void> m_loading;
    QFuture<void> m_finishing; ///< A recording that has been stopped.
};

} // namespace cue
