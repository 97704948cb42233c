#include "wallwidget.h"

#include "monitor/plaintext.h"
#include "tile.h"

#include <cuewatch/wording.h>
#ifdef CUEWATCH_HAS_STREAMS
#include <cuewatch/streamcontrol.h>
#endif

#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

using namespace std::chrono_literals;

namespace cue {

WallWidget::WallWidget(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    // A quiet stream sends no signal, so its tile is looked at from time to time.
    m_staleTimer.setInterval(250ms);
    m_staleTimer.callOnTimeout(this, [this] {
        for (int window = 1; window <= m_layout.windowCount(); ++window) {
            if (tileOf(window).staleFor)
                update(tileRect(window));
        }
    });
}

void WallWidget::setRun(History *history, [[maybe_unused]] StreamControl *streams)
{
    m_history = history;
    m_connections = std::make_unique<QObject>();
    m_selected.clear();
    m_highlighted.clear();
    m_isEnlarged = false;
    Q_EMIT enlargedChanged(false);
    connect(history, &History::layoutChanged, m_connections.get(), [this] { readLayout(); });
    connect(history, &History::reset, m_connections.get(), [this] { readLayout(); });
    connect(history, &History::appended, m_connections.get(),
            [this](const Event &event) { follow(event); });
#ifdef CUEWATCH_HAS_STREAMS
    m_streams = streams;
    if (streams) {
        connect(streams, &StreamControl::frameChanged, m_connections.get(), [this](int window) {
            if (const auto place = int(m_keys.indexOf(QString::number(window))); place >= 0)
                update(tileRect(place + 1));
        });
    }
#endif
    readLayout();
}

void WallWidget::setShowsStatistics(bool shown)
{
    m_showsStatistics = shown;
    update();
}

void WallWidget::setEnlarged(bool isEnlarged)
{
    m_isEnlarged = isEnlarged;
    askForFrames();
    update();
    Q_EMIT enlargedChanged(isEnlarged);
}

void WallWidget::highlightTask(TaskId id)
{
    const RunRecord &record = m_history->record();
    const RecordedTask *task = record.find(id);
    m_highlighted = task ? record.options(*task).keys : QStringList();
    update();
}

void WallWidget::readLayout()
{
    const LayoutChanged &layout = m_history->conditions().layout;
    m_layout = Layout::fromName(layout.layout).value_or(Layout());
    m_keys = layout.keys.mid(0, m_layout.windowCount());
    m_selected.erase(m_selected.upper_bound(m_layout.windowCount()), m_selected.end());
    m_current = std::min(m_current, m_layout.windowCount());
    findLatestTasks();
    askForFrames();
    update();
    Q_EMIT selectionChanged();
}

void WallWidget::findLatestTasks()
{
    m_latestTasks.clear();
    const RunRecord &record = m_history->record();
    // Tasks with equal options have equal keys, so only the last of them counts.
    std::vector<const RecordedTask *> lastByOptions(record.optionsCount());
    for (const RecordedTask &task : record)
        lastByOptions[task.optionsIndex] = &task;
    for (const RecordedTask *task : lastByOptions) {
        if (!task)
            continue;
        for (const QString &key : record.options(*task).keys) {
            if (m_keys.contains(key))
                m_latestTasks[key] = std::max(m_latestTasks[key], task->id);
        }
    }
}

void WallWidget::follow(const Event &event)
{
    if (const auto *submitted = std::get_if<TaskSubmitted>(&event)) {
        for (const QString &key : submitted->options->keys) {
            if (m_keys.contains(key))
                m_latestTasks.insert(key, submitted->task);
        }
    }
    const bool mayChangeATile =
        std::holds_alternative<KeyChanged>(event) || std::holds_alternative<AttemptEnded>(event)
        || std::holds_alternative<TaskEnded>(event) || std::holds_alternative<TaskSubmitted>(event);
    if (mayChangeATile && !std::exchange(m_isUpdatePending, true))
        update();
}

void WallWidget::askForFrames()
{
#ifdef CUEWATCH_HAS_STREAMS
    auto *streams = static_cast<StreamControl *>(m_streams.data());
    for (int window = 1; streams && window <= m_keys.size(); ++window) {
        streams->setViewSize(m_keys[window - 1].toInt(),
                             m_isOnScreen ? tileRect(window).size() * devicePixelRatio() : QSize());
    }
    if (streams && m_isOnScreen)
        m_staleTimer.start();
    else
        m_staleTimer.stop();
#endif
}

QRect WallWidget::tileRect(int window) const
{
    if (m_isEnlarged)
        return window == m_current ? rect().adjusted(1, 1, -1, -1) : QRect();
    const QRect cells = m_layout.cells(window);
    const auto corner = [this](int column, int row) {
        return QPoint(column * width() / m_layout.size().width(),
                      row * height() / m_layout.size().height());
    };
    return {corner(cells.left(), cells.top()) + QPoint(1, 1),
            corner(cells.right() + 1, cells.bottom() + 1) - QPoint(2, 2)};
}

int WallWidget::windowAt(QPoint position) const
{
    for (int window = 1; window <= m_layout.windowCount(); ++window) {
        if (const QRect tile = tileRect(window);
            tile.isValid() && tile.adjusted(-1, -1, 1, 1).contains(position))
            return window;
    }
    return 0;
}

// The failure to show on a tile: that of a play whose last attempt failed, unless the window shows
// its camera all the same.
static std::optional<Tile::Failure> failureOfPlay(const RunRecord &record, TaskId id,
                                                  const KeyChanged &window)
{
    const RecordedTask *task = record.find(id);
    if (!task || task->lastOutcome == Outcome::Ok
        || (task->endedAt != notYet && task->state != TaskState::Failed))
        return std::nullopt;
    const TaskOptions &options = record.options(*task);
    const QString camera = options.subjects.value(options.keys.indexOf(window.key));
    if (!options.kind.startsWith(u"play") || camera == window.actual)
        return std::nullopt;
    return Tile::Failure{camera, Wording::lastFailure(record, *task)};
}

Tile WallWidget::tileOf(int window) const
{
    Tile tile{.window = window, .statistics = statisticsOf(window)};
    if (!m_history)
        return tile;
    const QString key = m_keys.value(window - 1);
    tile.state = m_history->conditions().keys.value(key, {.key = key});
    const TaskId latest = m_latestTasks.value(key);
    tile.failure = failureOfPlay(m_history->record(), latest, tile.state);
    if (const RecordedTask *task = m_history->record().find(latest);
        task && !m_history->record().options(*task).repair)
        tile.taskState = task->state;
    if (!tile.failure && !tile.state.fault.isEmpty() && tile.state.actual != tile.state.wanted)
        tile.failure = {tile.state.wanted, tile.state.fault};
#ifdef CUEWATCH_HAS_STREAMS
    if (const auto *streams = static_cast<StreamControl *>(m_streams.data())) {
        tile.frame = streams->frame(key.toInt());
        if (const auto facts = streams->statistics(key.toInt()); facts && facts->isStale())
            tile.staleFor = duration_cast<std::chrono::seconds>(facts->sinceLastFrame);
    }
#endif
    return tile;
}

QString WallWidget::describe(int window) const
{
    const Tile tile = tileOf(window);
    const QString text = tile.state.actual.isEmpty()
                             ? tr("Window %1 is empty").arg(window)
                             : tr("Window %1 shows %2").arg(window).arg(tile.state.actual);
    return tile.problem().isEmpty() ? text : tr("%1: %2").arg(text, tile.problem());
}

bool WallWidget::event(QEvent *event)
{
    // A minimised window's widgets get these events too, but stay visible for Qt.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_isOnScreen = event->type() == QEvent::Show;
        askForFrames();
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const int window = windowAt(help->pos()))
        QToolTip::showText(help->globalPos(), plainToolTip(describe(window)), this,
                           tileRect(window));
    return true;
}

