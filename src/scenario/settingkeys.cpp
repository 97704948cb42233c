#include "keyinfo.h"
#include "tomlsplitter.h"
#include "valuereader.h"
#include "valuewriter.h"

#include <cuewatch/camerasecrets.h>
#include <cuewatch/settingkeys.h>

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

static toml::table parseAssignment(const QString &key, const QString &text)
{
    const std::string line = (key + " = "_L1 + text).toStdString();
    if (line.find_first_of("\r\n") != std::string::npos)
        throw InputError{{},
                         QCoreApplication::translate("cue::format::InputError",
                                                     "a key and its value must be on one line")};
    return parseToml(splitToml(line, false).rest);
}

QList<SettingInfo> queueSettingInfo()
{
    KeyInfoCollector collector;
    const QueueSettings keys;
    forEachOwnKey(keys, collector);
    return collector.infos;
}

QList<SettingInfo> policySettingInfo()
{
    return keyInfoOf(PolicySettings());
}

QList<SettingInfo> initSettingInfo()
{
    return keyInfoOf(RetrySettings());
}

QList<SettingInfo> behaviourSettingInfo()
{
    return keyInfoOf(BehaviourSettings());
}

QString dottedKey(const QStringList &parts)
{
    QStringList texts;
    std::ranges::transform(parts, std::back_inserter(texts), keyText);
    return texts.join(u'.');
}

std::map<QString, QString> settingValues(const Settings &settings)
{
    Settings safe = settings;
    for (auto &[name, camera] : safe.cameras) {
        if (camera.url)
            camera.url = withSecretsApart(camera.source(), name).url;
    }
    return valuesOf(safe);
}

QString assignSetting(Settings &settings, const QString &key, const std::optional<QString> &text)
{
    try {
        toml::table table;
        try {
            table = parseAssignment(key, text.value_or(u"0"_s));
        } catch (const InputError &) {
            // The text may be a word without its quotes.
            table = parseAssignment(key, toToml(text.value_or(QString())));
        }
        // A dry run first, so that an error changes nothing.
        const TableReader reader(text ? TableReader::Mode::Set : TableReader::Mode::Unset);
        Settings scratch;
        reader.read(table, scratch, {});
        reader.read(table, settings, {});
        return {};
    } catch (const InputError &error) {
        return error.message;
    }
}

} // namespace cue
