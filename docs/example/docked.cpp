#include <cuewatch/gate.h>
#include <cuewatch/monitorwidget.h>

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

using namespace std::chrono_literals;

// Stands for a device's call: it takes 100 ms, and its promise is then kept or broken.
static QFuture<int> callDevice(bool works)
{
    auto promise = std::make_shared<QPromise<int>>();
    promise->start();
    QTimer::singleShot(100ms, [promise, works] {
        if (works)
            promise->addResult(42);
        else
            promise->setException(std::make_exception_ptr(std::runtime_error("device busy")));
        promise->finish();
    });
    return promise->future();
}

int main(int argc, char **argv)
{
    QApplication app(argc, argv);

    cue::Gate gate;
    gate.setInit([] { return callDevice(true); });
    cue::TaskQueue queue;
    queue.setLimit(3);
    queue.setGate(&gate);
    gate.open();

    QMainWindow window;
    auto *dock = new QDockWidget(QStringLiteral("Tasks"));
    auto *monitor = new cue::MonitorWidget;
    monitor->setQueue(&queue);
    dock->setWidget(monitor);
    window.addDockWidget(Qt::BottomDockWidgetArea, dock);
    window.show();

    for (int i = 0; i < 10; ++i) {
        cue::TaskOptions options{.timeout = 1s, .retry = {.count = 5, .backoff = 50ms}};
        options.name = QStringLiteral("snapshot %1").arg(i);
        auto task = queue.submit(
            [failures = i % 3]() mutable { return callDevice(failures-- <= 0); }, options);
        task.future().then([](int answer) { qInfo() << "got" << answer; });
    }

    if (QApplication::arguments().contains(QStringLiteral("--quit-when-idle"))) {
        queue.whenIdle().then([monitor] {
            const cue::TaskCounts counts = monitor->history()->record().counts();
            QApplication::exit(
                counts.of(cue::TaskState::Succeeded) == 10 && counts.retried == 6 ? 0 : 1);
        });
    }
    return QApplication::exec();
}
