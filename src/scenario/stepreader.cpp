#include "stepreader.h"

#include <cuewatch/camerasource.h>
#include <cuewatch/settingkeys.h>

#include <set>

using namespace Qt::StringLiterals;

namespace cue::format {

template<typename Keys>
static std::shared_ptr<const Keys> boxIfSet(const Keys &keys)
{
    return hasValues(keys) ? std::make_shared<const Keys>(keys) : nullptr;
}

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

void StepReader::readStep(const toml::table &table)
{
    m_table = &table;
    StepKeys keys;
    Step step;
    const toml::node *action = table.get("do");
    if (!action) {
        TableReader().read(table, keys, u"step"_s);
        failAt(table.source(),
               InputError::tr("a step needs \"do\": one of %1").arg(words<Action>().join(", "_L1)));
    }
    readValue(*action, Key{"do"}, step.action);
    if (const auto *window = table["window"].as_integer();
        window && (window->get() < 1 || double(window->get()) > maxWindow))
        failAt(window->source(), "\"window\": "_L1 + windowProblem(window->get()));
    TableReader(TableReader::Mode::Set, only(step.action)).read(table, keys, u"step"_s);

    step.at = keys.at.value_or(Milliseconds());
    step.round = keys.round.value_or(0);
    step.line = positionOf("do").line;
    readTargets(keys, step);
    if (step.makesTask())
        readTask(keys, step);
    else
        readCommand(keys, step);
    m_scenario.steps.push_back(std::move(step));
}

void StepReader::readTargets(const StepKeys &keys, Step &step)
{
    const char *cameraKey = keys.camera ? "camera" : "cameras";
    const char *windowKey = keys.window ? "window" : "windows";
    step.cameras = keys.camera ? QStringList(*keys.camera) : keys.cameras.value_or(QStringList());
    step.windows = keys.window ? QList{*keys.window} : keys.windows.value_or(QList<int>());
    if ((keys.cameras && step.cameras.isEmpty()) || (keys.windows && step.windows.isEmpty())) {
        const char *key = keys.cameras && step.cameras.isEmpty() ? "cameras" : "windows";
        failAsNot(*m_table->get(key), Key{key}, InputError::tr("a list of at least one"));
    }

    const bool plays = step.action == Action::Play || step.action == Action::PlayBatch;
    const bool closes = step.action == Action::Close || step.action == Action::CloseBatch;
    for (const QString &camera : std::as_const(step.cameras))
        checkCamera(camera, cameraKey, plays);
    if (plays && step.cameras.isEmpty())
        failAsMissing(step, step.action == Action::Play ? u"\"camera\""_s : u"\"cameras\""_s);
    if (step.action == Action::Close && step.cameras.isEmpty() && step.windows.isEmpty())
        failAsMissing(step, InputError::tr("\"window\" or \"camera\""));
    if (closes && !step.cameras.isEmpty() && !step.windows.isEmpty()) {
        failAt(sourceOf(windowKey),
               InputError::tr("give %1 or %2, not both")
                   .arg(quoted(toQString(windowKey)), quoted(toQString(cameraKey))));
    }
    if (keys.windows && plays
        && (step.windows.size() != step.cameras.size()
            || std::ssize(std::set(step.windows.cbegin(), step.windows.cend()))
                   != step.windows.size())) {
        failAt(sourceOf(windowKey),
               InputError::tr("\"windows\" must have a different window for each camera"));
    }

    // A set step may enlarge the layout, so windows are judged when all steps have been read.
    const bool implied = step.windows.isEmpty();
    const int highest = !implied ? std::ranges::max(std::as_const(step.windows))
                        : plays  ? int(step.cameras.size())
                                 : 0;
    const char *key = implied ? cameraKey : windowKey;
    if (step.action != Action::Answer
        && highest > (m_windows.empty() ? 1 : m_windows.back().value.second))
        m_windows.push_back({{key, highest}, positionOf(key)});
}

void StepReader::checkCamera(const QString &camera, const char *key, bool isPlayed) const
{
    if (camera.isEmpty() || (camera.contains("://"_L1) && !passwordIn(camera).isEmpty()))
        failAsNot(*m_table->get(key), Key{key}, InputError::tr("a camera's name"));
    if (!isPlayed || !m_scenario.usesStreams())
        return;
    const auto found = m_settings.cameras.find(camera);
    if (found == m_settings.cameras.end() || !found->second.url) {
        failAt(sourceOf(key), InputError::tr("camera %1 needs a \"url\" in [%2]")
                                  .arg(quoted(camera), dottedKey({u"cameras"_s, camera})));
    }
}

void StepReader::readTask(const StepKeys &keys, Step &step)
{
    step.keys = keys.keys.value_or(QStringList());
    step.name = keys.name.value_or(QString());
    step.repeat = keys.repeat.value_or(0);
    step.every = keys.every.value_or(Milliseconds());
    step.policy = boxIfSet(keys.policy);
    step.behaviour = boxIfSet(keys.behaviour);
    step.expect = boxIfSet(keys.expect);

    if (step.every.count() > 0 && step.copies() - 1 > (limits::time - step.at) / step.every) {
        failAt(sourceOf("every_ms"),
               InputError::tr("\"every_ms\" puts the last copy past the limit of %1 ms")
                   .arg(limits::time.count()));
    }
    if (!step.name.isEmpty()) {
        if (m_repeatByName.contains(step.name))
            failAt(
                sourceOf("name"),
                InputError::tr("\"name\" must be unique, and %1 is taken").arg(quoted(step.name)));
        m_repeatByName.insert(step.name, step.repeat);
        if (step.repeat == 0 && step.name.contains(u'#'))
            m_numberedNames.push_back({step.name, positionOf("name")});
    }
    countCost(step);
}

void StepReader::countCost(const Step &step)
{
    const auto kind = WallRequest::Kind(step.action);
    const bool closes = step.action == Action::Close || step.action == Action::CloseBatch;
    const bool closesAll = closes && step.cameras.isEmpty() && step.windows.isEmpty();
    const qsizetype keys =
        closesAll ? m_largestLayout.windowCount()
                  : std::max({step.cameras.size(), step.windows.size(), step.keys.size()});
    const Call call{closes                        ? Call::Kind::Close
                    : step.action == Action::Work ? Call::Kind::Work
                    : step.action == Action::Play ? Call::Kind::Play
                                                  : Call::Kind::PlayBatch,
                    {{1, step.cameras.value(0)}}};
    m_tasks += step.copies();
    m_taskKeys += step.copies() * keys;
    m_attempts += step.copies()
                  * likelyAttempts(m_settings.taskOptions(kind, step.policy.get()),
                                   m_settings.behaviour(call, step.behaviour.get()));

    const auto refuse = [&](const QString &message, qint64 limit) {
        failAt(sourceOf(step.repeat > 0 ? "repeat" : "do"), message.arg(limit));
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

void StepReader::readCommand(const StepKeys &keys, Step &step)
{
    using enum Action;
    const Command command{.task = readReference("task", keys.task, keys.taskId),
                          .before = readReference("before", keys.before, keys.beforeId),
                          .value = keys.value.value_or(0),
                          .attempt = keys.attempt.value_or(1),
                          .reply = keys.answer.value_or(Reply::Ok),
                          .key = keys.key.value_or(QString()),
                          .text = keys.to ? std::optional(keys.to->text) : std::nullopt};
    const auto require = [&](Actions actions, bool given, const QString &key) {
        if ((actions & only(step.action)) != 0 && !given)
            failAsMissing(step, quoted(key));
    };
    require(only(Cancel, Retry, Touch, Jump), command.task.isSet(), u"task"_s);
    require(only(Limit, FailNext), keys.value.has_value(), u"value"_s);
    require(only(Answer), keys.answer.has_value(), u"answer"_s);
    require(only(Set), keys.key.has_value(), u"key"_s);
    if (int limit = 0; step.action == Limit)
        readValue(*m_table->get("value"), Key{"value", "", 1, maxCount}, limit);
    if (step.action == Set)
        readAssignment(command);
    step.command = std::make_shared<const Command>(command);
}

TaskReference StepReader::readReference(const char *key, const std::optional<QString> &name,
                                        std::optional<qint64> number)
{
    if (name && number) {
        const QString text = toQString(key);
        failAt(
            sourceOf(key),
            InputError::tr("give %1 or %2, not both").arg(quoted(text), quoted(text + "_id"_L1)));
    }
    if (name)
        m_references.push_back({{key, *name}, positionOf(key)});
    return {name.value_or(QString()), number.value_or(0)};
}

void StepReader::readAssignment(const Command &command)
{
    Settings changed;
    changed.control.backend = m_settings.control.backend;
    QString problem = assignSetting(changed, command.key, command.text);
    if (problem.isEmpty())
        problem = layoutProblem(changed);
    if (!problem.isEmpty())
        failAt(sourceOf(command.text ? "to" : "key"), problem);

    const auto hasSource = [](const auto &camera) {
        return camera.second.url || camera.second.passwordVariable;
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
    const qsizetype mark = name.lastIndexOf(u'#');
    const QString number = name.mid(mark + 1);
    const int copy = number.toInt();
    return mark > 0 && copy >= 1 && number == QString::number(copy)
           && copy <= m_repeatByName.value(name.first(mark));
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

void StepReader::finish() const
{
    for (const auto &[use, position] : m_windows) {
        if (const QString problem = windowProblem(use.second); !problem.isEmpty())
            throw InputError{position, quoted(toQString(use.first)) + ": "_L1 + problem};
    }
    for (const auto &[name, position] : m_numberedNames) {
        if (isCopyName(name))
            throw InputError{
                position,
                InputError::tr("\"name\" must be unique, and %1 is taken").arg(quoted(name))};
    }
    for (const auto &[use, position] : m_references) {
        if (m_repeatByName.value(use.second, -1) == 0 || isCopyName(use.second))
            continue;
        QStringList names;
        for (const Step &step : m_scenario.steps) {
            if (!step.name.isEmpty() && names.size() < 8) {
                names.append(step.repeat > 1 ? InputError::tr("%1 to %2")
                                                   .arg(quoted(step.nameOf(1)),
                                                        quoted(step.nameOf(step.repeat)))
                                             : quoted(step.nameOf(1)));
            }
        }
        if (names.size() < m_repeatByName.size())
            names.append(u"..."_s);
        const QString known = names.isEmpty()
                                  ? InputError::tr("no step has a \"name\"")
                                  : InputError::tr("the names are %1").arg(names.join(", "_L1));
        throw InputError{position,
                         InputError::tr("%1: there is no task named %2; %3")
                             .arg(quoted(toQString(use.first)), quoted(use.second), known)};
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
    failAt(
        sourceOf("do"),
        InputError::tr("a %1 step needs %2").arg(quoted(words<Action>()[int(step.action)]), what));
}

} // namespace cue::format
