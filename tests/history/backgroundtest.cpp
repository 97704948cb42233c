#include "testregistry.h"

#include <cuewatch/background.h>

#include <QSemaphore>

using namespace cue;

class BackgroundTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // Qt paints on the global pool, and a window would stand still until some work was over.
    void workInTheBackgroundLeavesThreadsFreeWithinALimit()
    {
        QSemaphore started;
        QSemaphore go;
        const int threads = QThreadPool::globalInstance()->maxThreadCount();
        std::atomic<int> running = 0;
        std::atomic<bool> wereTooMany = false;
        for (int i = 0; i < 10 * threads; ++i) {
            inBackground([&](const ProgressReport &) {
                if (++running > 2 * threads)
                    wereTooMany = true;
                started.release();
                go.acquire();
                return --running;
            });
        }
        const bool haveStarted = started.tryAcquire(2 * threads, 30'000);
        go.release(10 * threads);
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(haveStarted && !wereTooMany);
    }
};

CUEWATCH_TEST(BackgroundTest)
#include "backgroundtest.moc"
