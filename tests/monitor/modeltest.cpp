#include "randomrun.h"
#include "taskmatcher.h"
#include "taskselectionmodel.h"
#include "testregistry.h"

#include <QAbstractItemModelTester>
#include <QScopeGuard>
#include <QSignalSpy>

using namespace cue;
using namespace cue::test;

class ModelTest : public QObject
{
    Q_OBJECT

    static QList<qint64> rowsOf(const TaskTableModel &model)
    {
        QList<qint64> numbers;
        for (int row = 0; row < model.rowCount(); ++row)
            numbers << model.index(row, 0).data().toLongLong();
        return numbers;
    }

    static QList<qint64> naiveRowsOf(const TaskTableModel &model)
    {
        const RunRecord &run = model.run();
        const TaskOrder order = model.order();
        std::vector<SortKey> keys;
        for (const RecordedTask &task : run) {
            if (TaskMatcher(model.filter(), run).matches(task))
                keys.push_back(SortKeyMaker(order, run).keyOf(task));
        }
        std::sort(keys.begin(), keys.end(),
                  [&](const SortKey &a, const SortKey &b) { return order.precedes(a, b); });
        QList<qint64> numbers;
        for (const SortKey &key : keys)
            numbers << key.number;
        return numbers;
    }

private Q_SLOTS:
    void alwaysEqualsANaiveFilterAndSort_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 24; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void alwaysEqualsANaiveFilterAndSort()
    {
        QFETCH(int, seed);
        const QStringList filters{u""_s, u"-state:succeeded"_s, u"yard"_s, u"state:unfinished"_s,
                                  u"-signal play"_s};
        RandomRun run(seed);
        Random random(seed, {1});
        run.history.setCapacity(seed % 2 == 0 ? 20 : 1000);
        TaskTableModel model;
        const QAbstractItemModelTester tester(&model);
        TaskSelectionModel selection(&model);
        selection.setVisibleRows(0, 1000);
        model.setHistory(&run.history);
        if (seed % 3 == 0)
            model.setCostLimit(0);
        QSet<qint64> selected;
        for (int step = 0; step < 80; ++step) {
            const QPersistentModelIndex followed = model.index(model.rowCount() / 2, 0);
            const QVariant followedNumber = followed.data();
            run.step();
            const qint64 luck = random.between(0, 19);
            if (luck < 2)
                model.setOrder({TaskColumn(random.between(0, taskColumnCount - 1)), luck == 0});
            else if (luck == 2)
                model.setFilter(TaskFilter::parse(filters[random.between(0, filters.size() - 1)]));
            else if (luck < 6)
                model.setFrozen(luck == 3);
            model.refresh();
            while (model.isBusy())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);

            const QList<qint64> rows = rowsOf(model);
            QCOMPARE(rows, naiveRowsOf(model));
            QVERIFY(!followed.isValid() || followed.data() == followedNumber);
            if (luck > 15 && !rows.isEmpty()) {
                const auto row = int(random.between(0, rows.size() - 1));
                selection.select(model.index(row, 0),
                                 QItemSelectionModel::Toggle | QItemSelectionModel::Rows);
                if (!selected.remove(rows[row]))
                    selected << rows[row];
            }
            std::vector<TaskId> expected;
            for (int row = 0; row < rows.size(); ++row) {
                QCOMPARE(selection.isRowSelected(row), selected.contains(rows[row]));
                if (selected.contains(rows[row]))
                    expected.emplace_back(rows[row]);
            }
            QVERIFY(selection.tasks() == expected);
        }
    }

    void sortsNamesAsPeopleDoAndTimesOfAnySize()
    {
        History history;
        const QStringList names{u"yard10"_s, u"Yard2"_s, u"door"_s, u"yard2"_s};
        const QList<Time> starts{30h, 5us, 2h, 3s};
        for (int i = 0; i < 4; ++i)
            history.append(TaskSubmitted{{}, TaskId(i + 1), optionsNamed(names[i])});
        for (int i = 0; i < 4; ++i)
            history.append(AttemptStarted{starts[i], TaskId(i + 1), 1});
        history.append(TaskSubmitted{{}, TaskId(5), optionsNamed(u"a"_s)});
        TaskTableModel model;
        model.setHistory(&history);
        model.setOrder({TaskColumn::Task});
        QCOMPARE(rowsOf(model), QList<qint64>({5, 3, 2, 4, 1}));
        model.setOrder({TaskColumn::Timeline, true});
        QCOMPARE(rowsOf(model), QList<qint64>({1, 3, 4, 2, 5}));
    }

    void sortsNamesAsPeopleDoInAnyLocale_data()
    {
        QTest::addColumn<QLocale>("locale");
        for (const char *name : {"C", "en_US", "zh_CN"})
            QTest::newRow(name) << QLocale(QLatin1StringView(name));
    }

    void sortsNamesAsPeopleDoInAnyLocale()
    {
        QFETCH(QLocale, locale);
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(locale);
        const auto sorted = [](const QStringList &names) {
            History history;
            for (qint64 number = 0; const QString &name : names)
                history.append(TaskSubmitted{{}, TaskId(++number), optionsNamed(name)});
            TaskTableModel model;
            model.setHistory(&history);
            model.setOrder({TaskColumn::Task});
            return rowsOf(model);
        };
        QCOMPARE(sorted({u"Cam 10"_s, u"Zoo"_s, u"cam 2"_s, u"Étage"_s}),
                 QList<qint64>({3, 1, 4, 2}));
#ifdef Q_OS_WIN
        if (QCollator(QLocale(QLocale::Chinese)).compare(u"走", u"左") > 0)
            QSKIP("This system has no order for Chinese, as is so under Wine.");
#endif
        // By pinyin: cangku, damen 2, damen 10, zoulang, and then zuoce.
        QCOMPARE(sorted({u"左侧"_s, u"大门10"_s, u"走廊"_s, u"大门2"_s, u"仓库"_s}),
                 QList<qint64>({5, 4, 2, 3, 1}));
    }

    void cancellingASlowSortGoesBackToNumbers()
    {
        RandomRun run(1);
        run.steps(20);
        TaskTableModel model;
        model.setHistory(&run.history);
        const QList<qint64> byNumber = rowsOf(model);
        model.setCostLimit(run.history.record().size());
        connect(&model, &TaskTableModel::busy, this, [](QFuture<void> work) { work.cancel(); });
        const QSignalSpy gaveUp(&model, &TaskTableModel::gaveUp);
        model.setOrder({TaskColumn::Task});
        QTRY_COMPARE(gaveUp.size(), 1);
        QCOMPARE(rowsOf(model), byNumber);
    }
};

CUEWATCH_TEST(ModelTest)
#include "modeltest.moc"
