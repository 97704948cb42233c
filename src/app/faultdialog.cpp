#include "faultdialog.h"

#include "liverun.h"
#include "scenariowording.h"
#include "workspace.h"

#include <QComboBox>
#include <QSet>

using namespace Qt::StringLiterals;

namespace cue {

FaultDialog::FaultDialog(Workspace &workspace, Milliseconds from, QWidget *parent)
    : TestDialog(workspace, tr("Add Timed Fault"), parent),
      m_callsBox(addChoice("callsBox", tr("&Calls"), tr("Which calls meet the fault")))
{
    m_callsBox->addItem(tr("Plays and closes"), QStringList{u"control.play"_s, u"control.close"_s});
    const auto add = [this](const QString &table) {
        m_callsBox->addItem(ScenarioWording::scope(table), QStringList(table));
    };
    for (const QString &table : ScenarioWording::callTables())
        add(table);
    for (const QString &camera : workspace.runAs<LiveRun>()->cameraNames())
        add(dottedKey({u"cameras"_s, camera, u"play"_s}));
    const QList<SettingInfo> times{
        {u"from"_s, tr("From, ms"), tr("When the fault begins.")},
        {u"until"_s, tr("Until, ms"), tr("When the calls behave as before. Empty: never.")}};
    setPages({{{}, times + behaviourSettingInfo()}}, {{u"from"_s, QString::number(from.count())}});
}

// Adds the steps that give a key a value from one time until another. Where two faults overlap, the
// one that began later holds.
//
// The steps that set the key are read in order, with a stack of its values. A step whose value is
// on the stack already ends the faults above that value. Any other step begins a fault.
static void addTimedValue(Scenario &test, const QString &key, const QString &value,
                          Milliseconds from, std::optional<Milliseconds> until)
{
    std::vector<Step *> sets;
    for (Step &step : test.steps) {
        if (const auto *set = step.as<steps::Set>(); set && set->key == key)
            sets.push_back(&step);
    }
    std::ranges::stable_sort(sets, {},
                             [](const Step *step) { return std::pair(step->at, step->round); });

    KeyValues initial = settingValues(test.settings);
    QList<std::optional<QString>> values{initial.contains(key) ? std::optional(initial[key])
                                                               : std::nullopt};
    qsizetype earlierCount = 1; // How many of the values began before the new one.
    Step begin{steps::Set{key, value}, from};
    QSet<const Step *> needless;
    for (Step *step : sets) {
        if (until && step->at > *until)
            break;
        std::optional<QString> &text = std::get<steps::Set>(step->action).text;
        const bool hasLaterFault = values.size() > earlierCount;
        const qsizetype place = values.lastIndexOf(text);
        if (place < 0)
            values.append(text);
        else
            values.resize(place + 1);
        if (step->at <= from) {
            earlierCount = values.size();
            begin.round = step->at == from ? step->round : 0;
        } else if (values.size() <= earlierCount) {
            earlierCount = values.size();
            if (hasLaterFault && step->at != until)
                text = value;
            else
                needless.insert(step);
        }
    }
    std::vector<Step> kept;
    for (const Step &step : test.steps) {
        if (!needless.contains(&step))
            kept.push_back(step);
    }
    kept.push_back(std::move(begin));
    if (until && values.size() <= earlierCount)
        kept.push_back({steps::Set{key, values.last()}, *until});
    test.steps = std::move(kept);
}

QString FaultDialog::change(Scenario &test) const
{
    KeyValues faults = values();
    const auto take = [&faults](const QString &name) -> std::optional<Milliseconds> {
        const auto entry = faults.extract(name);
        if (entry.empty())
            return std::nullopt;
        return Milliseconds(entry.mapped().startsWith(u'"') ? -1 : entry.mapped().toLongLong());
    };
    const Milliseconds from = take(u"from"_s).value_or(Milliseconds());
    const std::optional<Milliseconds> until = take(u"until"_s);
    if (from.count() < 0 || (until && *until <= from))
        return tr("the times must be whole milliseconds, with the end after the start");
    if (faults.empty())
        return tr("say what goes wrong, such as a chance of an error");

    // Keys that are good by themselves can clash, as two chances that add up to more than 1.
    if (const ReadResult read = readWithStep({}, steps::Work(), faults); !read.scenario)
        return read.error.message;
    for (const QString &table : m_callsBox->currentData().toStringList()) {
        for (const auto &[name, value] : faults)
            addTimedValue(test, table + u'.' + name, value, from, until);
    }
    return {};
}

} // namespace cue
