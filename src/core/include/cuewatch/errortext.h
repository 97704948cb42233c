#pragma once

#include <QString>

namespace cue {

/// The library's own errors, such as "timed out", are English wherever they are data, so that
/// reports and expectations mean the same in every language. This translates one for display, and
/// returns any other text as it is.
QString translatedError(const QString &error);

} // namespace cue
