#include "manualwindow.h"

#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace cue {

static QString manualText(const QString &page)
{
    QFile file(":/cuewatch/manual/"_L1 + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

ManualWindow::ManualWindow(QWidget *parent) : QTextBrowser(parent)
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Manual"));
    setAccessibleName(windowTitle());
    setOpenLinks(false);
    document()->setDocumentMargin(16);
    resize(100 * fontMetrics().horizontalAdvance(u'0'), 38 * fontMetrics().height());
    connect(this, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    follow(QUrl(u"window.md"_s));
}

QVariant ManualWindow::loadResource(int /*type*/, const QUrl &name)
{
    static const QRegularExpression picture(uR"(!\[[^\]]*\]\([^)]*\))"_s);
    static const QRegularExpression linkToSources(
        uR"(\[([^\]]*)\]\((?!https?:|#|[\w-]+\.md)[^)]*\))"_s);
    QStringList contents;
    for (const QString &page : QDir(u":/cuewatch/manual"_s).entryList())
        contents.append(
            u"[%1](%2)"_s.arg(manualText(page).section(u'\n', 0, 0).mid(2).trimmed(), page));
    return QString(contents.join(u" · ") + "\n\n"_L1
                   + manualText(name.fileName()).remove(picture).replace(linkToSources, u"\\1"_s));
}

void ManualWindow::follow(const QUrl &link)
{
    if (!link.host().isEmpty()) {
        QDesktopServices::openUrl(link);
        return;
    }
    if (!link.fileName().isEmpty())
        setSource(QUrl(link.fileName()), QTextDocument::MarkdownResource);
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setCellSpacing(0);
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
    // Qt gives the headings of Markdown no anchors.
    static const QRegularExpression signs(uR"([^\w -])"_s);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(signs).replace(u' ', u'-') == link.fragment()) {
            moveCursor(QTextCursor::End);
            setTextCursor(QTextCursor(block));
        }
    }
}

} // namespace cue
