#pragma once

#include <QWidget>

#include <memory>

namespace cue {

class Bench;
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

    void setBench(Bench *bench);

private:
    void showScope();

    std::unique_ptr<Ui::PolicyPanel> m_ui;
};

} // namespace cue
