#pragma once

#include <QObject>

class QAction;

namespace cue {

class Bench;
class Documents;
namespace Ui {
class MainWindow;
}

/// The switch that makes the window stand in for the plugin, and its banners.
class StandInControls : public QObject
{
    Q_OBJECT

public:
    StandInControls(Bench &bench, Documents &documents, Ui::MainWindow &ui, QObject *parent);

private:
    void setOn(bool on);
    void showRun();
    void showPages();

    Bench &m_bench;
    Documents &m_documents;
    Ui::MainWindow &m_ui;
    QAction *m_exampleAction;
    QAction *m_allowAction;
    QString m_turnedAway;
    QStringList m_allowed; ///< Until the program ends.
};

} // namespace cue
