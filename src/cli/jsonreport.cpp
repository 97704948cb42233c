#include "console.h"
#include "io/jsonwriter.h"
#include "reports.h"

#include <cuewatch/runrecord.h>

using namespace Qt::StringLiterals;

namespace cue::cli {

QString verdictWord(Verdict verdict)
{
    return verdict == Verdict::Passed   ? u"passed"_s
           : verdict == Verdict::Failed ? u"failed"_s
                                        : u"nothing_expected"_s;
}

template<typename Range, typename Write>
static void writeArray(std::string &out, const Range &range, const Write &write)
{
    char separator = '[';
    for (const auto &entry : range) {
        out += std::exchange(separator, ',');
        write(entry);
    }
    out += separator == '[' ? "[]" : "]";
}

template<typename Value>
static void addOrNull(JsonWriter &json, std::string_view name, bool isKnown, const Value &value)
{
    if (isKnown)
        json.add(name, value);
    else
        json.key(name) += "null";
}

static void addTime(JsonWriter &json, std::string_view name, Time time)
{
    addOrNull(json, name, time != notYet, std::chrono::duration_cast<Milliseconds>(time).count());
}

static void writeAttempt(std::string &out, const RecordedAttempt &attempt)
{
    JsonWriter json(out);
    addTime(json, "started_ms", attempt.startedAt);
    addTime(json, "ended_ms", attempt.endedAt);
    addOrNull(json, "outcome", attempt.endedAt != notYet, word(attempt.outcome));
    if (!attempt.error.isEmpty())
        json.add("error", attempt.error);
    if (attempt.late) {
        JsonWriter late(json.key("late"));
        addTime(late, "at_ms", attempt.late->at);
        late.add("outcome", word(attempt.late->outcome));
    }
}

static void writeTask(std::string &out, const RunRecord &record, const RecordedTask &task)
{
    const TaskOptions &options = record.options(task);
    JsonWriter json(out);
    json.add("id", task.id.number());
    addOrNull(json, "name", !options.name.isEmpty(), options.name);
    json.add("kind", options.kind);
    json.add("repair", options.repair);
    json.add("state", word(task.state));
    if (task.state == TaskState::Dropped)
        json.add("reason", word(task.reason));
    else
        addOrNull(json, "reason", task.state == TaskState::Failed, record.error(task));
    addTime(json, "submitted_ms", task.submittedAt);
    addTime(json, "ended_ms", task.endedAt);
    writeArray(json.key("attempts"), record.attempts(task),
               [&](const RecordedAttempt &attempt) { writeAttempt(out, attempt); });
    if (!options.subjects.isEmpty())
        json.add("cameras", options.subjects);
    if (!options.keys.isEmpty())
        json.add("keys", options.keys);
    if (task.copyOf > 0)
        json.add("copy_of", task.copyOf);
    if (options.keys.size() > 1) {
        const auto parts = record.parts(task);
        if (parts.empty())
            return;
        writeArray(json.key("parts"), parts, [&](const PartAnswered &part) {
            JsonWriter entry(out);
            entry.add("window", part.key.toInt());
            entry.add("attempt", part.attempt);
            addTime(entry, "at_ms", part.at);
            entry.add("outcome", word(part.outcome));
        });
    }
}

static void writeRun(std::string &out, const FileReport &report, const RunRecord &record)
{
    const RunResult &result = *report.result;
    const RunExpectation &outcome = result.outcome;
    JsonWriter json(out);
    json.add("file", report.file);
    json.add("title", report.title);
    json.add("seed", result.seed);
    const Verdict verdict = result.verdict();
    json.add("verdict", verdictWord(verdict));
    addOrNull(json, "passed", verdict != Verdict::NothingExpected, verdict == Verdict::Passed);
    json.add("problems", result.problems);
    json.add("warnings", result.warnings);
    json.add("gate", word(*outcome.gate));
    addTime(json, "ended_ms", outcome.ended ? Time(*outcome.ended) : notYet);
    writeArray(json.key("idle_ms"), *outcome.idle,
               [&](Milliseconds time) { out += std::to_string(time.count()); });
    json.add("peak_running", *outcome.peakRunning);
    {
        JsonWriter wall(json.key("wall"));
        for (const auto &[window, camera] : *outcome.wall)
            wall.add(std::to_string(window), camera);
    }
    writeArray(json.key("tasks"), record, [&](const RecordedTask &task) {
        writeTask(out, record, task);
        if (out.size() > 1 << 16) {
            printRaw(out);
            out.clear();
        }
    });
}

void printJson(const FileReport &report, const RunRecord &record)
{
    std::string out;
    writeRun(out, report, record);
    printRaw(out + '\n');
}

} // namespace cue::cli
