#pragma once

// QtTest cannot take a failure back, but shrinking and rates need runs that fail and do not fail
// the test. So this header defines QCOMPARE, QVERIFY, QVERIFY2 and QFAIL again. In such a run they
// only note a failure. Everywhere else they call QtTest, as its own macros do.

#include <cuewatch/explore.h>
#include <cuewatch/testprinting.h>

#include <QTest>

namespace cue::detail {

inline bool isQuiet()
{
    return currentChecks() && currentChecks()->isQuiet;
}

/// Notes the first failure of a run. Returns false.
inline bool noteFailure(const QString &problem, const char *file, int line)
{
    if (Checks *checks = currentChecks(); checks && !std::exchange(checks->hasFailed, true)) {
        checks->failure.problem = problem;
        checks->failure.file = file;
        checks->failure.line = line;
    }
    return false;
}

template<typename T>
QString printed(const T &value)
{
    using QTest::toString;
    const std::unique_ptr<char[]> text(toString(value));
    return text ? QString::fromUtf8(text.get()) : QStringLiteral("<not printable>");
}

template<typename T>
constexpr bool isCString = std::is_convertible_v<T, const char *> && !std::is_class_v<T>;

QT_WARNING_PUSH
QT_WARNING_DISABLE_GCC("-Wsign-compare")
QT_WARNING_DISABLE_CLANG("-Wsign-compare")

/// Compares as QCOMPARE does. Types that have no == are left to QtTest.
template<typename Actual, typename Expected = Actual>
bool compareQuietly(const Actual &actual, const Expected &expected, const char *actualText,
                    const char *expectedText, const char *file, int line)
{
    if constexpr (requires { bool(actual == expected); }) {
        bool isEqual = false;
        if constexpr (std::is_floating_point_v<Actual> && std::is_same_v<Actual, Expected>) {
            isEqual = actual == expected || (qIsNaN(actual) && qIsNaN(expected))
                      || (qFuzzyIsNull(expected) ? qFuzzyIsNull(actual)
                                                 : qFuzzyCompare(actual, expected));
        } else if constexpr (isCString<Actual> && isCString<Expected>) {
            isEqual = qstrcmp(actual, expected) == 0;
        } else {
            isEqual = actual == expected;
        }
        return isEqual
               || noteFailure(
                   QStringLiteral("%1 is %2, expected %3")
                       .arg(QString::fromUtf8(actualText), printed(actual), printed(expected)),
                   file, line);
    } else {
        return QTest::qCompare(actual, expected, actualText, expectedText, file, line);
    }
}

QT_WARNING_POP

/// Notes a check that QtTest has made, if it has failed the test. Returns \a holds.
inline bool noted(bool holds, const char *file, int line)
{
    return holds || (QTest::currentTestFailed() && noteFailure({}, file, line));
}

inline bool verify(bool holds, const char *statement, const char *description, const char *file,
                   int line)
{
    if (!isQuiet())
        return noted(QTest::qVerify(holds, statement, description, file, line), file, line);
    return holds
           || noteFailure(QStringLiteral("%1 is false. %2")
                              .arg(QString::fromUtf8(statement), QString::fromUtf8(description))
                              .trimmed(),
                          file, line);
}

inline void fail(const char *message, const char *file, int line)
{
    if (!isQuiet())
        QTest::qFail(message, file, line);
    noteFailure(QString::fromUtf8(message), file, line);
}

} // namespace cue::detail

#ifdef QTEST_FAIL_ACTION
#define CUEWATCH_LEAVE_TEST QTEST_FAIL_ACTION
#else
#define CUEWATCH_LEAVE_TEST return
#endif

#undef QCOMPARE
#define QCOMPARE(actual, expected)                                                                 \
    do {                                                                                           \
        if (!(cue::detail::isQuiet()                                                               \
                  ? cue::detail::compareQuietly(actual, expected, #actual, #expected, __FILE__,    \
                                                __LINE__)                                          \
                  : cue::detail::noted(                                                            \
                      QTest::qCompare(actual, expected, #actual, #expected, __FILE__, __LINE__),   \
                      __FILE__, __LINE__)))                                                        \
            CUEWATCH_LEAVE_TEST;                                                                   \
    } while (false)

#undef QVERIFY
#define QVERIFY(statement)                                                                         \
    do {                                                                                           \
        if (!cue::detail::verify(static_cast<bool>(statement), #statement, "", __FILE__,           \
                                 __LINE__))                                                        \
            CUEWATCH_LEAVE_TEST;                                                                   \
    } while (false)

#undef QVERIFY2
#define QVERIFY2(statement, description)                                                           \
    do {                                                                                           \
        const bool cuewatchHolds = static_cast<bool>(statement);                                   \
        if (!cue::detail::verify(cuewatchHolds, #statement,                                        \
                                 static_cast<const char *>(description), __FILE__, __LINE__))      \
            CUEWATCH_LEAVE_TEST;                                                                   \
    } while (false)

#undef QFAIL
#define QFAIL(message)                                                                             \
    do {                                                                                           \
        cue::detail::fail(static_cast<const char *>(message), __FILE__, __LINE__);                 \
        CUEWATCH_LEAVE_TEST;                                                                       \
    } while (false)
