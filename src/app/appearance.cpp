#include "appearance.h"

#include <QAction>
#include <QApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>
#include <QTranslator>

using namespace Qt::StringLiterals;

static void linkAppResources()
{
    Q_INIT_RESOURCE(app);
    Q_INIT_RESOURCE(manual);
#ifdef CUEWATCH_HAS_TRANSLATIONS
    Q_INIT_RESOURCE(translations);
#endif
}

namespace cue::appearance {

static QPalette paletteFor(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xefefef, 0x3a3d42), pick(0xefefef, 0x2b2d31));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1e1f22));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f7f7, 0x26282c));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffdc, 0x3a3d42));
    palette.setColor(QPalette::Highlight, pick(0x2a72b5, 0x2f65a0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x0b57a4, 0x7db7f5));
    palette.setColor(QPalette::PlaceholderText, pick(0x767676, 0x9498a0));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x000000, 0xe6e7ea));
        palette.setColor(QPalette::Disabled, role, pick(0xa0a0a0, 0x787c84));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    if (isDark)
        palette.setColor(QPalette::Disabled, QPalette::Light, palette.color(QPalette::Window));
    return palette;
}

namespace {

// Fusion's outlines are darker than the window, which on a dark one hides an empty check box and
// the edge of a menu.
class DarkFusion : public QProxyStyle
{
public:
    DarkFusion() : QProxyStyle(u"fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isBox = element == PE_IndicatorCheckBox && option->state.testFlag(State_Enabled);
        if (!isBox && element != PE_PanelMenu)
            return;
        const bool hasFocus = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            !isBox ? option->palette.light().color()
                   : option->palette.color(hasFocus ? QPalette::Link : QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }

    // The stock icon of Close is black.
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

// Native styles ignore a palette, so a chosen theme also takes Fusion.
static void applyTheme(Theme theme)
{
    static const QString systemStyle = QApplication::style()->name();
    const QString style = theme == Theme::System ? systemStyle : u"fusion"_s;
    if (theme == Theme::Dark)
        QApplication::setStyle(new DarkFusion);
    else if (QApplication::style()->name() != style)
        QApplication::setStyle(style);
    QApplication::setPalette(theme == Theme::System ? QPalette()
                                                    : paletteFor(theme == Theme::Dark));
    QToolTip::setPalette(QApplication::palette());
}

// QTranslator would pass over English, which has no file, and take Chinese from further down.
QString languageFor(const QStringList &preferred)
{
    bool isTraditional = false;
    for (const QString &name : preferred) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English)
            break;
        if (locale.language() != QLocale::Chinese)
            continue;
        // Newer versions of Qt add a bare "zh" after a Traditional locale. The user did not ask
        // for it, and QLocale reads it as Simplified.
        if (locale.script() != QLocale::SimplifiedHanScript)
            isTraditional = true;
        else if (!isTraditional || name != "zh"_L1)
            return u"zh_CN"_s;
    }
    return u"en"_s;
}

// Outside a Chinese locale the fallback font is often Japanese, which draws many characters and
// most punctuation differently.
static void applyFont(bool isChinese)
{
    static const QFont systemFont = QApplication::font();
    QFont font = systemFont;
    if (isChinese) {
        // An alias such as "Sans Serif" would lose the first place to a real family.
        font.setFamilies({QFontInfo(font).family(), u"Noto Sans CJK SC"_s, u"Source Han Sans SC"_s,
                          u"Microsoft YaHei UI"_s, u"PingFang SC"_s});
    }
    if (font.families() != QApplication::font().families())
        QApplication::setFont(font);
}

static void applyLanguage(const QString &chosen)
{
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString language =
        languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
    const auto install = [&language](const QString &name, const QString &directory) {
        auto *translator = new QTranslator(qApp);
        return translator->load(name + u'_' + language, directory)
               && QCoreApplication::installTranslator(translator);
    };
    const bool isChinese = install(u"cuewatch"_s, u":/cuewatch/translations"_s);
    if (isChinese)
        install(u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    applyFont(isChinese);
}

Theme theme()
{
    return Theme(std::clamp(QSettings().value("theme"_L1).toInt(), 0, int(Theme::Dark)));
}

void setTheme(Theme theme)
{
    QSettings().setValue("theme"_L1, int(theme));
    applyTheme(theme);
}

QString language()
{
    return QSettings().value("language"_L1).toString();
}

void setLanguage(const QString &language)
{
    QSettings().setValue("language"_L1, language);
    applyLanguage(language);
}

void dropMnemonicLetters(const QObject *window)
{
    static const QRegularExpression mnemonic(uR"(\(&\w\))"_s);
    for (QAction *action : window->findChildren<QAction *>()) {
        const QString letter = mnemonic.match(action->text()).captured().remove(u'&');
        if (letter.isEmpty())
            continue;
        if (action->iconText().contains(letter))
            action->setIconText(action->iconText().remove(letter));
        if (action->toolTip().contains(letter))
            action->setToolTip(action->toolTip().remove(letter));
    }
}

void restore()
{
    linkAppResources();
    QApplication::setWindowIcon(QIcon(u":/cuewatch/icon.png"_s));
    if (theme() != Theme::System)
        applyTheme(theme());
    applyLanguage(language());
}

} // namespace cue::appearance
