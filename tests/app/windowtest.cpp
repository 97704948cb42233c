#include "appearance.h"
#include "filedialogs.h"
#include "monitor/bannerwidget.h"
#include "wallwidget.h"
#include "windowfixture.h"

#include <cuewatch/demos.h>
#ifdef CUEWATCH_HAS_STANDIN
#include "standinrun.h"

#include <QWebSocket>
#endif

#include <QAbstractButton>
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>

// The window as a whole.
class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // On virtual time, with the clips simulated.
    void firstStartShowsEveryStateWithinTenSeconds()
    {
        WindowFixture f;
        for (const QString &name : {builtInScenarios().constFirst(), u"webcontrol-queue"_s}) {
            RunSetup setup = RunSetup::of(openScenario(name).scenario, name);
            setup.settings.control.backend = Backend::Simulated;
            f.workspace.start(setup);
            QString seen;
            for (; f.now() < 10s; f.press("F10"))
                seen += f.table();
            for (const char *text : {"Running", "Queued", "Failed", "|2/6"})
                QVERIFY2(seen.contains(QLatin1StringView(text)), text);
        }
    }

    void everyActionIsInAMenuAndNoShortcutIsTakenTwice()
    {
        WindowFixture f;
        QSet<const QAction *> inMenus;
        QSet<QKeySequence> shortcuts;
        for (QList<QAction *> left = f.window->menuBar()->actions(); !left.isEmpty();) {
            const QAction *action = left.takeLast();
            inMenus.insert(action);
            left += action->menu() ? action->menu()->actions() : QList<QAction *>();
            for (const QKeySequence &keys : action->shortcuts()) {
                QVERIFY2(!shortcuts.contains(keys), qPrintable(keys.toString()));
                shortcuts.insert(keys);
            }
        }
        for (const QAction *action : f.window->findChildren<QAction *>()) {
            if (action->objectName().endsWith(u"Action"))
                QVERIFY2(inMenus.contains(action), qPrintable(action->objectName()));
        }
    }

    void everyControlHasAName()
    {
        WindowFixture f;
        for (QWidget *widget : f.window->findChildren<QWidget *>()) {
            const bool isControl =
                qobject_cast<QComboBox *>(widget) || qobject_cast<QSpinBox *>(widget)
                || qobject_cast<QLineEdit *>(widget) || widget->inherits("QTableView")
                || widget->inherits("QTreeView") || widget->inherits("QSlider");
            if (isControl && !widget->objectName().startsWith(u"qt_"))
                QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(widget->objectName()));
        }
    }

    void everyControlSaysWhatItDoes()
    {
        WindowFixture f;
        QStringList silent;
        for (const char *part : {"toolBar", "wallPanel", "testTabs"}) {
            for (QWidget *widget : f.find(part)->findChildren<QWidget *>()) {
                const auto *button = qobject_cast<QAbstractButton *>(widget);
                const bool isControl =
                    (button && !button->text().isEmpty()) || qobject_cast<QComboBox *>(widget)
                    || qobject_cast<QSpinBox *>(widget) || qobject_cast<QLineEdit *>(widget);
                const QString label =
                    button ? button->text().remove(u'&') : widget->accessibleName();
                if (isControl && !widget->objectName().startsWith(u"qt_")
                    && widget->toolTip().size() < label.size() + 8)
                    silent.append(label + u' ' + widget->objectName());
            }
        }
        QCOMPARE(silent.join(u", "), QString());
    }

    void aStartWithoutAFileOffersTheWaysInAndTheLastFile()
    {
        WindowFixture f;
        const QString file = f.write(u"last.toml"_s, "title = 'Shop'");
        addRecentFile(file);
        f.window->openFirst();
        QVERIFY(f.problem().startsWith(u"Cuewatch shows"));
        QVERIFY(!f.find("callList")->isVisible() && f.find("stepList")->isVisible());
        for (const char *name : {"seedEdit", "speedBox"})
            QTRY_COMPARE(f.find(name)->isVisible(), f.clock().hasClock());
        QMap<QString, QAbstractButton *> buttons;
        for (QAbstractButton *button : f.find("problemBanner")->findChildren<QAbstractButton *>())
            buttons.insert(button->text(), button);
        QVERIFY(buttons.contains(u"Test by Hand"_s) && buttons.contains(u"Watch a Web Page"_s));
        buttons[u"Open last.toml"_s]->click();
        QTRY_COMPARE(f.window->windowTitle(), u"last.toml – Shop[*]"_s);
        QCOMPARE(f.problem(), QString());
    }

    void aStoppedClockSaysRunAndStaysStoppedThroughARestart()
    {
        WindowFixture f(u"ghost-video"_s);
        // The fixture would stop the clock of every new run.
        f.workspace.disconnect(&f.dialogTimer());
        const auto *action = f.find<QAction>("clockAction");
        f.clock().setSpeed(100);
        f.press("F5");
        QCOMPARE(action->iconText(), u"Run"_s);
        QCOMPARE(f.now(), Time());
        f.clock().setSpeed(0.1);
        f.press("F8");
        f.press("F5");
        QCOMPARE(action->iconText(), u"Stop"_s);
    }

    void aLayoutThatAnEarlierVersionStoredIsRestored()
    {
        WindowFixture f;
        QMainWindow earlier;
        for (const char *name : {"wallDock", "benchDock"}) {
            auto *dock = new QDockWidget;
            dock->setObjectName(name);
            earlier.addDockWidget(Qt::LeftDockWidgetArea, dock);
        }
        QSettings().setValue("docks"_L1, earlier.saveState());
        f.reopenWindow();
        const auto docks = f.window->findChildren<QDockWidget *>();
        QCOMPARE(docks.size(), 2);
        for (QDockWidget *dock : docks)
            QCOMPARE(f.window->dockWidgetArea(dock), Qt::LeftDockWidgetArea);
    }

    void theLayoutCanBeResetAndTheManualRead()
    {
        WindowFixture f;
        auto *dock = f.find<QDockWidget>("wallDock");
        dock->setFloating(true);
        f.find("testTabs")->parentWidget()->close();
        f.trigger("resetLayoutAction");
        QVERIFY(!dock->isFloating() && f.find("testTabs")->parentWidget()->isVisible());
        f.trigger("manualAction");
        auto *manual = f.window->findChild<QTextBrowser *>();
        Q_EMIT manual->anchorClicked(QUrl(u"scenarios.md#expectations"_s));
        QCOMPARE(manual->textCursor().block().text(), u"Expectations"_s);
    }

    void itFitsASmallScreenInBothLanguagesAndKeepsItsRun_data()
    {
        QTest::addColumn<QString>("state");
        QTest::newRow("en") << "Running";
#ifdef CUEWATCH_HAS_TRANSLATIONS
        QTest::newRow("zh_CN") << "运行中";
#endif
    }
    void itFitsASmallScreenInBothLanguagesAndKeepsItsRun()
    {
        WindowFixture f(u"ghost-video"_s);
        appearance::setLanguage(QString::fromLatin1(QTest::currentDataTag()));
        f.reopenWindow();
        QTEST(f.table().section(u'|', 1, 1), "state");
        QCOMPARE(f.window->size(), QSize(1280, 720));
        QVERIFY(f.window->minimumSizeHint().height() <= 650);
        QVERIFY(f.find("toolBar")->sizeHint().width() <= 1280);
    }

    void aThemeChangesThePalette()
    {
        WindowFixture f;
        for (const int theme : {2, 1}) {
            f.find<QMenu>("themeMenu")->actions().at(theme)->trigger();
            f.settle();
            QCOMPARE(f.find("taskTable")->palette().base().color().lightness() < 128, theme == 2);
        }
    }

    void aWindowWhoseClockIsStoppedRunsNoTimer()
    {
        WindowFixture f(u"ghost-video"_s);
        f.find("taskTable")->setFocus();
        f.press("F9");
        const auto runningTimers = [&f] {
            QStringList owners;
            for (QObject *object : f.window->findChildren<QObject *>()) {
                if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty())
                    owners.append(QLatin1StringView(object->metaObject()->className()));
            }
            return owners;
        };
        QTRY_VERIFY(f.run().judge().isConcluded());
        QTRY_COMPARE_WITH_TIMEOUT(runningTimers(), QStringList(), 20'000);
        const auto timers = f.workspace.findChildren<QTimer *>() + f.run().findChildren<QTimer *>();
        QCOMPARE(timers.size(), 3);
        for (const QTimer *timer : timers)
            QVERIFY(!timer->isActive());
    }

