#include <QCoreApplication>
#include <cuewatch/taskqueue.h>

int main(int argc, char **argv)
{
    QCoreApplication app(argc, argv);
    cue::TaskQueue queue;
    const auto flaky = [](const cue::Attempt &a) { a.number() < 3 ? a.fail() : a.succeed(); };
    queue.post(flaky, {.timeout = std::chrono::seconds(1), .retry = {.count = 5}});
    QObject::connect(&queue, &cue::TaskQueue::idle, &app, &QCoreApplication::quit);
    return QCoreApplication::exec();
}
