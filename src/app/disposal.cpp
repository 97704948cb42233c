#include "disposal.h"

#include <cuewatch/background.h>

#include <QCoreApplication>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cue {

void dispose(std::shared_ptr<const void> remains)
{
#ifdef __GLIBC__
    // By default glibc leaves small blocks for the next large allocation to merge, all in one go
    // and most likely on the window's thread.
    [[maybe_unused]] static const int isTuned = mallopt(M_MXFAST, 0);
#endif
    const auto handOver = [remains = std::make_shared<decltype(remains)>(std::move(remains))] {
        inBackground([remains](const ProgressReport &) {
            return std::exchange(*remains, nullptr) != nullptr;
        });
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), handOver, Qt::QueuedConnection);
}

} // namespace cue
