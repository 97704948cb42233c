#pragma once

#include <QHeaderView>

namespace cue {

/// A horizontal header whose titles line up with the text of a CellPainter.
class CellHeader : public QHeaderView
{
    Q_OBJECT

public:
    explicit CellHeader(QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override;
    /// Paints a section without its title, and returns the room that is left for that.
    QRect paintBlankSection(QPainter *painter, const QRect &rect, int section) const;
};

} // namespace cue
