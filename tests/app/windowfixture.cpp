#include "windowfixture.h"

#include "appearance.h"
#include "monitor/background.h"
#include "monitor/bannerwidget.h"
#include "wallwidget.h"

#include <cuewatch/monitorwidget.h>

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>

BlockedPool::BlockedPool()
{
    for (int i = 0; i < backgroundPool()->maxThreadCount(); ++i)
        backgroundPool()->start([this] { m_release.acquire(); });
}

BlockedPool::~BlockedPool()
{
    m_release.release(backgroundPool()->maxThreadCount());
    backgroundPool()->waitForDone();
}

WindowFixture::WindowFixture(const QString &fileOrName)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName(u"cuewatch-test"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, directory.path());
    // A test must never find, let alone steer, a real program of the person who runs it.
    qputenv("CUEWATCH_PROBE_DIR", QFile::encodeName(path(u"probes"_s)));
    appearance::setLanguage(u"en"_s);
    appearance::restore();
    m_dialogTimer.callOnTimeout([this] { replyToDialog(); });

    window = std::make_unique<MainWindow>(workspace);
    window->openFirst(fileOrName);
    clock().setSpeed(0.1);
    clock().setStopped(true);
    reopenWindow();
    // Whenever the clock runs, it would take ten seconds to reach the first time-out.
    QObject::connect(&workspace, &Workspace::runChanged, &m_dialogTimer,
                     [this] { clock().setStopped(true); });
}

WindowFixture::~WindowFixture()
{
    window.reset();
    backgroundPool()->waitForDone();
}

std::unique_ptr<MainWindow> WindowFixture::reopenWindow()
{
    auto previous = std::exchange(window, std::make_unique<MainWindow>(workspace));
    previous->hide();
    window->setWindowState(Qt::WindowNoState);
    window->resize(1280, 720);
    window->show();
    // The last window is still there, and a question that it asks takes the focus away.
    const auto activate = [this] {
        window->activateWindow();
        return window->isActiveWindow();
    };
    if (!QTest::qWaitFor(activate))
        qFatal("The window did not become active");
    for (const char *view : {"taskTable", "checkList", "cameraList", "stepList"})
        new QAbstractItemModelTester(find<QAbstractItemView>(view)->model(), window.get());
    settle();
    return previous;
}

void WindowFixture::changeLanguage(const QString &language)
{
    appearance::setLanguage(language);
    const auto previous = reopenWindow();
    window->continueFrom(*previous);
    settle();
}

QString WindowFixture::write(const QString &name, const QByteArray &text) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
        qFatal("Cannot write %s", qPrintable(name));
    return file.fileName();
}

void WindowFixture::settle() const
{
    // Work comes in slices of real time, so a slow machine takes more turns.
    const auto isSettled = [this] {
        auto *run = workspace.runAs<ScenarioRun>();
        const Clock *clock = run ? run->session().queue().clock() : nullptr;
        return !clock || clock->nextDue().value_or(Time::max()) > clock->now();
    };
    for (int quiet = 0; quiet < 3; quiet = isSettled() ? quiet + 1 : 0)
        QCoreApplication::processEvents();
    find<MonitorWidget>("monitor")->refresh();
}

void WindowFixture::press(const char *keys) const
{
    if (!window->isActiveWindow()) {
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }
    QWidget *target = window->focusWidget() ? window->focusWidget() : window.get();
    QTest::keySequence(target, QKeySequence(QLatin1StringView(keys)));
    settle();
}

void WindowFixture::click(const char *name) const
{
    QWidget *widget = find(name);
    QVERIFY2(widget->isVisible() && widget->isEnabled(), name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    settle();
}

void WindowFixture::trigger(const char *actionName) const
{
    auto *action = find<QAction>(actionName);
    QVERIFY2(action->isEnabled(), actionName);
    action->trigger();
    settle();
}

void WindowFixture::clickRow(const char *name, int row, int column,
                             Qt::KeyboardModifiers modifiers) const
{
    auto *view = find<QAbstractItemView>(name);
    const QModelIndex index = view->model()->index(row, column);
    QVERIFY2(view->isVisible() && index.isValid(), name);
    view->scrollTo(index);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                      view->visualRect(index).center());
    settle();
}

