#include "bannerwidget.h"

#include "cellpainter.h"
#include "plaintext.h"
#include "symbols.h"
#include "ui_bannerwidget.h"

#include <QAccessible>
#include <QPainter>
#include <QTimer>

namespace cue {

BannerWidget::BannerWidget(QWidget *parent) : QWidget(parent), m_ui(new Ui::BannerWidget)
{
    m_ui->setupUi(this);
    connect(m_ui->closeButton, &QToolButton::clicked, this, &BannerWidget::dismiss);
    connect(m_ui->cancelButton, &QToolButton::clicked, this, [this] {
        if (m_work)
            m_work->cancel();
        dismiss();
    });
    hide();
}

BannerWidget::~BannerWidget() = default;

void BannerWidget::showMessage(Severity severity, const QString &text,
                               const QList<QAction *> &actions)
{
    m_work.reset();
    setContent(severity, text, actions);
    show();
}

void BannerWidget::showProgress(const QString &text, const QFuture<void> &work)
{
    m_work = std::make_unique<QFutureWatcher<void>>();
    setContent(Severity::Information, text, {});
    QProgressBar *bar = m_ui->progressBar;
    bar->setRange(0, 1);
    bar->setValue(0);
    connect(m_work.get(), &QFutureWatcherBase::progressRangeChanged, bar, &QProgressBar::setRange);
    connect(m_work.get(), &QFutureWatcherBase::progressValueChanged, bar, &QProgressBar::setValue);
    connect(m_work.get(), &QFutureWatcherBase::finished, this, [this] {
        m_work.release()->deleteLater();
        dismiss();
    });
    m_work->setFuture(work);
    QTimer::singleShot(150, m_work.get(), [this, watcher = m_work.get()] {
        if (watcher == m_work.get())
            show();
    });
}

void BannerWidget::setContent(Severity severity, const QString &text,
                              const QList<QAction *> &actions)
{
    m_ui->progressBar->setVisible(m_work != nullptr);
    m_ui->cancelButton->setVisible(m_work != nullptr);
    m_ui->closeButton->setVisible(m_isClosable && !m_work);
    const bool isNews = std::exchange(m_severity, severity) != severity || m_text.isEmpty();
    if (std::exchange(m_text, text) != text) {
        m_ui->label->setText(shortened(text, 600));
        setAccessibleName(m_ui->label->text());
    }
    if (isNews) {
        update();
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    if (std::ranges::equal(actions, this->actions()))
        return;
    while (QLayoutItem *item = m_ui->buttonLayout->takeAt(0)) {
        // The button may still be handling the click that caused this, so it is deleted later.
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (QAction *action : this->actions())
        removeAction(action);
    addActions(actions);
    for (QAction *action : actions) {
        auto *button = new QToolButton(this);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        m_ui->buttonLayout->addWidget(button);
    }
}

void BannerWidget::setClosable(bool closable)
{
    m_isClosable = closable;
    m_ui->closeButton->setVisible(closable && !m_work);
}

void BannerWidget::dismiss()
{
    m_work.reset();
    m_text.clear();
    hide();
}

void BannerWidget::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QWidget::changeEvent(event);
}

void BannerWidget::paintEvent(QPaintEvent *)
{
    const Symbol symbol =
        std::array{Symbol::Information, Symbol::Warning, Symbol::Failed}[size_t(m_severity)];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(colourOf(symbol), 0.7));
    painter.setBrush(faded(colourOf(symbol), 0.15));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    const double margin = layout()->contentsMargins().left();
    paintSymbol(&painter, symbol, {margin / 2 + 1, height() / 2.0},
                CellPainter::symbolSize(fontMetrics()) + 2);
}

} // namespace cue
