#include "faultdialog.h"

#include "keywording.h"
#include "liverun.h"
#include "workspace.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace cue {

FaultDialog::FaultDialog(Workspace &workspace, Milliseconds from, QWidget *parent)
    : TestDialog(workspace, tr("Add Timed Fault"), parent),
      m_callsBox(addChoice("callsBox", tr("&Calls"), tr("Which calls meet the fault")))
{
    m_callsBox->addItem(tr("Plays and closes"), QStringList{u"control.play"_s, u"control.close"_s});
    const auto add = [this](const QString &table) {
        m_callsBox->addItem(KeyWording::scope(table), QStringList(table));
    };
    for (const char *calls : {"play", "close", "work", "init"})
        add("control."_L1 + QLatin1StringView(calls));
    for (const QString &camera : workspace.runAs<LiveRun>()->cameraNames())
        add(dottedKey({u"cameras"_s, camera, u"play"_s}));
    const QList<SettingInfo> times{
        {u"from"_s, tr("From, ms"), tr("When the fault begins.")},
        {u"until"_s, tr("Until, ms"), tr("When the calls behave as before. Empty: never.")}};
    setPages({{{}, times + behaviourSettingInfo()}}, {{u"from"_s, QString::number(from.count())}});
}

// The value that the steps have given to a key by some time.
static std::optional<QString> valueAt(const Scenario &test, const QString &key, Milliseconds time)
{
    const Step *latest = nullptr;
    for (const Step &step : test.steps) {
        const auto *set = step.as<steps::Set>();
        if (set && set->key == key && step.at <= time
            && (!latest || std::tie(step.at, step.round) >= std::tie(latest->at, latest->round)))
            latest = &step;
    }
    if (latest)
        return latest->as<steps::Set>()->text;
    KeyValues initial = settingValues(test.settings);
    return initial.contains(key) ? std::optional(initial[key]) : std::nullopt;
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

    std::vector<Step> added;
    for (const QString &table : m_callsBox->currentData().toStringList()) {
        for (const auto &[name, value] : faults) {
            const QString key = table + u'.' + name;
            added.push_back({steps::Set{key, value}, from});
            if (until)
                added.push_back({steps::Set{key, valueAt(test, key, *until)}, *until});
        }
    }
    // Keys that are good by themselves can clash, as two chances that add up to more than 1.
    if (const ReadResult read = readWithStep({}, steps::Work(), faults); !read.scenario)
        return read.error.message;
    std::ranges::stable_sort(added, {}, &Step::at);
    test.steps.insert(test.steps.end(), added.begin(), added.end());
    return {};
}

} // namespace cue
