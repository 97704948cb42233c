#pragma once

#include <QWidget>

#include <memory>

namespace cue {

class LiveRun;
namespace Ui {
class PolicyPanel;
}

/// Changes the queue, and the policy of its tasks and of init.
class PolicyPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PolicyPanel(QWidget *parent = nullptr);
    ~PolicyPanel() override;

    /// \a run is null if the run on show has no queue of this program's.
    void setRun(LiveRun *run);

private:
    void showScope();

    std::unique_ptr<Ui::PolicyPanel> m_ui;
};

} // namespace cue
