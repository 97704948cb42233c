#include "fuzzing.h"

#include <cuewatch/history.h>
#include <cuewatch/recording.h>

using namespace cue;

// What is read must also bear all that the window then does with it.
static void fuzz(const QByteArray &input)
{
    const RunRecord record = parseRecording(input, QStringLiteral("fuzz")).record;
    for (const RecordedTask &task : record) {
        record.attempts(task);
        record.parts(task);
        record.notes(task);
    }
    record.statistics();
    History history;
    record.rewound(record.startTime() + (record.endTime() - record.startTime()) / 2)
        .replay([&history](const Event &event, double) {
            history.append(event);
            return true;
        });
}
