#pragma once

#include <QStandardPaths>

namespace cue::test {

/// Its path, or an empty string.
inline QString findChromium()
{
    for (const char *name : {"chromium", "chromium-browser", "google-chrome", "chrome"}) {
        if (QString path = QStandardPaths::findExecutable(QString::fromLatin1(name));
            !path.isEmpty())
            return path;
    }
    return {};
}

} // namespace cue::test
