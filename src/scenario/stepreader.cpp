#include "stepreader.h"

#include "faultlayers.h"

#include <cuewatch/camerasource.h>
#include <cuewatch/settingkeys.h>

#include <set>

using namespace Qt::StringLiterals;

namespace cue::format {

// How many attempts a task is likely to make. Late successes can only make it fewer.
static double likelyAttempts(const TaskOptions &options, const Behaviour &behaviour)
{
    const double allowed = options.retry.count + 1.0;
    if (!behaviour.answers.isEmpty()) {
        const auto last = std::ranges::find_if(behaviour.answers, [](Reply reply) {
            return reply == Reply::Ok || reply == Reply::Refuse;
        });
        return last == behaviour.answers.end()
                   ? allowed
                   : std::min(allowed, double(last - behaviour.answers.begin() + 1));
    }
    return std::min(allowed, 1 / std::max(1 - behaviour.fail - behaviour.hang, 1e-9));
}

static QString nameIsTaken(const QString &name)
{
    return InputError::tr("\"name\" must be unique, and %1 is taken").arg(quoted(name));
}

static QString notBothKeys(std::string_view one, std::string_view other)
{
    return InputError::tr("give %1 or %2, not both")
        .arg(quoted(toQString(one)), quoted(toQString(other)));
}

QString layoutProblem(const Settings &settings)
{
    if (settings.control.backend != Backend::Streams
        || settings.control.layout.value_or(Layout()).windowCount() <= limits::streamWindows)
        return {};
    return InputError::tr("\"layout\" may have %1 windows at most with real streams")
        .arg(limits::streamWindows);
}

StepReader::StepReader(Scenario &scenario)
    : m_scenario(scenario), m_settings(scenario.settings.withDefaults()),
      m_largestLayout(*m_settings.control.layout)
{}

void StepReader::read(const toml::node &steps, const Locator &locate)
{
    const QString allowed = InputError::tr("a list of tables, or [[step]] tables");
    if (!steps.is_array())
        failAsNot(steps, Key{"step"}, allowed);
    m_locate = &locate;
    for (const toml::node &step : *steps.as_array()) {
        if (!step.is_table())
            failAsNot(step, Key{"step"}, allowed);
        readStep(*step.as_table());
    }
}

template<typename T>
Step StepReader::readStepAs(const T &defaults)
{
    StepTable<T> keys{.action = defaults};
    TableReader().read(*m_table, keys, u"step"_s);
    Step step{keys.action, keys.at.value_or(Milliseconds()), keys.round, positionOf("do").line};
    if (TaskAction<T> && hasValues(keys.submission))
        step.setSubmission(keys.submission);
    forEachKey(keys.action, [&](const Key &key, const auto &) {
        const bool hasNumber = key.name == taskKey.name && m_table->contains(taskIdKey.name);
        if (key.isRequired && !m_table->contains(key.name) && !hasNumber)
            failAsMissing(step, quoted(nameOf(key)));
    });
    return step;
}

void StepReader::readStep(const toml::table &table)
{
    m_table = &table;
    const toml::node *word = table.get("do");
    if (!word) {
        failAt(table.source(), InputError::tr("a step needs \"do\": one of %1")
                                   .arg(words<ActionIndex>().join(", "_L1)));
    }
    const Action &kind = everyAction()[size_t(readWord(*word, Key{"do"}, words<ActionIndex>()))];
    if (const auto *window = table["window"].as_integer();
        window && (window->get() < 1 || double(window->get()) > maxWindow))
        failAt(window->source(), "\"window\": "_L1 + windowProblem(window->get()));
    Step step = std::visit([this](const auto &defaults) { return readStepAs(defaults); }, kind);

    checkCameras("camera");
    checkCameras("cameras");
    checkReference("task");
    checkReference("before");
    if (step.makesTask()) {
        checkRequest(step);
        checkSubmission(step);
        countCost(step);
    } else if (const auto *set = step.as<steps::Set>()) {
        checkAssignment(*set);
    }
    m_scenario.steps.push_back(std::move(step));
}

void StepReader::checkCameras(const char *key) const
{
    const toml::node *node = m_table->get(key);
    const auto check = [&](const toml::node &entry) {
        const QString camera = toQString(entry.value_or(std::string_view()));
        if (camera.isEmpty() || (camera.contains("://"_L1) && !passwordIn(camera).isEmpty()))
            failAsNot(*node, Key{key}, InputError::tr("a camera's name"));
    };
    if (node && node->is_array())
        std::ranges::for_each(*node->as_array(), check);
    else if (node)
        check(*node);
}

void StepReader::checkRequest(const Step &step)
{
    const WallRequest request = step.request();
    const char *camerasName = m_table->contains("camera") ? "camera" : "cameras";
    const char *windowsName = m_table->contains("window") ? "window" : "windows";
    const bool hasWindows = !request.windows.isEmpty();

    if (step.is<steps::Close>() && request.cameras.isEmpty() && !hasWindows)
        failAsMissing(step, InputError::tr("\"window\" or \"camera\""));
    if (request.isClose() && !request.cameras.isEmpty() && hasWindows)
        failAt(sourceOf(windowsName), notBothKeys(windowsName, camerasName));
    if (request.isPlay() && hasWindows
        && (request.windows.size() != request.cameras.size()
            || std::ssize(std::set(request.windows.cbegin(), request.windows.cend()))
                   != request.windows.size())) {
        failAt(sourceOf(windowsName),
               InputError::tr("\"windows\" must have a different window for each camera"));
    }
    if (request.isPlay() && m_scenario.usesStreams()) {
        for (const QString &camera : request.cameras) {
            const auto found = m_settings.cameras.find(camera);
            if (found == m_settings.cameras.end() || !found->second.url) {
                failAt(sourceOf(camerasName),
                       InputError::tr("camera %1 needs a \"url\" in [%2]")
                           .arg(quoted(camera), dottedKey({u"cameras"_s, camera})));
            }
        }
    }

    // A set step may enlarge the layout, so windows are judged when all steps have been read.
    const int highest = hasWindows         ? std::ranges::max(request.windows)
                        : request.isPlay() ? int(request.cameras.size())
                                           : 0;
    const char *key = hasWindows ? windowsName : camerasName;
    if (highest > (m_windows.empty() ? 1 : m_windows.back().value))
        m_windows.push_back({key, highest, positionOf(key)});
}

void StepReader::checkSubmission(const Step &step)
{
    const Submission &task = step.submission();
    if (task.every.count() > 0 && task.copies() - 1 > (limits::time - step.at) / task.every) {
        failAt(sourceOf("every_ms"),
               InputError::tr("\"every_ms\" puts the last copy past the limit of %1 ms")
                   .arg(limits::time.count()));
    }
    if (!task.name.isEmpty()) {
        if (m_repeatByName.contains(task.name))
            failAt(sourceOf("name"), nameIsTaken(task.name));
        m_repeatByName.insert(task.name, task.repeat);
        if (task.repeat == 0 && task.name.contains(u'#'))
            m_numberedNames.push_back({"name", task.name, positionOf("name")});
    }
}

void StepReader::countCost(const Step &step)
{
    const WallRequest request = step.request();
    const Submission &task = step.submission();
    const bool closesAll =
        request.isClose() && request.cameras.isEmpty() && request.windows.isEmpty();
    const qsizetype keys =
        closesAll ? m_largestLayout.windowCount()
                  : std::max({request.cameras.size(), request.windows.size(), request.keys.size()});
    m_tasks += task.copies();
    m_taskKeys += task.copies() * keys;
    m_attempts += task.copies()
                  * likelyAttempts(m_settings.taskOptions(request.kind, &task.policy),
                                   m_settings.behaviour(typicalCall(request), &task.behaviour));

    const auto refuse = [&](const QString &message, qint64 limit) {
        failAt(sourceOf(task.repeat > 0 ? "repeat" : "do"), message.arg(limit));
    };
    if (m_tasks > limits::tasks)
        refuse(InputError::tr("too many tasks: the limit is %L1"), limits::tasks);
    if (m_taskKeys > limits::taskKeys)
        refuse(InputError::tr("too many windows and keys in all: the limit is %L1"),
               limits::taskKeys);
    if (m_attempts > double(limits::attempts)) {
        refuse(
            InputError::tr("\"retries\" would make too many attempts: the limit is %L1 in a run"),
            limits::attempts);
    }
}

void StepReader::checkReference(const char *key)
{
    const toml::node *name = m_table->get(key);
    if (!name)
        return;
    if (const std::string numberKey = key + std::string("_id"); m_table->contains(numberKey))
        failAt(name->source(), notBothKeys(key, numberKey));
    m_references.push_back({key, toQString(name->value_or(std::string_view())), positionOf(key)});
}

void StepReader::checkAssignment(const steps::Set &set)
{
    Settings changed;
    changed.control.backend = m_settings.control.backend;
    QString problem = assignSetting(changed, set.key, set.text);
    if (problem.isEmpty())
        problem = layoutProblem(changed);
    if (!problem.isEmpty())
        failAt(sourceOf(set.text ? "to" : "key"), problem);

    const auto hasSource = [](const auto &camera) {
        return camera.second.source() != CameraSource();
    };
    if (changed.control.backend != m_settings.control.backend
        || std::ranges::any_of(changed.cameras, hasSource)) {
        failAt(sourceOf("key"),
               InputError::tr("\"key\" cannot be the back end or a camera's source"));
    }
    const Layout layout = changed.control.layout.value_or(m_largestLayout);
    if (layout.windowCount() > m_largestLayout.windowCount())
        m_largestLayout = layout;
}

bool StepReader::isCopyName(const QString &name) const
{
    const qsizetype hash = name.lastIndexOf(u'#');
    const QString number = name.mid(hash + 1);
    const int copy = number.toInt();
    return hash > 0 && copy >= 1 && number == QString::number(copy)
           && copy <= m_repeatByName.value(name.first(hash));
}

QString StepReader::windowProblem(qint64 window) const
{
    if (window >= 1 && window <= m_largestLayout.windowCount())
        return {};
    return InputError::tr("window %1 is outside the %2 layout, whose windows are 1 to %3")
        .arg(window)
        .arg(m_largestLayout.name())
        .arg(m_largestLayout.windowCount());
}

// Lists the first few names of tasks, for a message.
QString StepReader::describeNames() const
{
    constexpr qsizetype most = 8;
    QStringList names;
    for (const Step &step : m_scenario.steps) {
        const Submission &task = step.submission();
        if (task.name.isEmpty() || names.size() == most)
            continue;
        const QString first = quoted(task.nameOf(1));
        names.append(task.repeat > 1
                         ? InputError::tr("%1 to %2").arg(first, quoted(task.nameOf(task.repeat)))
                         : first);
    }
    if (names.size() < m_repeatByName.size())
        names.append(u"..."_s);
    return names.isEmpty() ? InputError::tr("no step has a \"name\"")
                           : InputError::tr("the names are %1").arg(names.join(", "_L1));
}

void StepReader::finish() const
{
    for (const auto &[key, window, position] : m_windows) {
        if (const QString problem = windowProblem(window); !problem.isEmpty())
            throw InputError{position, quoted(toQString(key)) + ": "_L1 + problem};
    }
    for (const auto &[key, name, position] : m_numberedNames) {
        if (isCopyName(name))
            throw InputError{position, nameIsTaken(name)};
    }
    for (const auto &[key, name, position] : m_references) {
        const bool isSingleTask = m_repeatByName.value(name, -1) == 0;
        if (!isSingleTask && !isCopyName(name)) {
            throw InputError{position,
                             InputError::tr("%1: there is no task named %2; %3")
                                 .arg(quoted(toQString(key)), quoted(name), describeNames())};
        }
    }
}

const toml::source_region &StepReader::sourceOf(const char *key) const
{
    return m_table->get(key)->source();
}

Position StepReader::positionOf(const char *key) const
{
    const toml::source_position begin = sourceOf(key).begin;
    return (*m_locate)({int(begin.line), int(begin.column)});
}

void StepReader::failAsMissing(const Step &step, const QString &what) const
{
    failAt(sourceOf("do"), InputError::tr("a %1 step needs %2").arg(quoted(step.word()), what));
}

} // namespace cue::format
