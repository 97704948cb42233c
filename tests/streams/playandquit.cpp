// Plays each URL, prints the answers, and quits as soon as there are COUNT of them.
//
//     play-and-quit return|exit|abrupt COUNT URL...
//
// With "abrupt" it calls exit(), but ends where the first static object would be destroyed.

#include <cuewatch/streamcontrol.h>

#include <QCoreApplication>

#include <cstdio>
#include <cstdlib>
#include <thread>

#ifdef __GLIBC__
#include <dlfcn.h>
#include <netdb.h>

// Stands in for a name server that never answers, which nothing can interrupt.
extern "C" int getaddrinfo(const char *name, const char *service, const addrinfo *req,
                           addrinfo **pai)
{
    if (qstrcmp(name, "hung..name") == 0)
        std::this_thread::sleep_for(std::chrono::hours(1));
    const auto real = reinterpret_cast<decltype(&getaddrinfo)>(dlsym(RTLD_NEXT, "getaddrinfo"));
    return real(name, service, req, pai);
}
#endif

// LeakSanitizer misjudges where a live thread keeps the thread-local data of a loaded module, and
// crashes. Without its guess it still finds leaks.
extern "C" const char *__asan_default_options()
{
    return "intercept_tls_get_addr=0:print_suppressions=0";
}

// libsrt, which FFmpeg links, keeps a block for the thread that loads it, and loses it at exit if
// that thread is still running.
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:libsrt";
}

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    int awaited = arguments.value(2).toInt();
    const auto print = [&awaited](const cue::Answer &answer) {
        std::printf("%s %s\n", word(answer.outcome).data(), qUtf8Printable(answer.error));
        if (--awaited == 0)
            QCoreApplication::quit();
    };

    cue::StreamControl control;
    for (int window = 3; window < arguments.size(); ++window) {
        const QString camera = QString::number(window);
        control.setCamera(camera, {arguments[window]});
        control.setViewSize(window, {160, 90});
        QMetaObject::invokeMethod(
            &control,
            [&, window, camera] {
                control.call({cue::Call::Kind::Play, {{window, camera}}},
                             cue::AttemptSource(1, print).attempt());
            },
            Qt::QueuedConnection);
    }
    const int status = QCoreApplication::exec();
    if (arguments.value(1) == u"abrupt") {
        std::atexit([] {
            std::fflush(stdout);
            std::_Exit(0);
        });
    }
    if (arguments.value(1) != u"return")
        std::exit(status);
    return status;
}
