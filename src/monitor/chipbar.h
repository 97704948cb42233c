#pragma once

#include "taskfilter.h"

#include <QWidget>

namespace cue {

class Chip;

/// A row of buttons with live counts, which wraps. A click filters by one; with Ctrl or Shift it
/// adds to the others.
class ChipBar : public QWidget
{
    Q_OBJECT

public:
    explicit ChipBar(QWidget *parent = nullptr);

    void setCounts(const TaskCounts &counts);
    TaskTraits chosen() const { return m_chosen; }
    void setChosen(TaskTraits chosen);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void chosenChanged();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateChips();
    QList<QRect> placesWithin(int width) const;
    void arrange();

    QList<Chip *> m_chips;
    TaskCounts m_counts;
    TaskTraits m_chosen;
};

} // namespace cue
