#include "fields.h"

#include "bounds.h"
#include "redaction.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace Qt::StringLiterals;

namespace cue::standin {

bool Fields::has(QLatin1StringView name) const
{
    const QJsonValue field = value(name);
    return !field.isUndefined() && !field.isNull();
}

QString Fields::text(QLatin1StringView name) const
{
    return required(name, QJsonValue::String).toString();
}

QString Fields::optionalText(QLatin1StringView name) const
{
    return has(name) ? text(name) : QString();
}

int Fields::integer(QLatin1StringView name) const
{
    const double number = required(name, QJsonValue::Double).toDouble();
    if (number != std::trunc(number))
        reject(Code::WrongType, tr("%1 is not a whole number").arg(name));
    constexpr double most = std::numeric_limits<int>::max();
    return int(std::clamp(number, -most, most));
}

int Fields::integer(QLatin1StringView name, int fallback) const
{
    return has(name) ? integer(name) : fallback;
}

int Fields::option(QLatin1StringView name, int highest) const
{
    const int number = integer(name, 0);
    if (number < 0 || number > highest)
        reject(Code::BadValue, tr("%1 is not from 0 to %2").arg(name).arg(highest));
    return number;
}

double Fields::timeStamp(QLatin1StringView name) const
{
    if (value(name).isDouble())
        return value(name).toDouble();
    bool isNumber = false;
    const double number = text(name).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        reject(Code::BadValue, tr("%1 is not a number of seconds").arg(name));
    return number;
}

Fields Fields::nested(QLatin1StringView name) const
{
    if (!has(name))
        return {{}, *m_fault};
    if (!value(name).isString())
        return {required(name, QJsonValue::Object).toObject(), *m_fault};
    const QByteArray json = value(name).toString().toUtf8();
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!json.isEmpty() && !document.isObject())
        reject(Code::BadJson, tr("%1 is not a JSON object").arg(name));
    return {document.object(), *m_fault};
}

QList<Fields> Fields::list(QLatin1StringView name, qsizetype most, Code tooMany) const
{
    const QJsonArray array = required(name, QJsonValue::Array).toArray();
    if (array.size() > most) {
        reject(tooMany, tr("%1 has more than %2 items").arg(name).arg(most));
        return {};
    }
    QList<Fields> items;
    for (const auto &item : array) {
        if (!item.isObject())
            reject(Code::WrongType, tr("an item of %1 is not an object").arg(name));
        items.emplace_back(item.toObject(), *m_fault);
    }
    return items;
}

Fields Fields::decrypted(const Decrypt &decrypt) const
{
    QStringList names = encryptedFieldsOf(m_object);
    names.removeDuplicates();
    if (names.size() > bounds::encryptedFields) {
        reject(Code::BadValue, tr("encryptedFields names too many fields"));
        return *this;
    }
    QJsonObject plain = m_object;
    for (const QString &name : std::as_const(names)) {
        const QString cipher = m_object[name].toString();
        if (cipher.isEmpty())
            continue;
        const std::optional<QString> text = decrypt(cipher);
        if (!text) {
            reject(Code::BadValue, tr("%1 is not encrypted with the key from getRSAPubKey")
                                       .arg(isPlainName(name) ? name : tr("a field")));
            break;
        }
        plain[name] = *text;
    }
    return {plain, *m_fault};
}

void Fields::reject(Code code, const QString &message) const
{
    if (!*m_fault)
        *m_fault = Response{code, message};
}

QJsonValue Fields::required(QLatin1StringView name, QJsonValue::Type type) const
{
    QJsonValue field = value(name);
    if (field.type() == type)
        return field;
    if (has(name))
        reject(Code::WrongType, tr("%1 has the wrong type").arg(name));
    else
        reject(Code::MissingField, tr("%1 is missing").arg(name));
    return {};
}

} // namespace cue::standin
