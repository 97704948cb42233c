#pragma once

#include "urlparts.h"

#include <QRegularExpression>

namespace cue::camera {

/// Stands in a URL where the camera's password belongs.
constexpr QLatin1StringView passwordPlaceholder("${password}");

/// Matches `${CUEWATCH_NAME}`, and captures the name.
const QRegularExpression &variablePattern();
/// Whether \a text is nothing but a variable or the password's placeholder.
bool isPlaceholder(const QString &text);

/// Puts \a password in each place that \a url has for one, unless a variable stands there.
UrlParts withPasswordInPlace(UrlParts url, const QString &password);
/// Encodes the login. In the path and the query, encodes only what a request could not carry.
QString readyToOpen(UrlParts url);

} // namespace cue::camera
