#include "testregistry.h"

#ifdef CUEWATCH_TEST_WIDGETS
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

// Runs the test class that the first argument names, or all of them.
int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // The results would otherwise go to the debugger, and the offscreen platform would lack fonts.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "\\Fonts");
#endif
    TestApplication application(argc, argv);

    QStringList arguments = QCoreApplication::arguments();
    const auto &classes = cue::test::registry();
    if (const auto named = classes.find(arguments.value(1).toLower()); named != classes.end()) {
        arguments.removeAt(1);
        return QTest::qExec(named->second().get(), arguments);
    }
    bool failed = false;
    for (const auto &[name, create] : classes)
        failed |= QTest::qExec(create().get(), arguments) != 0;
    return failed ? 1 : 0;
}
