#include "plaintext.h"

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

QString plainMenuText(QString text)
{
    return text.replace(u'&', QLatin1StringView("&&"));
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

} // namespace cue
