#pragma once

#include <cuewatch/events.h>

#include <QCoreApplication>
#include <QImage>

#include <optional>

class QPainter;

namespace cue {

/// What there is to draw of one window.
struct Tile
{
    Q_DECLARE_TR_FUNCTIONS(cue::Tile)

public:
    /// Why the window is not as it should be, or an empty string.
    QString problem() const;
    /// Whether the latest task for the window has not ended yet.
    bool isChanging() const { return taskState && !hasEnded(*taskState); }
    void paint(QPainter &painter, const QRect &rect) const;

    struct Failure
    {
        QString camera;
        QString cause;
    };

    int window = 0;
    KeyChanged state;
    std::optional<TaskState> taskState; ///< The state of its latest task, unless that is a repair.
    std::optional<Failure> failure;     ///< Of the latest play, or of the stream.
    std::optional<std::chrono::seconds> staleFor; ///< The picture's age, once it is stale.
    QImage frame;
    QString statistics;
};

} // namespace cue