QString WallWidget::statisticsOf([[maybe_unused]] int window) const
{
#ifdef CUEWATCH_HAS_STREAMS
    const auto *streams =
        m_showsStatistics ? static_cast<StreamControl *>(m_streams.data()) : nullptr;
    if (const auto facts =
            streams ? streams->statistics(m_keys.value(window - 1).toInt()) : std::nullopt) {
        return tr("first frame %1 ms\n%2×%3, %4 fps")
            .arg(facts->timeToFirstFrame / 1ms)
            .arg(facts->resolution.width())
            .arg(facts->resolution.height())
            .arg(facts->frameRate > 0 ? QString::number(qRound(facts->frameRate))
                                      : QStringLiteral("…"));
    }
#endif
    return {};
}

void WallWidget::paintEvent(QPaintEvent *event)
{
    m_isUpdatePending = false;
    QPainter painter(this);
    for (int window = 1; window <= m_layout.windowCount(); ++window) {
        const QRect rect = tileRect(window);
        if (!event->region().intersects(rect))
            continue;
        tileOf(window).paint(painter, rect);

        const auto drawFrame = [&](const QColor &colour, int inset, int width, Qt::PenStyle style) {
            const double edge = inset + width / 2.0;
            painter.setPen(QPen(colour, width, style, Qt::SquareCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(rect).adjusted(edge, edge, -edge, -edge));
        };
        if (m_highlighted.contains(m_keys.value(window - 1)))
            drawFrame(palette().color(QPalette::Highlight).lighter(160), 0, 2, Qt::SolidLine);
        if (m_selected.contains(window) || window == m_dropTarget)
            drawFrame(palette().color(QPalette::Highlight), 0, 4, Qt::SolidLine);
        if (hasFocus() && window == m_current)
            drawFrame(Qt::white, 1, 1, Qt::DotLine);
    }
}

void WallWidget::resizeEvent(QResizeEvent * /*event*/)
{
    askForFrames();
}

void WallWidget::goTo(int window, bool toggles, bool keepsOthers)
{
    const bool wasSelected = m_selected.contains(window) && (keepsOthers || m_selected.size() == 1);
    if (!keepsOthers)
        m_selected.clear();
    if (toggles && wasSelected)
        m_selected.erase(window);
    else if (window > 0)
        m_selected.insert(window);
    update();
    Q_EMIT selectionChanged();
    if (window > 0) {
        m_current = window;
        setAccessibleDescription(describe(window));
        Q_EMIT taskChosen(m_latestTasks.value(m_keys.value(window - 1)));
    }
}

void WallWidget::mousePressEvent(QMouseEvent *event)
{
    const int window = windowAt(event->position().toPoint());
    if (const QString key = m_keys.value(window - 1); !key.isEmpty())
        Q_EMIT clicked(key);
    if (event->button() == Qt::LeftButton || !m_selected.contains(window))
        goTo(window, true, event->modifiers() != Qt::NoModifier);
}

void WallWidget::mouseDoubleClickEvent(QMouseEvent *event)
{
    const int window = windowAt(event->position().toPoint());
    if (const QString key = m_keys.value(window - 1); !key.isEmpty()) {
        Q_EMIT clicked(key);
        if (event->button() == Qt::LeftButton)
            Q_EMIT doubleClicked(key);
    }
    if (window > 0 && event->button() == Qt::LeftButton) {
        m_current = window;
        // The first click of the two is not meant to choose where the next camera plays.
        goTo(0, false, false);
        setEnlarged(!m_isEnlarged);
    }
}

void WallWidget::keyPressEvent(QKeyEvent *event)
{
    const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const QRect tile = tileRect(m_current);
    constexpr int across = 3;
    QPoint next = tile.topLeft();
    switch (event->key()) {
    case Qt::Key_Space:
        return goTo(m_current, true, true);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return setEnlarged(!m_isEnlarged);
    case Qt::Key_Escape:
        setEnlarged(false);
        return goTo(0, false, false);
    case Qt::Key_Left:
        next.setX(tile.left() - across);
        break;
    case Qt::Key_Right:
        next.setX(tile.right() + across);
        break;
    case Qt::Key_Up:
        next.setY(tile.top() - across);
        break;
    case Qt::Key_Down:
        next.setY(tile.bottom() + across);
        break;
    default:
        return QWidget::keyPressEvent(event);
    }
    const int window = windowAt(next);
    goTo(window > 0 ? window : m_current, false, extends);
}

void WallWidget::setDropTarget(int window)
{
    if (std::exchange(m_dropTarget, window) != window)
        update();
}

void WallWidget::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(cameraMimeType));
}

void WallWidget::dragMoveEvent(QDragMoveEvent *event)
{
    setDropTarget(windowAt(event->position().toPoint()));
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_dropTarget > 0);
}

void WallWidget::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    setDropTarget(0);
}

void WallWidget::dropEvent(QDropEvent *event)
{
    setDropTarget(0);
    if (const int window = windowAt(event->position().toPoint())) {
        Q_EMIT cameraDropped(QString::fromUtf8(event->mimeData()->data(cameraMimeType)), window);
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

} // namespace cue
