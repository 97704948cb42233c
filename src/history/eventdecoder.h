#pragma once

#include <cuewatch/json.h>
#include <cuewatch/recording.h>

#include <QCoreApplication>

namespace cue {

/// Reads the lines of a recording. Each call returns false for a bad line, and sets problem().
class EventDecoder
{
    Q_DECLARE_TR_FUNCTIONS(cue::EventDecoder)

public:
    /// The last line of a recording that was finished.
    struct End
    {
        Time at{};
    };
    using Line = std::variant<Event, End>;

    /// Whether \a text is the header of a recording of any version.
    static bool isHeader(std::string_view text);

    bool readHeader(std::string_view text, RecordingHeader &header, TaskCounts &evicted);
    bool read(std::string_view text, Line &line);
    const QString &problem() const { return m_problem; }

private:
    class Members;

    QHash<QByteArray, std::shared_ptr<const TaskOptions>> m_options; ///< Recent ones, by text.
    QString m_problem;
};

} // namespace cue
