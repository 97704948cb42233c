#pragma once

#include <QJsonObject>
#include <QString>

namespace cue::standin {

/// Whether \a text can be shown and echoed as it is: short, printable, and with no sign of a
/// credential inside it.
bool isPlainName(QStringView text);

/// A page's frame as it may be shown and stored. Strings are hidden unless their field is known to
/// be harmless, so a credential under a misspelt name or in broken JSON is hidden too.
QString redacted(const QJsonObject &frame);

/// The names in the encryptedFields of \a object.
QStringList encryptedFieldsOf(const QJsonObject &object);

} // namespace cue::standin
