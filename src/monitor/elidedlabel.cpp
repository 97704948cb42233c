#include "elidedlabel.h"

#include "plaintext.h"

#include <QPainter>

namespace cue {

ElidedLabel::ElidedLabel(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    setAccessibleName(text);
    setToolTip(plainToolTip(text));
    update();
}

QSize ElidedLabel::sizeHint() const
{
    return {0, fontMetrics().height() + 2};
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(onOneLine(m_text), Qt::ElideRight, width()));
}

} // namespace cue
