#pragma once

#include <cuewatch/events.h>

#include <QCoreApplication>
#include <QImage>

class QPainter;

namespace cue {

/// What there is to draw of one window.
struct Tile
{
    Q_DECLARE_TR_FUNCTIONS(cue::Tile)

public:
    /// Why the window is not as it should be, or an empty string.
    QString trouble() const;
    void paint(QPainter &painter, const QRect &rect) const;

    int window = 0;
    KeyChanged state;
    QImage frame;
    QString statistics;
};

} // namespace cue
