#include "coverage.h"

#include <cuewatch/settingkeys.h>

namespace cue {

static QString atLine(int line, const QString &text)
{
    return line > 0 ? Coverage::tr("line %1: %2").arg(QString::number(line), text) : text;
}

// Nothing if the key is not set, and false if its value disturbs no call.
static std::optional<bool> isFault(const BehaviourSettings &table, FaultKey key)
{
    const auto differs = [](const auto &value, const auto &harmless) {
        return value ? std::optional(*value != harmless) : std::nullopt;
    };
    switch (key) {
    case FaultKey::Latency:
        return differs(table.latency, Latency());
    case FaultKey::Fail:
        return differs(table.fail, 0.0);
    case FaultKey::Hang:
        return differs(table.hang, 0.0);
    case FaultKey::RetryAfter:
        return differs(table.retryAfter, Milliseconds::zero());
    case FaultKey::Answers:
        break;
    }
    return differs(table.answers, QList{Reply::Ok});
}

Coverage::Coverage(const std::vector<Step> &script, const Settings &settings,
                   const SimulatedControl &control)
    : m_script(script), m_control(control), m_isReached(script.size())
{
    addFaults(settings, 0);
}

void Coverage::addFaults(const Settings &settings, int line)
{
    addFaults(settings.control.init, {.kind = Call::Kind::Init}, line);
    addFaults(settings.control.play, {.kind = Call::Kind::Play}, line);
    addFaults(settings.control.close, {.kind = Call::Kind::Close}, line);
    addFaults(settings.control.work, {.kind = Call::Kind::Work}, line);
    for (const auto &[name, camera] : settings.cameras) {
        addFaults(camera.play, {.camera = name, .kind = Call::Kind::Play}, line);
        addFaults(camera.close, {.camera = name, .kind = Call::Kind::Close}, line);
    }
}

void Coverage::addFaults(const BehaviourSettings &table, Fault fault, int line)
{
    for (const FaultKey key : everyFaultKey) {
        fault.key = key;
        const std::optional<bool> disturbs = isFault(table, key);
        if (!disturbs)
            continue;
        if (const auto replaced = m_unused.extract(fault))
            m_replaced.append(describe(fault, replaced.mapped()));
        if (*disturbs)
            m_unused.emplace(fault, line);
    }
}

void Coverage::noteStep(int index)
{
    if (index >= std::ssize(m_script))
        return;
    const Step &step = m_script[size_t(index)];
    if (const auto *set = step.as<steps::Set>()) {
        Settings changed;
        assignSetting(changed, set->key, set->text);
        addFaults(changed, step.line);
    } else if (const auto *failNext = step.as<steps::FailNext>()) {
        if (const auto last = m_lastFailNext.extract(failNext->camera))
            m_replaced.append(describeFailuresLeft(last.mapped()));
        m_lastFailNext.emplace(failNext->camera, index);
    }
}

void Coverage::noteReached(int index)
{
    if (index >= std::ssize(m_script) || m_isReached[size_t(index)])
        return;
    m_isReached[size_t(index)] = true;
    const Step &step = m_script[size_t(index)];
    addFaults(step.submission().behaviour, {.step = index}, step.line);
}

void Coverage::noteCall(const FaultLayers &layers, int origin)
{
    for (const FaultKey key : everyFaultKey) {
        const auto layer = m_unused.empty() ? std::nullopt : layers.sourceOf(key);
        if (layer == FaultLayers::OfStep)
            m_unused.erase({.step = origin, .key = key});
        else if (layer == FaultLayers::OfCamera)
            m_unused.erase({.camera = layers.camera, .kind = layers.kind, .key = key});
        else if (layer)
            m_unused.erase({.kind = layers.kind, .key = key});
    }
}

QString Coverage::describe(const Fault &fault, int line) const
{
    const QString table = fault.step >= 0 ? m_script[size_t(fault.step)].describe() + u':' + u' '
                                          : faultTableName(fault.kind, fault.camera) + u'.';
    return atLine(line, tr("%1 reached no call").arg(table + nameOf(fault.key)));
}

// Empty if none is left.
QString Coverage::describeFailuresLeft(int index) const
{
    const Step &step = m_script[size_t(index)];
    const steps::FailNext &failNext = *step.as<steps::FailNext>();
    const int left = m_control.failuresLeft(failNext.camera);
    if (left == 0)
        return {};
    return atLine(step.line, tr("%1: %2 of its %3 failures reached no call")
                                 .arg((step.word() + u' ' + failNext.camera).trimmed(),
                                      QString::number(left), QString::number(failNext.count)));
}

QStringList Coverage::warnings() const
{
    QStringList lines = m_replaced;
    for (const auto &[fault, line] : m_unused)
        lines.append(describe(fault, line));
    for (const auto &[camera, index] : m_lastFailNext)
        lines.append(describeFailuresLeft(index));
    lines.removeAll(QString());

    for (size_t index = 0; index < m_script.size(); ++index) {
        const Step &step = m_script[index];
        // A step with expectations needs no warning: the judge fails it if it made no task.
        if (m_isReached[index] || step.is<steps::Stop>() || step.submission().expectsAnything())
            continue;
        QString subject = step.describe();
        for (const TaskReference &task : step.references().mid(0, 1))
            subject += u' ' + (task.number > 0 ? QString::number(task.number) : task.name);
        const QString text =
            step.makesTask() ? tr("%1 was never submitted") : tr("%1 reached nothing");
        lines.append(atLine(step.line, text.arg(subject)));
    }
    return lines;
}

} // namespace cue
