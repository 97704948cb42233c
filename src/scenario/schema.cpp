#include "keys.h"

#include <cuewatch/scenariofile.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

namespace {

QJsonObject ofType(QLatin1StringView type, QJsonObject more = {})
{
    more["type"_L1] = type;
    return more;
}

QJsonObject rangeSchema(QLatin1StringView type, const Key &key)
{
    QJsonObject schema = ofType(type, {{u"minimum"_s, key.min}});
    if (key.max < maxNumber)
        schema["maximum"_L1] = key.max;
    return schema;
}

QJsonObject closedObject(const QJsonObject &properties)
{
    return ofType("object"_L1, {{u"properties"_s, properties}, {u"additionalProperties"_s, false}});
}

template<typename T>
QJsonObject valueSchema(const Key &key)
{
    if constexpr (std::same_as<T, bool>) {
        return ofType("boolean"_L1);
    } else if constexpr (std::integral<T> || std::same_as<T, Milliseconds>) {
        return rangeSchema("integer"_L1, key);
    } else if constexpr (std::same_as<T, double>) {
        return rangeSchema("number"_L1, key);
    } else if constexpr (std::same_as<T, QString>) {
        return ofType("string"_L1);
    } else if constexpr (std::is_enum_v<T>) {
        QStringList allowed = words<T>();
        allowed.removeAll(QString());
        return {{u"enum"_s, QJsonArray::fromStringList(allowed)}};
    } else if constexpr (std::same_as<T, Layout>) {
        return ofType(
            "string"_L1,
            {{u"pattern"_s, u"^([12]?[1-9]|[1-3]0|3[12])[xX]([12]?[1-9]|[1-3]0|3[12])$"_s}});
    } else if constexpr (std::same_as<T, Latency>) {
        const QJsonObject time = valueSchema<Milliseconds>(key);
        QJsonObject range = closedObject({{u"min"_s, time}, {u"max"_s, time}});
        range["required"_L1] = QJsonArray{u"min"_s, u"max"_s};
        return {{u"anyOf"_s, QJsonArray{time, valueSchema<QList<Milliseconds>>(key), range}}};
    } else if constexpr (std::same_as<T, WallContents>) {
        const QJsonObject windows{{u"^[1-9][0-9]*$"_s, ofType("string"_L1)}};
        return ofType("object"_L1,
                      {{u"patternProperties"_s, windows}, {u"additionalProperties"_s, false}});
    } else if constexpr (std::same_as<T, AnyValue>) {
        return {};
    } else {
        return ofType("array"_L1, {{u"items"_s, valueSchema<typename T::value_type>(key)},
                                   {u"minItems"_s, key.mayBeEmpty ? 0 : 1}});
    }
}

/// Tables that stand in several places are defined once.
template<typename Keys>
constexpr QLatin1StringView sharedName = std::same_as<Keys, PolicySettings>      ? "policy"_L1
                                         : std::same_as<Keys, BehaviourSettings> ? "behaviour"_L1
                                                                                 : ""_L1;

template<typename Keys>
QJsonObject propertiesOf(QJsonObject properties = {})
{
    const Keys keys{};
    forEachKey(keys, [&]<typename Member>(const Key &key, [[maybe_unused]] const Member &member) {
        QJsonObject schema;
        if constexpr (Value<Member>) {
            schema = valueSchema<std::remove_cvref_t<decltype(*givenValue(key, member))>>(key);
        } else if constexpr (Cameras<Member>) {
            schema =
                ofType("object"_L1,
                       {{u"additionalProperties"_s, closedObject(propertiesOf<CameraSettings>())}});
        } else if constexpr (!sharedName<Member>.isEmpty()) {
            // Draft 7 ignores whatever stands beside a reference.
            schema["allOf"_L1] =
                QJsonArray{QJsonObject{{u"$ref"_s, u"#/definitions/"_s + sharedName<Member>}}};
        } else {
            schema = closedObject(propertiesOf<Member>());
        }
        schema["description"_L1] = QString::fromUtf8(key.help);
        properties[nameOf(key)] = schema;
    });
    return properties;
}

} // namespace

QByteArray scenarioSchema()
{
    // All kinds of step share one object. Where several have a key of one name, the last decides.
    QJsonObject step;
    for (const Action &action : everyAction())
        std::visit([&]<typename T>(const T &) { step = propertiesOf<StepTable<T>>(step); }, action);
    step = closedObject(step);
    step["required"_L1] = QJsonArray{u"do"_s};
    QJsonObject properties = propertiesOf<FileKeys>();
    properties["step"_L1] =
        ofType("array"_L1,
               {{u"items"_s, step}, {u"description"_s, u"The steps of the test, in any order."_s}});

    QJsonObject schema = closedObject(properties);
    schema["$schema"_L1] = u"http://json-schema.org/draft-07/schema#"_s;
    schema["title"_L1] = u"Cuewatch scenario"_s;
    schema["definitions"_L1] = QJsonObject{
        {sharedName<PolicySettings>, closedObject(propertiesOf<PolicySettings>())},
        {sharedName<BehaviourSettings>, closedObject(propertiesOf<BehaviourSettings>())}};
    return QJsonDocument(schema).toJson();
}

} // namespace cue
