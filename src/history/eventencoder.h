#pragma once

#include <cuewatch/recording.h>

#include <string>

namespace cue {

class JsonWriter;

/// Appends the lines of a recording to a buffer.
class EventEncoder
{
public:
    static void addHeader(std::string &out, const RecordingHeader &header,
                          const TaskCounts &evicted);
    void add(std::string &out, const Event &event);
    static void addEnd(std::string &out, Time at);

private:
    class Members;

    std::shared_ptr<const TaskOptions> m_options; ///< The last that were written, and their text.
    std::string m_optionsText;
};

} // namespace cue
