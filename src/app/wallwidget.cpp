#include "wallwidget.h"

#include "tile.h"

#ifdef CUEWATCH_HAS_STREAMS
#include <cuewatch/plaintext.h>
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
}

void WallWidget::setRun(History *history, [[maybe_unused]] StreamControl *streams)
{
    m_history = history;
    m_connections = std::make_unique<QObject>();
    m_selected.clear();
    m_marked.clear();
    connect(history, &History::layoutChanged, m_connections.get(), [this] { readLayout(); });
    connect(history, &History::reset, m_connections.get(), [this] { readLayout(); });
    connect(history, &History::keyChanged, m_connections.get(), [this] {
        if (!std::exchange(m_isUpdatePending, true))
            update();
    });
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

void WallWidget::setMarkedKeys(const QStringList &keys)
{
    m_marked = keys;
    update();
}

void WallWidget::readLayout()
{
    const LayoutChanged &layout = m_history->conditions().layout;
    m_layout = Layout::fromName(layout.layout).value_or(Layout());
    m_keys = layout.keys.mid(0, m_layout.windowCount());
    m_selected.erase(m_selected.upper_bound(m_layout.windowCount()), m_selected.end());
    m_current = std::min(m_current, m_layout.windowCount());
    askForFrames();
    update();
    Q_EMIT selectionChanged();
}

void WallWidget::askForFrames()
{
#ifdef CUEWATCH_HAS_STREAMS
    auto *streams = static_cast<StreamControl *>(m_streams.data());
    for (int window = 1; streams && window <= m_keys.size(); ++window) {
        streams->setViewSize(m_keys[window - 1].toInt(),
                             isVisible() ? tileRect(window).size() * devicePixelRatio() : QSize());
    }
#endif
}

QRect WallWidget::tileRect(int window) const
{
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
        if (tileRect(window).adjusted(-1, -1, 1, 1).contains(position))
            return window;
    }
    return 0;
}

KeyChanged WallWidget::stateOf(int window) const
{
    return m_history ? m_history->conditions().keys.value(m_keys.value(window - 1)) : KeyChanged();
}

QString WallWidget::describe(int window) const
{
    const Tile tile{window, stateOf(window)};
    const QString text = tile.state.actual.isEmpty()
                             ? tr("Window %1 is empty").arg(window)
                             : tr("Window %1 shows %2").arg(window).arg(tile.state.actual);
    return tile.trouble().isEmpty() ? text : tr("%1: %2").arg(text, tile.trouble());
}

bool WallWidget::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        askForFrames();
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
        Tile tile{.window = window, .state = stateOf(window), .statistics = statisticsOf(window)};
#ifdef CUEWATCH_HAS_STREAMS
        if (const auto *streams = static_cast<StreamControl *>(m_streams.data()))
            tile.frame = streams->frame(m_keys.value(window - 1).toInt());
#endif
        tile.paint(painter, rect);

        const auto outline = [&](const QColor &colour, int inset, int width, Qt::PenStyle style) {
            const double edge = inset + width / 2.0;
            painter.setPen(QPen(colour, width, style, Qt::SquareCap, Qt::MiterJoin));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(rect).adjusted(edge, edge, -edge, -edge));
        };
        if (m_marked.contains(m_keys.value(window - 1)))
            outline(palette().color(QPalette::Highlight).lighter(160), 0, 2, Qt::SolidLine);
        if (m_selected.contains(window) || window == m_dropTarget)
            outline(palette().color(QPalette::Highlight), 0, 4, Qt::SolidLine);
        if (hasFocus() && window == m_current)
            outline(Qt::white, 1, 1, Qt::DotLine);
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
        Q_EMIT keyChosen(m_keys.value(window - 1));
    }
}

void WallWidget::mousePressEvent(QMouseEvent *event)
{
    const int window = windowAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton || !m_selected.contains(window))
        goTo(window, true, event->modifiers() != Qt::NoModifier);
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
    case Qt::Key_Escape:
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
