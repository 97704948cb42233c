#pragma once

#include "request.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace cue::standin {

/// Reads the fields of a JSON object. The first thing that is wrong is kept as the fault, and
/// reading goes on with empty values. No message quotes a value, which could be a secret.
class Fields
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::Fields)

public:
    Fields(QJsonObject object, std::optional<Response> &fault)
        : m_object(std::move(object)), m_fault(&fault)
    {}

    QJsonValue value(QLatin1StringView name) const { return m_object[name]; }
    bool has(QLatin1StringView name) const;
    QString text(QLatin1StringView name) const;
    /// Empty if the field is absent.
    QString optionalText(QLatin1StringView name) const;
    int integer(QLatin1StringView name) const;
    int integer(QLatin1StringView name, int fallback) const;
    /// An optional number from 0 to \a highest, which is 0 if it is absent.
    int option(QLatin1StringView name, int highest) const;
    /// A number, or a string that holds one.
    double timeStamp(QLatin1StringView name) const;
    /// An object, a string that holds one, or nothing.
    Fields nested(QLatin1StringView name) const;
    /// A list of objects. More than \a most of them is the fault \a tooMany.
    QList<Fields> list(QLatin1StringView name, qsizetype most, Code tooMany) const;
    /// The same fields, with those that encryptedFields names in plain text.
    Fields decrypted(const Decrypt &decrypt) const;

    void reject(Code code, const QString &message) const;

private:
    QJsonValue required(QLatin1StringView name, QJsonValue::Type type) const;

    QJsonObject m_object;
    std::optional<Response> *m_fault;
};

} // namespace cue::standin
