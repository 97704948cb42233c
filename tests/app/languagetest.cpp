#include "appearance.h"
#include "windowfixture.h"

#include <cuewatch/demos.h>
#include <cuewatch/errortext.h>

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTableView>
#include <QToolButton>

// The choice of a language, and the window in each.
class LanguageTest : public QObject
{
    Q_OBJECT

    static void addLanguages()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
#ifdef CUEWATCH_HAS_TRANSLATIONS
        QTest::newRow("zh_CN") << "zh_CN";
#endif
    }

private Q_SLOTS:
    void theFirstKnownLanguageWins_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *preferred : {"zh_CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh", "zh-CN en",
                                      "ug-CN zh-CN en", "zh-TW zh-CN"})
            QTest::newRow(preferred) << "zh_CN";
        for (const char *preferred :
             {"en-US zh-CN", "de en-GB zh", "zh-TW", "de", "C", "?", "zh-Hant-TW zh-TW zh-Hant zh"})
            QTest::newRow(preferred) << "en";
    }
    void theFirstKnownLanguageWins()
    {
        QTEST(appearance::languageFor(QString::fromLatin1(QTest::currentDataTag()).split(u' ')),
              "language");
    }

    void theMenuOffersChineseOnlyIfItIsBuiltIn()
    {
        const WindowFixture f;
        const qsizetype choices = f.find<QMenu>("languageMenu")->actions().size();
        QCOMPARE(choices, QFile::exists(u":/cuewatch/translations/cuewatch_zh_CN.qm"_s) ? 3 : 2);
    }

    void theMenuIsOffWhileTheWindowWaitsForAResult_data()
    {
        QTest::addColumn<QByteArray>("action");
        for (const char *action : {"findFailureAction", "copyReportAction"})
            QTest::newRow(action) << QByteArray(action);
    }
    void theMenuIsOffWhileTheWindowWaitsForAResult()
    {
        QFETCH(QByteArray, action);
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "step = [{ do = 'work' }]"));
        const auto isOffered = [&f] {
            Q_EMIT f.find<QMenu>("viewMenu")->aboutToShow();
            return f.find("languageMenu")->isEnabled();
        };
        QVERIFY(isOffered());
        {
            const BlockedPool blocked;
            f.trigger(action.constData());
            QVERIFY(!isOffered());
        }
        QTRY_VERIFY(isOffered());
    }

    void mnemonicsDoNotCollide_data()
    {
        addLanguages();
    }
    void mnemonicsDoNotCollide()
    {
        QFETCH(QString, language);
        WindowFixture f;
        appearance::setLanguage(language);
        f.reopenWindow();
        QWidgetList menus{f.window->menuBar()};
        for (QMenu *menu : f.window->findChildren<QMenu *>())
            menus.append(menu);
        QStringList collisions;
        for (const QWidget *menu : std::as_const(menus)) {
            QSet<QKeySequence> taken{QKeySequence()};
            for (const QAction *action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (!key.isEmpty() && taken.contains(key))
                    collisions.append(action->text());
                taken.insert(key);
            }
        }
        QCOMPARE(collisions.join(u", "), QString());
    }

    void otherErrorsAreLeftAsTheyAre()
    {
        for (const QString &error : {u"timed out\0 twice"_s, u"门口 %n"_s, QString(5000, u'x')})
            QCOMPARE(translatedError(error), error);
    }

#ifdef CUEWATCH_HAS_TRANSLATIONS
    // Qt takes the ampersand out of a button's text, and leaves the letter in its brackets.
    void buttonsShowNoMnemonicLetter()
    {
        WindowFixture f;
        appearance::setLanguage(u"zh_CN"_s);
        f.reopenWindow();
        QStringList texts;
        for (const QToolButton *button : f.window->findChildren<QToolButton *>())
            texts << button->text() << button->toolTip();
        QCOMPARE(texts.filter(QRegularExpression(uR"(\([A-Z]\))"_s)).join(u", "), QString());
    }

    void aHeldInitIsNamedInChinese()
    {
        WindowFixture f;
        f.trigger("newAction");
        f.changeLanguage(u"zh_CN"_s);
        QCOMPARE(f.rowsOf("callList").section(u'|', 0, 0), u"初始化"_s);
    }

    void englishGetsItsFontBack()
    {
        const WindowFixture f;
        const QStringList families = QApplication::font().families();
        appearance::setLanguage(u"zh_CN"_s);
        QVERIFY(QApplication::font().families().contains(u"Noto Sans CJK SC"_s));
        appearance::setLanguage(u"en"_s);
        QCOMPARE(QApplication::font().families(), families);
    }

    void columnsSavedInChineseAreWideEnoughForEnglish()
    {
        WindowFixture f;
        const auto widthOf = [&f](int column) {
            return f.find<QTableView>("taskTable")->columnWidth(column);
        };
        const std::array english{widthOf(2), widthOf(3)};
        appearance::setLanguage(u"zh_CN"_s);
        f.reopenWindow();
        f.window->saveLayout();
        appearance::setLanguage(u"en"_s);
        f.reopenWindow();
        QCOMPARE_GE(widthOf(2), english[0]);
        QCOMPARE_GE(widthOf(3), english[1]);
    }

    void builtInScenariosAreTranslated()
    {
        const WindowFixture f;
        appearance::setLanguage(u"zh_CN"_s);
        for (const QString &name : builtInScenarios()) {
            const auto scenario = openScenario(name).scenario;
            QCOMPARE_NE(translatedScenarioText(scenario->title), scenario->title);
            QCOMPARE_NE(translatedScenarioText(scenario->about), scenario->about);
        }
    }

    void anErrorIsShownInChineseAndFoundInBothLanguages()
    {
        WindowFixture f;
        f.open(f.write(u"errors.toml"_s, "[[step]]\ndo = 'play'\ncamera = 'door'\n"
                                         "answers = ['fail']\nretries = 0\n"
                                         "[[step]]\ndo = 'play'\ncamera = 'till'\n"));
        f.trigger("runToEndAction");
        appearance::setLanguage(u"zh_CN"_s);
        f.reopenWindow();
        const QString failed = u"播放 door|失败|1/1"_s;
        QTRY_VERIFY(f.table().startsWith(failed + u"; 播放 till|成功"_s));
        const QAbstractItemModel *model = f.find<QAbstractItemView>("taskTable")->model();
        QCOMPARE(model->index(0, 5).data().toString(), u"调用失败"_s);

        auto *filter = f.find<QLineEdit>("filterEdit");
        for (const QString &text : {u"调用失败"_s, u"\"the call failed\""_s}) {
            filter->setText(u"nothing"_s);
            QTRY_COMPARE(f.table(), QString());
            filter->setText(text);
            QTRY_COMPARE(f.table(), failed);
        }
    }
#endif
};

CUEWATCH_TEST(LanguageTest)
#include "languagetest.moc"
