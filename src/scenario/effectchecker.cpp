#include "effectchecker.h"

#include "faultlayers.h"
#include "stepkeys.h"
#include "valuewriter.h"

#include <cuewatch/settingkeys.h>

using namespace Qt::StringLiterals;

namespace cue {

static QString lastPartOf(const QString &key)
{
    return key.section(u'.', -1);
}

static QString tableOf(const QString &key)
{
    return key.section(u'.', 0, -2);
}

static QString keyOfStep(const QString &name, const Step &step)
{
    return EffectChecker::tr("%1 of the step on line %2").arg(name).arg(step.line);
}

static QString hiddenBy(const QString &key)
{
    return EffectChecker::tr("it is hidden by %1").arg(key);
}

static QString concernsNoTask()
{
    return EffectChecker::tr("no step makes a task that it applies to");
}

EffectChecker::EffectChecker(const std::vector<Step> &steps, const Settings &settings,
                             const QStringList &varied)
    : m_steps(steps), m_settings(settings), m_values(settingValues(settings.withDefaults()))
{
    for (const QString &key : varied)
        m_changingNames.insert(lastPartOf(key));
    qint64 wallTasks = 0;
    for (const Step &step : steps) {
        if (const auto *set = step.as<steps::Set>()) {
            for (const QString &key : keysSetBy(set->key, set->text))
                m_changingNames.insert(lastPartOf(key));
            if (!set->text)
                m_unsetNames.insert(lastPartOf(set->key));
        }
        m_hasIndirectTasks |= step.is<steps::Disconnect>() || step.is<steps::Retry>();
        if (!step.makesTask())
            continue;
        const WallRequest &request = m_tasks.emplace_back(Task{step.request(), &step}).request;
        wallTasks += step.is<steps::Work>() ? 0 : step.submission().copies();
        for (const QString &camera : request.isPlay() ? request.cameras : QStringList())
            m_playedByCloseTable.insert(faultTableName(Call::Kind::Close, camera), camera);
    }
    // A repair follows a lost connection, or a call that lands after a later one for its window.
    if (wallTasks > 1 || m_hasIndirectTasks) {
        for (const QString &camera : std::as_const(m_playedByCloseTable)) {
            m_repairs.push_back({{WallRequest::Kind::Play, {camera}}});
            m_repairs.push_back({{WallRequest::Kind::Close, {camera}}});
        }
    }
}

QString EffectChecker::whyNoEffect(const QString &key) const
{
    if (QString reason = replacedAtStart(key); !reason.isEmpty())
        return reason;
    const QString name = lastPartOf(key);
    const QString table = tableOf(key);
    const auto isNamed = [&name](const SettingInfo &info) { return info.name == name; };
    if (m_unsetNames.contains(name) || table == "control"_L1)
        return {};
    if (name == "group"_L1 && key.startsWith("cameras."_L1))
        return m_playedByCloseTable.contains(table + ".close"_L1) ? QString() : concernsNoTask();
    if (name == "group_limit"_L1 && !hasGroups())
        return tr("no task has a group");
    if (table == "queue.init"_L1 || std::ranges::any_of(queueSettingInfo(), isNamed))
        return switchedOff(key, {table}, nullptr);
    if (!key.startsWith("queue."_L1) && m_settings.control.byHand == true
        && !m_changingNames.contains(u"by_hand"_s))
        return hiddenBy(u"control.by_hand"_s);
    if (const Finding finding = checkBehaviour({Call::Kind::Init}, nullptr, key))
        return *finding;

    // A key that every step hides may still apply to repairs. Those are rare, so they count only if
    // the script causes them, or if the key applies to no step at all.
    Finding finding = checkTasks(m_tasks, key);
    if (!finding || (m_hasIndirectTasks && !finding->isEmpty())) {
        if (const Finding ofRepairs = checkTasks(m_repairs, key))
            finding = ofRepairs;
    }
    return finding.value_or(concernsNoTask());
}

bool EffectChecker::hasGroups() const
{
    const auto isGroup = [](const auto &entry) { return entry.first.endsWith(".group"_L1); };
    const auto namesGroup = [](const Step &step) {
        return step.submission().policy.group.has_value();
    };
    return m_changingNames.contains(u"group"_s) || std::ranges::any_of(m_values, isGroup)
           || std::ranges::any_of(m_steps, namesGroup);
}

// The initial value has no effect if a step replaces it at time zero, before the first task.
QString EffectChecker::replacedAtStart(const QString &key) const
{
    for (const Step &step : m_steps) {
        if (step.at.count() > 0 || step.round > 0)
            continue;
        if (step.makesTask() || key.startsWith("control.init"_L1)
            || key.startsWith("queue.init"_L1))
            break;
        const auto *set = step.as<steps::Set>();
        if ((set && keysSetBy(set->key, set->text).contains(key))
            || (step.is<steps::Limit>() && key == "queue.limit"_L1))
            return hiddenBy(keyOfStep(key, step));
    }
    return {};
}

EffectChecker::Finding EffectChecker::checkTasks(const std::vector<Task> &tasks,
                                                 const QString &key) const
{
    Finding best;
    const auto consider = [&best](const Finding &finding) {
        if (finding && (!best || finding->isEmpty()))
            best = finding;
    };
    for (const Task &task : tasks) {
        consider(checkPolicy(task, key));
        for (const Call &call : callsOf(task, key))
            consider(checkBehaviour(call, task.step, key));
        if (best && best->isEmpty())
            break;
    }
    return best;
}

EffectChecker::Finding EffectChecker::checkPolicy(const Task &task, const QString &key) const
{
    const QStringList tables{"queue."_L1 + word(task.request.kind), u"queue"_s};
    if (!tables.contains(tableOf(key)))
        return std::nullopt;
    const QString nearest = lookUp(lastPartOf(key), tables, task.step).first;
    return nearest == key ? switchedOff(key, tables, task.step) : hiddenBy(nearest);
}

// A close takes the keys of whichever camera its window shows.
QList<Call> EffectChecker::callsOf(const Task &task, const QString &key) const
{
    if (!task.request.isClose())
        return {typicalCall(task.request)};
    QStringList cameras = task.request.cameras;
    if (cameras.isEmpty())
        cameras.append(m_playedByCloseTable.value(tableOf(key)));
    QList<Call> calls;
    for (const QString &camera : std::as_const(cameras))
        calls.append({Call::Kind::Close, {{1, camera}}});
    return calls;
}

EffectChecker::Finding EffectChecker::checkBehaviour(const Call &call, const Step *step,
                                                     const QString &key) const
{
    const FaultLayers layers(m_settings, call, step ? &step->submission().behaviour : nullptr);
    const std::array tables{QString(), faultTableName(layers.kind, layers.camera),
                            faultTableName(layers.kind)};
    const auto fault =
        std::ranges::find(everyFaultKey, lastPartOf(key), [](FaultKey any) { return nameOf(any); });
    if (fault == everyFaultKey.end() || std::ranges::count(tables, tableOf(key)) == 0)
        return std::nullopt;
    for (size_t layer = 0; layer < tables.size(); ++layer) {
        const auto deciding =
            layers.tables[layer] ? decidingKey(*layers.tables[layer], *fault) : std::nullopt;
        if (!deciding)
            continue;
        if (step && layer == FaultLayers::OfStep)
            return hiddenBy(keyOfStep(nameOf(*deciding), *step));
        const QString nearest = tables[layer] + u'.' + nameOf(*deciding);
        return nearest == key ? QString() : hiddenBy(nearest);
    }
    return std::nullopt;
}

// Some keys have an effect only if another key is not 0, as a backoff needs retries.
QString EffectChecker::switchedOff(const QString &key, const QStringList &tables,
                                   const Step *step) const
{
    static const std::map<QString, QStringList> needs{
        {u"overflow"_s, {u"capacity"_s}},
        {u"breaker_cooldown_ms"_s, {u"breaker_failures"_s}},
        {u"retry_position"_s, {u"retries"_s}},
        {u"backoff_ms"_s, {u"retries"_s}},
        {u"backoff_factor"_s, {u"retries"_s, u"backoff_ms"_s}},
        {u"backoff_max_ms"_s, {u"retries"_s, u"backoff_ms"_s}},
        {u"jitter"_s, {u"retries"_s, u"backoff_ms"_s}}};
    const auto found = needs.find(lastPartOf(key));
    for (const QString &name : found == needs.end() ? QStringList() : found->second) {
        const auto [nearest, value] = lookUp(name, tables, step);
        // After a lost connection, init has no last retry.
        const bool isIgnored = m_hasIndirectTasks && nearest == "queue.init.retries"_L1;
        if (value == u'0' && !m_changingNames.contains(name) && !isIgnored)
            return tr("%1 is 0").arg(nearest);
    }
    return {};
}

// The key of that name which applies, and its value: the step's, or else the first in the tables.
std::pair<QString, QString> EffectChecker::lookUp(const QString &name, const QStringList &tables,
                                                  const Step *step) const
{
    std::pair<QString, QString> found;
    if (step) {
        format::forEachValue(step->submission().policy, {},
                             [&](const QString &, const QString &own, const QString &value) {
                                 if (own == name)
                                     found = {keyOfStep(name, *step), value};
                             });
    }
    for (const QString &table : tables) {
        if (const auto entry = m_values.find(table + u'.' + name);
            found.first.isEmpty() && entry != m_values.end())
            found = *entry;
    }
    return found;
}

} // namespace cue
