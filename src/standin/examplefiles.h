#pragma once

#include <QByteArray>

namespace cue::standin {

/// The content of the example page's file at \a path, such as "/page.js". Empty if there is none.
QByteArray exampleFile(const QByteArray &path);

} // namespace cue::standin