#ifdef CUEWATCH_HAS_STANDIN
    void aPageIsLetInByAClickAndItsCallsShow()
    {
        WindowFixture f;
        f.trigger("standInAction");
        auto *run = f.workspace.runAs<StandInRun>();
        QVERIFY2(run, qUtf8Printable(f.problem()));
        const QUrl address(u"ws://127.0.0.1:%1"_s.arg(run->server().port()));
        QWebSocket stranger(u"http://shop.example"_s);
        stranger.open(address);
        auto *banner = f.find<BannerWidget>("originBanner");
        QTRY_VERIFY(banner->text().contains(u"http://shop.example"));
        for (QAbstractButton *button : banner->findChildren<QAbstractButton *>()) {
            if (button->text().startsWith(u"Allow"))
                QTest::mouseClick(button, Qt::LeftButton);
        }

        QWebSocket page(u"http://shop.example"_s);
        page.open(address);
        QTRY_COMPARE(page.state(), QAbstractSocket::ConnectedState);
        page.sendTextMessage(u"{\"sequence\": \"1\", \"cmd\": \"system.connect\"}"_s);
        page.sendTextMessage(u"{\"sequence\": \"2\", \"cmd\": \"window.requestInterface\", "
                             "\"requestParams\": {\"funcName\": \"getVersion\"}}"_s);
        QTRY_VERIFY(f.table().contains(u"getVersion"));
        f.trigger("standInAction");
        QTRY_COMPARE(page.state(), QAbstractSocket::UnconnectedState);
    }

    void clicksOnATileReachItsPage()
    {
        WindowFixture f;
        f.trigger("standInAction");
        auto *run = f.workspace.runAs<StandInRun>();
        QVERIFY2(run, qUtf8Printable(f.problem()));
        QStringList frames;
        const auto page = run->server().connectPage([&](const QString &frame) { frames += frame; });
        page->receive(
            uR"({"cmd": "window.requestInterface", "requestParams": {"funcName": "init"}})"_s);
        QTRY_COMPARE_WITH_TIMEOUT(frames.size(), 2, 20'000);

        auto *wall = f.find<WallWidget>("wall");
        QTest::mouseClick(wall, Qt::LeftButton, {}, wall->tileRect(3).center());
        QVERIFY(frames.last().contains(uR"("wndId":3},"type":1)"));
        QTest::mouseDClick(wall, Qt::LeftButton, {}, wall->tileRect(2).center());
        QVERIFY(frames.last().contains(uR"("wndAction":1,"wndId":2},"type":7)"));
    }
#endif
};

CUEWATCH_TEST(WindowTest)
#include "windowtest.moc"
