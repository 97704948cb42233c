#include <cuewatch/blocking.h>
#include <cuewatch/taskqueue.h>

#include <QCoreApplication>
#include <QThread>

using namespace std::chrono_literals;

// These stand for a vendor's SDK, whose search blocks and gives a handle that must be closed.
static int vendorOpenSearch()
{
    QThread::msleep(100);
    return 7;
}

static void vendorCloseSearch(int handle)
{
    qInfo() << "closed" << handle;
}

class Archive : public QObject
{
public:
    void search()
    {
        const auto work = cue::blocking(vendorOpenSearch, vendorCloseSearch);
        m_queue.submit(this, work, {.timeout = 2s, .retry = {.count = 2}})
            .future()
            .then(this, [this](int handle) { showResults(handle); });
    }

private:
    void showResults(int handle)
    {
        m_lastHandle = handle;
        vendorCloseSearch(handle);
        QCoreApplication::quit();
    }

    int m_lastHandle = 0;
    cue::TaskQueue m_queue; // The last member, so that it is destroyed first.
};

int main(int argc, char **argv)
{
    QCoreApplication app(argc, argv);
    Archive archive;
    const std::unique_ptr<QThread> thread(QThread::create(
        [&archive] { QMetaObject::invokeMethod(&archive, [&archive] { archive.search(); }); }));
    thread->start();
    thread->wait();
    return QCoreApplication::exec();
}
