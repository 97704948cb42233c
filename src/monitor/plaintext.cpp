#include "plaintext.h"

#include <QPainter>

namespace cue {

QString shortened(const QString &text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.left(length - text[length - 1].isHighSurrogate()) + u'…';
}

QString onOneLine(const QString &text)
{
    QString line = shortened(text, 300);
    return line.replace(u'\n', u' ').replace(u'\r', u' ').replace(u'\t', u' ');
}

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() < 100 ? u"pre" : u"pre-wrap", shortened(text, 2000).toHtmlEscaped());
}

QColor quietTextColour(const QPalette &palette)
{
    return faded(palette.color(QPalette::Text), 0.68);
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

LineLabel::LineLabel(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LineLabel::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    setAccessibleName(text);
    setToolTip(plainToolTip(text));
    update();
}

QSize LineLabel::sizeHint() const
{
    return {0, fontMetrics().height() + 2};
}

void LineLabel::paintEvent(QPaintEvent *)
{
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(onOneLine(m_text), Qt::ElideRight, width()));
}

} // namespace cue
