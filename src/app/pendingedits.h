#pragma once

#include <QObject>

class QWidget;

namespace cue {

/// Finishes the edit in a window's focused field before a click, a shortcut or a menu can act. Tool
/// buttons and shortcuts take no focus, so a typed value would otherwise be shown but not
/// applied.
class PendingEdits : public QObject
{
    Q_OBJECT

public:
    explicit PendingEdits(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_window;
};

} // namespace cue
