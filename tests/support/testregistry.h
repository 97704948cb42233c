#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>
#include <memory>

namespace cue::test {

using Factory = std::unique_ptr<QObject> (*)();

/// The test classes of this program, by their names in lower case.
inline std::map<QString, Factory> &registry()
{
    static std::map<QString, Factory> classes;
    return classes;
}

template<typename Test>
bool enrol(const char *name)
{
    const Factory factory = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return registry().emplace(QString::fromLatin1(name).toLower(), factory).second;
}

/// Under Wine it needs a drive, which is found before any test changes the current one.
inline const QString sourceRoot =
    QFileInfo(QString::fromUtf8(CUEWATCH_SOURCE_DIR)).absoluteFilePath();

/// A path in the source tree.
inline QString sourcePath(const QString &relative)
{
    return sourceRoot + u'/' + relative;
}

} // namespace cue::test

#define CUEWATCH_TEST(Class)                                                                       \
    [[maybe_unused]] static const bool enrolled##Class = cue::test::enrol<Class>(#Class);