void WindowFixture::doubleClickCamera(const QString &name) const
{
    const auto row = int(run().cameraNames().indexOf(name));
    clickRow("cameraList", row);
    auto *view = find<QAbstractItemView>("cameraList");
    QTest::mouseDClick(view->viewport(), Qt::LeftButton, {},
                       view->visualRect(view->model()->index(row, 0)).center());
    settle();
}

void WindowFixture::clickTile(int number, Qt::KeyboardModifiers modifiers) const
{
    auto *wall = find<WallWidget>("wall");
    QTest::mouseClick(wall, Qt::LeftButton, modifiers, wall->tileRect(number).center());
    settle();
}

void WindowFixture::type(QWidget *editor, const QString &text) const
{
    editor->setFocus();
    QTest::keySequence(editor, QKeySequence::SelectAll);
    QTest::keyClick(editor, Qt::Key_Delete);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    settle();
}

void WindowFixture::drop(const QMimeData *data, QWidget *target, QPoint place) const
{
    // Current Qt deprecates the only constructor that 6.4 has.
    constexpr bool isCurrent =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData *,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<isCurrent, QPointF, QPoint> point = place;
    QDragEnterEvent enter(point, Qt::CopyAction, data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &enter);
    QCoreApplication::sendEvent(target, &drop);
    settle();
}

void WindowFixture::showTab(int index) const
{
    auto *bar = find("testTabs")->findChild<QTabBar *>();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    settle();
}

void WindowFixture::open(const QString &file)
{
    willChooseFile(file);
    m_replies.move(m_replies.size() - 1, 0);
    press("Ctrl+O");
}

void WindowFixture::willReply(const std::function<void(QWidget *)> &reply)
{
    m_replies.append(reply);
    m_dialogTimer.start(1ms);
}

void WindowFixture::willChooseFile(const QString &file)
{
    willReply([file](QWidget *widget) {
        auto *dialog = qobject_cast<QFileDialog *>(widget);
        QVERIFY(dialog);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(file);
        static_cast<QDialog *>(dialog)->accept();
    });
}

void WindowFixture::willAnswer(QMessageBox::StandardButton button)
{
    willReply([button](QWidget *widget) {
        auto *box = qobject_cast<QMessageBox *>(widget);
        QVERIFY(box);
        box->button(button)->click();
    });
}

void WindowFixture::replyToDialog()
{
    if (m_replies.isEmpty())
        m_dialogTimer.stop();
    else if (QWidget *dialog = QApplication::activeModalWidget())
        m_replies.takeFirst()(dialog);
}

QString WindowFixture::table() const
{
    find<MonitorWidget>("monitor")->refresh();
    const QAbstractItemModel *model = find<QAbstractItemView>("taskTable")->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        const auto cell = [&](int column) { return model->index(row, column).data().toString(); };
        rows.append(cell(1) + u'|' + cell(3) + u'|' + cell(4));
    }
    return rows.join("; "_L1);
}

QString WindowFixture::rowsOf(const char *view) const
{
    const QAbstractItemModel *model = find<QAbstractItemView>(view)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells.append(model->index(row, column).data().toString());
        rows.append(cells.join(u'|'));
    }
    return rows.join("; "_L1);
}

void WindowFixture::photograph(const QString &name, QWidget *part)
{
    if (const QString folder = qEnvironmentVariable("CUEWATCH_SCREENSHOTS"); !folder.isEmpty()) {
        clock().setSpeed(1);
        QTest::qWait(300);
        QVERIFY((part ? part : window.get())->grab().save(folder + u'/' + name + ".png"_L1));
    }
}

QString WindowFixture::tile(int number) const
{
    return find<WallWidget>("wall")->describe(number);
}

QString WindowFixture::problem() const
{
    const auto *banner = find<BannerWidget>("problemBanner");
    return banner->isVisible() ? banner->text() : QString();
}
