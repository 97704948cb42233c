#pragma once

#include <cuewatch/history.h>
#include <cuewatch/layout.h>

#include <QTimer>
#include <QWidget>

#include <set>

namespace cue {

class StreamControl;
struct Tile;

/// Draws the windows of a run: what each shows and, where that differs, what it should.
class WallWidget : public QWidget
{
    Q_OBJECT

public:
    /// The type of dragged data that holds a camera's name in UTF-8.
    static constexpr QLatin1StringView cameraMimeType{"application/x-cuewatch-camera"};

    explicit WallWidget(QWidget *parent = nullptr);

    /// Without \a streams, a tile stands for its camera by name and colour.
    void setRun(History *history, StreamControl *streams);
    void setShowsStatistics(bool shown);
    /// Gives the whole wall to the window that a person went to last, or takes it back.
    void setEnlarged(bool isEnlarged);
    /// What a tile says of its stream, if statistics are shown.
    QString statisticsOf(int window) const;
    /// Draws a thin frame around the windows of a task.
    void highlightTask(TaskId id);

    /// Windows are numbered from 1 by their place on the wall.
    QList<int> selectedWindows() const { return {m_selected.begin(), m_selected.end()}; }
    /// Empty while another window is enlarged.
    QRect tileRect(int window) const;
    /// What a tile says, as a sentence.
    QString describe(int window) const;

    QSize sizeHint() const override { return {340, 192}; }
    QSize minimumSizeHint() const override { return {160, 90}; }

Q_SIGNALS:
    void selectionChanged();
    void enlargedChanged(bool isEnlarged);
    /// A person went to a window, and this is the task that was last submitted for it.
    void taskChosen(cue::TaskId id);
    /// A mouse button was pressed on the window with this key. A double click gives this twice.
    void clicked(const QString &key);
    /// It comes after the second clicked(), for the left button only.
    void doubleClicked(const QString &key);
    void cameraDropped(const QString &camera, int window);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void readLayout();
    void askForFrames();
    int windowAt(QPoint position) const;
    void follow(const Event &event);
    void findLatestTasks();
    Tile tileOf(int window) const;
    void goTo(int window, bool toggles, bool keepsOthers);
    void setDropTarget(int window);

    QPointer<History> m_history;
    QPointer<QObject> m_streams;
    std::unique_ptr<QObject> m_connections;
    Layout m_layout;
    QStringList m_keys;
    QStringList m_highlighted;            ///< The keys of the windows that have a thin frame.
    QHash<QString, TaskId> m_latestTasks; ///< By key.
    QTimer m_staleTimer{this};
    std::set<int> m_selected;
    int m_current = 1;
    int m_dropTarget = 0;
    bool m_isEnlarged = false;
    bool m_isOnScreen = false;
    bool m_showsStatistics = false;
    bool m_isUpdatePending = false;
};

} // namespace cue
