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
    int integer(QLatin1StringView name) const;
    /// A number, or a string that holds one.
    double timeStamp(QLatin1StringView name) const;
    /// An object, a string that holds one, or nothing.
    Fields nested(QLatin1StringView name) const;
    /// A list of objects, with one for each window at most.
    QList<Fields> list(QLatin1StringView name) const;
    /// The same fields, with those that encryptedFields names in plain text.
    Fields decrypted(const Decrypt &decrypt) const;

    void reject(Code code, const QString &message) const;

private:
    QJsonValue required(QLatin1StringView name, QJsonValue::Type type) const;

    QJsonObject m_object;
    std::optional<Response> *m_fault;
};

int readKeyBits(const Fields &argument);
Layout readLayout(const Fields &argument);
/// Checks the argument of init, and keeps nothing of it but the layout.
Layout readInit(const Fields &argument, const Decrypt &decrypt);
Target readStart(const Fields &argument, bool playback);
QList<Target> readStartBatch(const Fields &argument, bool playback);
QList<Target> readStop(const Fields &argument);

} // namespace cue::standin
