#pragma once

#include "probe/wire.h"

#include <QWidget>

#include <memory>

namespace cue {

namespace Ui {
class HeldPanel;
}

/// The attempts that an attached program holds for a person, and the answers to them.
class HeldPanel : public QWidget
{
    Q_OBJECT

public:
    explicit HeldPanel(QWidget *parent = nullptr);
    ~HeldPanel() override;

    void showAttempts(const QList<wire::HeldAttempt> &attempts);
    QList<QAction *> menuActions() const;

Q_SIGNALS:
    void answered(const cue::wire::AnswerCall &answer);
    void taskChosen(cue::TaskId id);

private:
    QList<wire::HeldAttempt> selected() const;
    void updateActions();

    std::unique_ptr<Ui::HeldPanel> m_ui;
    QList<wire::HeldAttempt> m_attempts; ///< By row.
};

} // namespace cue
