#include "appearance.h"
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
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QSpinBox>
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
