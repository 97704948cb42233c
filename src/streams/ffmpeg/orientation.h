#pragma once

#include "libav.h"

#include <QImage>
#include <QTransform>

namespace cue::streams {

/// How a stream says that its pictures are to be turned and mirrored, to the nearest right angle.
class Orientation
{
public:
    /// Reads what the container says.
    void follow(const AVStream &stream);
    /// Reads what the video itself says. That holds until another frame says otherwise.
    void follow(const AVFrame &frame);

    QSize turned(QSize size) const { return m_transform.m11() == 0 ? size.transposed() : size; }
    QImage upright(const QImage &picture) const { return picture.transformed(m_transform); }

private:
    void adopt(const uint8_t *data, size_t size);

    QTransform m_transform;
};

} // namespace cue::streams
