#pragma once

#include "liverun.h"
#include "mainwindow.h"
#include "testregistry.h"
#include "workspace.h"

#include <QAbstractItemView>
#include <QMessageBox>
#include <QSemaphore>
#include <QTemporaryDir>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// While it exists, work that is given to the background pool waits.
class BlockedPool
{
public:
    BlockedPool();
    ~BlockedPool();
    Q_DISABLE_COPY_MOVE(BlockedPool)

private:
    QSemaphore m_release;
};

/// The real window on a stopped clock, with settings and files of its own. Every action goes
/// through clicks and keys, and every model has a QAbstractItemModelTester.
class WindowFixture
{
public:
    explicit WindowFixture(const QString &fileOrName = u"empty-wall"_s);
    ~WindowFixture();
    Q_DISABLE_COPY_MOVE(WindowFixture)

    template<typename T = QWidget>
    T *find(const char *name, const QObject *under = nullptr) const
    {
        T *found = (under ? under : window.get())->findChild<T *>(QLatin1StringView(name));
        if (!found)
            qFatal("The window has no %s", name);
        return found;
    }

    /// Writes a file in the test's folder, and returns its path.
    QString write(const QString &name, const QByteArray &text) const;
    QString path(const QString &name) const { return directory.filePath(name); }
    /// Makes the window again, and returns the last one.
    std::unique_ptr<MainWindow> reopenWindow();
    /// Does what the program does when a language is chosen.
    void changeLanguage(const QString &language);

    void press(const char *keys) const;
    void click(const char *name) const;
    void trigger(const char *actionName) const;
    void clickRow(const char *view, int row, int column = 0,
                  Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClickCamera(const QString &name) const;
    void clickTile(int number, Qt::KeyboardModifiers modifiers = {}) const;
    void type(QWidget *editor, const QString &text) const;
    void drop(const QMimeData *data, QWidget *target, QPoint place) const;
    void showTab(int index) const;
    void open(const QString &file);
    /// Lets queued commands run, and the table catch up.
    void settle() const;
    /// Saves a picture for the manual, if CUEWATCH_SCREENSHOTS names a folder.
    void photograph(const QString &name, QWidget *part = nullptr);

    /// What to do with the modal dialogs that come next, in their order.
    void willReply(const std::function<void(QWidget *dialog)> &reply);
    void willChooseFile(const QString &file);
    void willAnswer(QMessageBox::StandardButton button);
    const QTimer &dialogTimer() const { return m_dialogTimer; }
    bool dialogsAreDone() const { return m_replies.isEmpty(); }

    /// The table as "TASK|STATE|ATTEMPT" for each row, with "; " between rows.
    QString table() const;
    /// Any view's cells, with "|" between them and "; " between rows.
    QString rowsOf(const char *view) const;
    QString tile(int number) const;
    QString problem() const;
    Time now() const { return workspace.run().history()->now(); }
    /// The run on show, which must have a scenario.
    ScenarioRun &run() const { return *workspace.runAs<ScenarioRun>(); }
    ClockDriver &clock() { return workspace.clockDriver(); }

    const QTemporaryDir directory;
    Workspace workspace{path(u"unsaved"_s)};
    std::unique_ptr<MainWindow> window;

private:
    void replyToDialog();

    QTimer m_dialogTimer;
    QList<std::function<void(QWidget *)>> m_replies;
};
