#pragma once

#include <QObject>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace cue {

class Bench;
class Documents;
namespace Ui {
class MainWindow;
}

/// The tool bar and the Run menu: the scenario, the limit, the clock and the seed.
class RunControls : public QObject
{
    Q_OBJECT

public:
    RunControls(Bench &bench, Documents &documents, Ui::MainWindow &ui, QObject *parent);

private:
    void addScenarioControls();
    void addClockControls();
    void addSeedControls();
    void addLabelled(const QString &text, QWidget *widget);
    void showRun();
    void showLimit();
    void showClock();

    Bench &m_bench;
    Documents &m_documents;
    Ui::MainWindow &m_ui;
    QComboBox *m_scenarioBox;
    QSpinBox *m_limitBox;
    QComboBox *m_speedBox;
    QLabel *m_timeLabel;
    QLineEdit *m_seedEdit;
    QStringList m_builtIn;
};

} // namespace cue
