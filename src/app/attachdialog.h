#pragma once

#include "probe/programs.h"

#include <QDialog>

#include <memory>

namespace cue {

namespace Ui {
class AttachDialog;
}

/// Lists this user's programs that have a probe, as they come and go.
class AttachDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AttachDialog(QWidget *parent);
    ~AttachDialog() override;

    /// The id of the chosen program, or an empty string.
    QString chosen() const;

private:
    void showPrograms();

    std::unique_ptr<Ui::AttachDialog> m_ui;
    QList<Program> m_programs;
};

} // namespace cue
