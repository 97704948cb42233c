#pragma once

#include "valuereader.h"

#include <QHash>

namespace cue::format {

/// Reads a file's steps, and checks them against its settings, the limits and one another.
class StepReader
{
public:
    /// Turns a position in the text being parsed into one in the file.
    using Locator = std::function<Position(Position)>;

    /// Appends to the steps of \a scenario, whose settings must have been read.
    explicit StepReader(Scenario &scenario);

    /// Reads the value of a `step` key. The caller must apply \a locate to an error's position.
    void read(const toml::node &steps, const Locator &locate);
    /// Checks what depends on all steps. An error's position is in the file.
    void finish() const;
    /// Says that \a window is not in any layout of the scenario, or returns an empty string.
    QString windowProblem(qint64 window) const;

private:
    /// A value that finish() checks, with its key and its position in the file.
    template<typename T>
    struct KeyUse
    {
        const char *key;
        T value;
        Position position;
    };

    void readStep(const toml::table &table);
    template<typename T>
    Step readStepAs(const T &defaults);
    void checkCameras(const char *key) const;
    void checkRequest(const Step &step);
    void checkSubmission(const Step &step);
    void checkReference(const char *key);
    void checkAssignment(const steps::Set &set);
    void countCost(const Step &step);
    bool isCopyName(const QString &name) const;
    QString describeNames() const;

    const toml::source_region &sourceOf(const char *key) const;
    Position positionOf(const char *key) const;
    [[noreturn]] void failAsMissing(const Step &step, const QString &what) const;

    Scenario &m_scenario;
    Settings m_settings;
    Layout m_largestLayout;
    const toml::table *m_table = nullptr;
    const Locator *m_locate = nullptr;

    QHash<QString, int> m_repeatByName;
    std::vector<KeyUse<QString>> m_numberedNames; ///< Names with a #, which a copy may have too.
    std::vector<KeyUse<QString>> m_references;
    std::vector<KeyUse<int>> m_windows; ///< Each is higher than all before it.
    qint64 m_tasks = 0;
    qint64 m_taskKeys = 0;
    double m_attempts = 0;
};

/// Why settings cannot run, if there is a reason that no single key shows.
QString layoutProblem(const Settings &settings);

} // namespace cue::format
