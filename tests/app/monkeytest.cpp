#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>

namespace {

/// Triggers whatever is enabled, clicks anywhere, and gives every dialog some answer.
class Monkey
{
public:
    explicit Monkey(quint64 seed) : m_random(seed), m_dialogRandom(seed, {1})
    {
        m_fixture.write(u"bad.toml"_s, "[queue");
        m_dialogTimer.callOnTimeout([this] { answerDialog(); });
        m_dialogTimer.start(1ms);
    }

    void act()
    {
        const qint64 choice = m_random.between(0, 99);
        if (choice < 70) {
            QAction *action = pick(enabledActions());
            m_last = action->text();
            action->trigger();
        } else if (choice < 85) {
            clickSomewhere();
        } else if (choice < 99) {
            m_fixture.clock().step();
        } else {
            m_last = u"a new window"_s;
            m_fixture.reopenWindow();
        }
        m_fixture.settle();
        for (QDialog *dialog : m_fixture.window->findChildren<QDialog *>())
            dialog->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_fixture.clock().setStopped(true);
        // Quitting may have been cancelled or not; the next action needs a window either way.
        if (!m_fixture.window->isVisible())
            m_fixture.reopenWindow();
    }

    QString mismatch()
    {
        auto *run = m_fixture.workspace.runAs<LiveRun>();
        if (!run)
            return {};
        const TaskCounts &counts = run->record().counts();
        const RunExpectation outcome = run->session().judge().outcome();
        const TaskQueue &queue = run->session().queue();
        auto *monitor = m_fixture.find<MonitorWidget>("monitor");
        const MonitorActions &actions = monitor->monitorActions();
        monitor->refresh();
        const bool showsAll = !actions.freeze->isChecked() && !actions.clearFilter->isEnabled();
        const int rows = m_fixture.find<QAbstractItemView>("taskTable")->model()->rowCount();
        const RunRecord &shown =
            monitor->moment() ? monitor->shownHistory()->record() : run->record();
        const bool matches = counts.unfinished() == queue.unfinishedCount()
                             && counts.of(TaskState::Running) == queue.runningCount()
                             && counts.of(TaskState::Succeeded) == outcome.succeeded
                             && counts.of(TaskState::Failed) == outcome.failed
                             && (!showsAll || rows == shown.size());
        return matches ? QString() : u"the counts differ after %1"_s.arg(m_last);
    }

private:
    template<typename T>
    T pick(const QList<T> &choices)
    {
        return choices[m_random.between(0, choices.size() - 1)];
    }

    QList<QAction *> enabledActions() const
    {
        QList<QAction *> actions;
        for (QList<QAction *> left = m_fixture.window->menuBar()->actions(); !left.isEmpty();) {
            QAction *action = left.takeLast();
            if (!action->isEnabled() || action->isSeparator())
                continue;
            if (action->menu())
                left += action->menu()->actions();
            // Commands weigh more than views, which have many more entries.
            else
                actions += QList<QAction *>(action->shortcut().isEmpty() ? 1 : 4, action);
        }
        return actions;
    }

    void clickSomewhere()
    {
        QWidget *widget = m_fixture.find(
            pick<const char *>({"taskTable", "wall", "callList", "cameraList", "chipBar"}));
        const QPoint place(int(m_random.between(0, widget->width() - 1)),
                           int(m_random.between(0, std::min(widget->height() - 1, 150))));
        QWidget *child = widget->childAt(place);
        m_last = "a click on "_L1 + widget->objectName();
        if (widget->isVisible()) {
            QTest::mouseClick(child ? child : widget, Qt::LeftButton,
                              m_random.unit() < 0.3 ? Qt::ControlModifier : Qt::NoModifier,
                              child ? child->mapFrom(widget, place) : place);
        }
    }

    void answerDialog()
    {
        QWidget *modal = QApplication::activeModalWidget();
        if (auto *box = qobject_cast<QMessageBox *>(modal)) {
            box->buttons().at(m_dialogRandom.between(0, box->buttons().size() - 1))->click();
        } else if (auto *dialog = qobject_cast<QFileDialog *>(modal)) {
            const QStringList files = QDir(m_fixture.path({})).entryList(QDir::Files);
            const QString name = dialog->acceptMode() == QFileDialog::AcceptSave
                                     ? u"saved%1"_s.arg(++m_saves)
                                     : files[m_dialogRandom.between(0, files.size() - 1)];
            dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(m_fixture.path(name));
            // Later, because it may ask a question of its own, which this timer must answer.
            QMetaObject::invokeMethod(dialog, &QDialog::accept, Qt::QueuedConnection);
        }
    }

    WindowFixture m_fixture{u"retry-storm"_s};
    Random m_random;
    Random m_dialogRandom;
    QTimer m_dialogTimer;
    QString m_last;
    int m_saves = 0;
};

} // namespace

// CUEWATCH_SEED=N runs one seed; CUEWATCH_SEEDS=N runs that many.
class MonkeyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void randomActionsKeepTheCountsRight_data()
    {
        QTest::addColumn<int>("seed");
        const int only = qEnvironmentVariableIntValue("CUEWATCH_SEED");
        const int count = std::max(qEnvironmentVariableIntValue("CUEWATCH_SEEDS"), 3);
        for (int seed = only > 0 ? only : 1; seed <= (only > 0 ? only : count); ++seed)
            QTest::addRow("CUEWATCH_SEED=%d", seed) << seed;
    }
    void randomActionsKeepTheCountsRight()
    {
        QFETCH(int, seed);
        Monkey monkey{quint64(seed)};
        for (int i = 0; i < 300; ++i) {
            monkey.act();
            QCOMPARE(monkey.mismatch(), QString());
        }
    }
};

CUEWATCH_TEST(MonkeyTest)
#include "monkeytest.moc"
