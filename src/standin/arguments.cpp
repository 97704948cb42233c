#include "arguments.h"

#include "bounds.h"
#include "redaction.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <limits>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

Target readFootage(const Fields &fields, bool playback)
{
    Target target{.camera = fields.text("cameraIndexCode"_L1)};
    if (target.camera.isEmpty() || !isPlainName(target.camera)) {
        fields.reject(Code::BadValue, Fields::tr("cameraIndexCode is not a camera's name"));
        target.camera.clear();
    }
    target.footage = qHash(target.camera);
    if (playback) {
        const double from = fields.timeStamp("startTimeStamp"_L1);
        const double to = fields.timeStamp("endTimeStamp"_L1);
        if (from >= to)
            fields.reject(Code::BadValue, Fields::tr("startTimeStamp is not before endTimeStamp"));
        target.footage = qHashMulti(target.footage, from, to);
    }
    return target;
}

bool hasWindow(const QList<Target> &targets, int window)
{
    return std::any_of(targets.begin(), targets.end(),
                       [window](const Target &target) { return target.window == window; });
}

} // namespace

bool Fields::has(QLatin1StringView name) const
{
    const QJsonValue field = value(name);
    return !field.isUndefined() && !field.isNull();
}

QString Fields::text(QLatin1StringView name) const
{
    return required(name, QJsonValue::String).toString();
}

int Fields::integer(QLatin1StringView name) const
{
    const double number = required(name, QJsonValue::Double).toDouble();
    if (number != std::trunc(number))
        reject(Code::WrongType, tr("%1 is not a whole number").arg(name));
    constexpr double most = std::numeric_limits<int>::max();
    return int(std::clamp(number, -most, most));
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

QList<Fields> Fields::list(QLatin1StringView name) const
{
    const QJsonArray array = required(name, QJsonValue::Array).toArray();
    if (array.size() > Layout::mostWindows) {
        reject(Code::BadWindow, tr("%1 has more items than any layout has windows").arg(name));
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

int readKeyBits(const Fields &argument)
{
    const int bits = argument.has("keyLength"_L1) ? argument.integer("keyLength"_L1) : 1024;
    if (bits != 1024 && bits != 2048)
        argument.reject(Code::BadValue, Fields::tr("keyLength is neither 1024 nor 2048"));
    return bits;
}

Layout readLayout(const Fields &argument)
{
    const std::optional<Layout> layout = Layout::named(argument.text("layout"_L1));
    if (!layout)
        argument.reject(Code::UnsupportedLayout, Fields::tr("there is no such layout"));
    return layout.value_or(Layout());
}

Layout readInit(const Fields &argument, const Decrypt &decrypt)
{
    const Fields plain = argument.decrypted(decrypt);
    const int mode = plain.has("playMode"_L1) ? plain.integer("playMode"_L1) : 0;
    if (mode != 0 && mode != 1)
        plain.reject(Code::BadValue, Fields::tr("playMode is neither 0 nor 1"));
    const bool hasLayout = plain.has("layout"_L1) && plain.value("layout"_L1) != QJsonValue(""_L1);
    return hasLayout ? readLayout(plain) : Layout();
}

Target readStart(const Fields &argument, bool playback)
{
    Target target = readFootage(argument, playback);
    const int window = argument.has("wndId"_L1) ? argument.integer("wndId"_L1) : -1;
    if (window == (playback ? 0 : -1))
        target.choice = Target::Choice::Free;
    else if (window == (playback ? -1 : 0))
        target.choice = Target::Choice::Selected;
    else
        target.window = window;
    return target;
}

QList<Target> readStartBatch(const Fields &argument, bool playback)
{
    QList<Target> targets;
    for (const Fields &item : argument.list("list"_L1)) {
        Target target = readFootage(item, playback);
        target.window = item.integer("wndId"_L1);
        if (hasWindow(targets, target.window))
            item.reject(Code::BadWindow, Fields::tr("list names a window twice"));
        targets.append(target);
    }
    if (targets.isEmpty())
        argument.reject(Code::BadValue, Fields::tr("list is empty"));
    return targets;
}

QList<Target> readStop(const Fields &argument)
{
    QList<Target> targets;
    for (const Fields &item : argument.list("list"_L1)) {
        if (const int window = item.integer("wndId"_L1); !hasWindow(targets, window))
            targets.append(Target{.window = window});
    }
    return targets;
}

} // namespace cue::standin
