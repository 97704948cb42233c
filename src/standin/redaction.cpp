#include "redaction.h"

#include "bounds.h"
#include "protocol.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

constexpr int deepestShown = 6;
constexpr QLatin1StringView hiddenMark("(hidden)");

bool namesCredential(QStringView text)
{
    static constexpr std::array words{"secret"_L1, "appkey"_L1, "app_key"_L1,  "app-key"_L1,
                                      "passw"_L1,  "token"_L1,  "sessionid"_L1};
    return std::any_of(words.begin(), words.end(), [text](QLatin1StringView word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

bool isHarmlessField(const QString &name)
{
    static const QSet<QString> names{u"buttonIDs"_s,
                                     u"cameraIndexCode"_s,
                                     u"className"_s,
                                     u"cmd"_s,
                                     u"encryptedFields"_s,
                                     u"endTimeStamp"_s,
                                     u"funcName"_s,
                                     u"ip"_s,
                                     u"keyLength"_s,
                                     u"language"_s,
                                     u"layout"_s,
                                     u"levelType"_s,
                                     u"playMode"_s,
                                     u"playTimeStamp"_s,
                                     u"port"_s,
                                     u"sequence"_s,
                                     u"startTimeStamp"_s,
                                     u"streamMode"_s,
                                     u"text"_s,
                                     u"timestamp"_s,
                                     u"transMode"_s,
                                     u"uuid"_s,
                                     u"wndId"_s};
    return names.contains(name);
}

QJsonValue redactValue(const QString &name, const QJsonValue &value, int depth);

QJsonObject redactObject(const QJsonObject &object, int depth)
{
    const QStringList encrypted = encryptedFieldsOf(object).mid(0, bounds::encryptedFields);
    QJsonObject shown;
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QString name = field.key();
        const bool harmless = isHarmlessField(name);
        if (!harmless && !isPlainName(name))
            shown.insert(hiddenMark, hiddenMark);
        else if (encrypted.contains(name) || (!harmless && namesCredential(name)))
            shown.insert(name, hiddenMark);
        else
            shown.insert(name, redactValue(name, field.value(), depth + 1));
    }
    return shown;
}

QJsonValue redactValue(const QString &name, const QJsonValue &value, int depth)
{
    if (depth > deepestShown)
        return hiddenMark;
    if (value.isObject())
        return redactObject(value.toObject(), depth);
    if (value.isArray()) {
        // An item that is no object is hidden, because it has no name to show that it is harmless.
        QJsonArray shown;
        const QJsonArray entries = value.toArray();
        for (const auto &item : entries)
            shown.append(item.isObject() ? redactValue(name, item, depth + 1) : hiddenMark);
        return shown;
    }
    if (!value.isString())
        return value;

    const QString text = value.toString();
    if (text.isEmpty() || (isHarmlessField(name) && isPlainName(text)))
        return value;
    const QJsonDocument nested = QJsonDocument::fromJson(text.toUtf8());
    return nested.isObject() ? QJsonValue(redactObject(nested.object(), depth)) : hiddenMark;
}

} // namespace

bool isPlainName(QStringView text)
{
    if (text.size() > bounds::nameCharacters || !text.isValidUtf16())
        return false;
    bool assigns = false;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control)
            return false;
        assigns |= character == u':' || character == u'=' || character == u'%';
    }
    if (!assigns)
        return true;
    const bool hasLogin = text.contains("://"_L1) && text.contains(u'@');
    const bool hasEscapes = text.contains("\\u"_L1);
    return !hasLogin && !hasEscapes && !namesCredential(text);
}

QString redacted(const QJsonObject &frame)
{
    QString text = compactJson(redactObject(frame, 0));
    if (text.size() <= bounds::shownCharacters)
        return text;
    const qsizetype end = bounds::shownCharacters - 1;
    return text.first(text[end].isLowSurrogate() ? end - 1 : end) + u'…';
}

QStringList encryptedFieldsOf(const QJsonObject &object)
{
    return object["encryptedFields"_L1].toString().remove(u' ').split(u',', Qt::SkipEmptyParts);
}

} // namespace cue::standin
