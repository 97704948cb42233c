#pragma once

#include <QMainWindow>

#include <memory>
#include <optional>

namespace cue {

class Bench;
class Documents;
class SweepDialog;
struct CameraSource;
namespace Ui {
class MainWindow;
}

/// The program's window. It only shows and commands a Bench, which outlives it, so that it can be
/// made again in another language while the run goes on.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Bench &bench);
    ~MainWindow() override;

    /// Opens a file or a built-in scenario. Without one, or if it is bad, shows what first start
    /// does.
    void openFirst(const QString &fileOrName = {}, std::optional<qint64> seed = {});
    /// Keeps the layout for the next window.
    void saveLayout() const;

Q_SIGNALS:
    void languageChosen();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectPanels();
    void fillMenus();
    void fillChoiceMenus();
    void restoreLayout();
    void showRun();
    void showSource();
    void enlargeWall(bool isLarge);
    void showPanel(QWidget *panel);
    void showSweep();
    void startStreams(const QString &name, const CameraSource &source);
    void showGuide();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Bench &m_bench;
    Documents *m_documents = nullptr;
    SweepDialog *m_sweep = nullptr;
    QByteArray m_usualDocks; ///< While the wall is large.
};

} // namespace cue
