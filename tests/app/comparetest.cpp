#include "monitor/chipbar.h"
#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>

#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

// The dialog that compares named settings.
class CompareTest : public QObject
{
    Q_OBJECT

    static void compare(const WindowFixture &f, const QString &lastSeed)
    {
        f.trigger("sweepAction");
        f.type(f.find("lastSeedBox"), lastSeed);
        QTRY_COMPARE_WITH_TIMEOUT(f.find<QTableWidget>("table")->rowCount(), 2, 60'000);
    }

private Q_SLOTS:
    void namedSettingsAreComparedCopiedAndSaved()
    {
        WindowFixture f(u"webcontrol-queue"_s);
        compare(f, u"100"_s);
        const QString rows = f.rowsOf("table");
        QVERIFY2(rows.contains(u"3 s, 2 retries, backoff|worse by"), qUtf8Printable(rows));
        QVERIFY(f.find<QLabel>("inheritedLabel")->text().contains(u"Retries 5"));
        f.photograph(u"compare"_s, f.find("SweepDialog"));

        const QList<QAction *> ways = f.find<QPushButton>("exportButton")->menu()->actions();
        ways[0]->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text().count(u'\n'), 3);
        f.willChooseFile(f.path(u"table.csv"_s));
        ways[2]->trigger();
        QFile table(f.path(u"table.csv"_s));
        QVERIFY(table.open(QIODevice::ReadOnly));
        QVERIFY(table.readAll().contains("\"3 s, 2 retries, backoff\","));
        f.willChooseFile(f.path(u"plot.png"_s));
        ways[3]->trigger();
        QVERIFY(!QImage(f.path(u"plot.png"_s)).isNull());
    }

    void stepsByHandAreComparedToo()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "control.play.answers = ['fail', 'fail', 'fail', 'ok']"));
        QVERIFY(!f.find<QAction>("sweepAction")->isEnabled());
        f.doubleClickCamera(u"door"_s);
        f.trigger("sweepAction");
        f.find<QTableWidget>("namedTable")->item(1, 0)->setText(u"=fewer"_s);
        compare(f, u"10"_s);
        f.find<QPushButton>("exportButton")->menu()->actions().constFirst()->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"\n'=fewer\tworse by 100.00"));
        f.find("SweepDialog")->close();
        f.trigger("sweepAction");
        QCOMPARE(f.find<QTableWidget>("table")->rowCount(), 2);
    }

    void aChangeOfLanguageKeepsTheFilterAndTheResults()
    {
        WindowFixture f(u"webcontrol-queue"_s);
        compare(f, u"10"_s);
        const QString rows = f.rowsOf("table");
        f.find<MonitorWidget>("monitor")->setFilterText(u"camera:door"_s);
        const TaskTraits chips = TaskTrait::Failed;
        f.window->findChild<ChipBar *>()->setChosen(chips);
        f.changeLanguage(u"zh_CN"_s);
        f.changeLanguage(u"en"_s);
        QCOMPARE(f.rowsOf("table"), rows);
        QCOMPARE(f.find<MonitorWidget>("monitor")->filterText(), u"camera:door"_s);
        QVERIFY(f.window->findChild<ChipBar *>()->chosen() == chips);
    }
};

CUEWATCH_TEST(CompareTest)
#include "comparetest.moc"
