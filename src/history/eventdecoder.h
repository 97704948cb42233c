#pragma once

#include "recordingformat.h"

#include <QCoreApplication>

namespace cue {

/// Reads the lines of a recording. It keeps no state, so any thread may read any line.
class EventDecoder
{
    Q_DECLARE_TR_FUNCTIONS(cue::EventDecoder)

public:
    struct HeaderLine
    {
        format::Header header;
        QString error;
    };
    struct EventLine
    {
        Time at{};
        std::optional<Event> event; ///< Nothing in the line that ends a finished recording.
        QString error;
    };

    /// Whether \a text is the header of a recording of any version.
    static bool isHeader(const QByteArray &text);
    static HeaderLine readHeader(const QByteArray &text);
    static EventLine read(const QByteArray &text);
};

} // namespace cue
