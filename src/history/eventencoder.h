#pragma once

#include <cuewatch/recording.h>

#include <QCoreApplication>

#include <string>

namespace cue {

/// Appends the lines of a recording to a buffer. EventDecoder can read every line that it writes.
class EventEncoder
{
    Q_DECLARE_TR_FUNCTIONS(cue::EventEncoder)

public:
    /// The header also counts what \a past has evicted.
    static void addHeader(std::string &out, const RecordingHeader &header, const RunRecord &past);
    static void add(std::string &out, const Event &event);
    static void addEnd(std::string &out, Time at);
};

} // namespace cue
