#include "chipbar.h"

#include "cellpainter.h"
#include "plaintext.h"

#include <cuewatch/wording.h>

#include <QAbstractButton>
#include <QEvent>
#include <QGuiApplication>
#include <QPainter>

namespace cue {

/// One button of a ChipBar. With no trait it stands for all tasks.
class Chip : public QAbstractButton
{
public:
    Chip(TaskTraits trait, std::optional<Symbol> symbol, QWidget *parent)
        : QAbstractButton(parent), m_trait(trait), m_symbol(symbol)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    TaskTraits trait() const { return m_trait; }

    /// Returns whether its size has changed.
    bool setContent(const QString &name, qint64 count)
    {
        if (name == m_name && count == m_count)
            return false;
        const QSize before = sizeHint();
        m_name = name;
        m_count = count;
        // A chip never narrows, or a count that goes up and down would keep moving the others.
        m_widestCount = std::max(m_widestCount, fontMetrics().horizontalAdvance(countText()));
        setAccessibleName(name + u' ' + countText());
        update();
        return sizeHint() != before;
    }
    /// Lets the next setContent() make the chip narrower.
    void forgetWidth()
    {
        m_widestCount = 0;
        m_count = -1;
    }

    QSize sizeHint() const override
    {
        return {textLeft() + fontMetrics().horizontalAdvance(m_name) + 5 + m_widestCount + margin,
                CellPainter::rowHeight(fontMetrics())};
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ink = palette().color(QPalette::WindowText);
        const QColor accent = palette().color(QPalette::Highlight);
        const double border = hasFocus() ? 2 : 1;
        painter.setPen(QPen(
            isChecked() || hasFocus() ? accent : faded(ink, underMouse() ? 0.5 : 0.2), border));
        painter.setBrush(isChecked() ? faded(accent, 0.25) : palette().color(QPalette::Base));
        const QRectF outline = QRectF(rect()).marginsRemoved(QMarginsF() + border / 2);
        painter.drawRoundedRect(outline, outline.height() / 2, outline.height() / 2);
        if (m_symbol) {
            const int size = CellPainter::symbolSize(fontMetrics());
            paintSymbol(&painter, *m_symbol, {margin + size / 2.0 - 1, height() / 2.0}, size);
        }
        const QRect room = rect().adjusted(textLeft(), 0, -margin, 0);
        painter.setPen(m_count == 0 ? quietTextColour(palette()) : ink);
        painter.drawText(room, Qt::AlignVCenter, m_name);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, countText());
    }

private:
    static constexpr int margin = 9;

    QString countText() const { return locale().toString(m_count); }
    int textLeft() const
    {
        return margin + (m_symbol ? CellPainter::symbolSize(fontMetrics()) + 3 : 0);
    }

    TaskTraits m_trait;
    std::optional<Symbol> m_symbol;
    QString m_name;
    qint64 m_count = -1;
    int m_widestCount = 0;
};

ChipBar::ChipBar(QWidget *parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    const auto add = [this](const char *name, TaskTraits trait, std::optional<Symbol> symbol) {
        Chip *chip = m_chips.emplace_back(new Chip(trait, symbol, this));
        chip->setObjectName(QLatin1StringView(name));
        connect(chip, &Chip::clicked, this, [this, trait] {
            const bool adds = QGuiApplication::keyboardModifiers().testAnyFlags(
                Qt::ControlModifier | Qt::ShiftModifier);
            if (adds && trait)
                setChosen(m_chosen ^ trait);
            else
                setChosen(m_chosen == trait ? TaskTraits() : trait);
        });
    };
    add("allChip", {}, {});
    add("runningChip", TaskTrait::Running, Symbol::Running);
    add("queuedChip", TaskTrait::Queued, Symbol::Queued);
    add("retryingChip", TaskTrait::Retrying, Symbol::Retrying);
    add("retriedChip", TaskTrait::Retried, Symbol::Retried);
    add("failedChip", TaskTrait::Failed, Symbol::Failed);
    add("succeededChip", TaskTrait::Succeeded, Symbol::Succeeded);
    add("cancelledChip", TaskTrait::Cancelled, Symbol::Cancelled);
    add("droppedChip", TaskTrait::Dropped, Symbol::Dropped);
    add("warnedChip", TaskTrait::Warned, Symbol::Warning);
    updateChips();
}

void ChipBar::setCounts(const TaskCounts &counts)
{
    if (counts.total() == 0 && m_counts.total() > 0) {
        for (Chip *chip : std::as_const(m_chips))
            chip->forgetWidth();
    }
    if (std::exchange(m_counts, counts) != counts)
        updateChips();
}

void ChipBar::setChosen(TaskTraits chosen)
{
    if (std::exchange(m_chosen, chosen) == chosen)
        return;
    updateChips();
    Q_EMIT chosenChanged();
}

void ChipBar::updateChips()
{
    const auto contentOf = [this](TaskTraits trait) -> std::pair<QString, qint64> {
        if (!trait)
            return {tr("All"), m_counts.total()};
        if (trait == TaskTrait::Retried)
            return {tr("Retried"), m_counts.retried};
        if (trait == TaskTrait::Warned)
            return {tr("Warnings"), m_counts.warned};
        const auto state = TaskState(qCountTrailingZeroBits(quint32(trait.toInt())));
        return {Wording::state(state), m_counts.of(state)};
    };
    const TaskTraits rare = TaskTrait::Cancelled | TaskTrait::Dropped | TaskTrait::Warned;
    bool hasMoved = false;
    for (Chip *chip : std::as_const(m_chips)) {
        const auto [name, count] = contentOf(chip->trait());
        hasMoved |= chip->setContent(name, count);
        chip->setChecked(m_chosen.testFlags(chip->trait()));
        const bool isShown = count > 0 || chip->isChecked() || !rare.testAnyFlags(chip->trait());
        if (isShown == chip->isHidden()) {
            chip->setVisible(isShown);
            hasMoved = true;
        }
        chip->setToolTip(chip->trait() == TaskTrait::Retried
                             ? tr("Tasks with more than one attempt, in any state")
                             : tr("Click to filter; Ctrl+click to combine"));
    }
    if (hasMoved) {
        arrange();
        updateGeometry();
    }
}

QList<QRect> ChipBar::placesWithin(int width) const
{
    constexpr int gap = 4;
    QList<QRect> places;
    QPoint next;
    for (const Chip *chip : m_chips) {
        const QSize size = chip->sizeHint();
        if (!chip->isHidden() && next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height() + gap};
        places.emplace_back(next, size);
        next.rx() += chip->isHidden() ? 0 : size.width() + gap;
    }
    return places;
}

void ChipBar::arrange()
{
    const QList<QRect> places = placesWithin(width());
    for (qsizetype i = 0; i < places.size(); ++i)
        m_chips[i]->setGeometry(places[i]);
}

int ChipBar::heightForWidth(int width) const
{
    return placesWithin(width).constLast().bottom() + 1;
}

QSize ChipBar::sizeHint() const
{
    const QRect last = placesWithin(QWIDGETSIZE_MAX).constLast();
    return {last.right() + 1, last.height()};
}

QSize ChipBar::minimumSizeHint() const
{
    return {200, CellPainter::rowHeight(fontMetrics())};
}

void ChipBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange) {
        for (Chip *chip : std::as_const(m_chips))
            chip->forgetWidth();
        updateChips();
    }
    QWidget::changeEvent(event);
}

void ChipBar::resizeEvent(QResizeEvent *)
{
    arrange();
}

} // namespace cue
