#pragma once

#include "probe/programs.h"

#include <QProcess>
#include <QTest>

namespace cue::test {

/// The manual's example program, as a second process that is listening.
struct ShopProcess : QProcess
{
    explicit ShopProcess(const QStringList &arguments = {})
    {
        start(QCoreApplication::applicationDirPath() + QStringLiteral("/example-shop"), arguments);
        waitForStarted();
        id = QStringLiteral("shop.%1").arg(processId());
        QVERIFY(QTest::qWaitFor([this] { return !Programs::find(id).programs.isEmpty(); }, 30'000));
    }
    ~ShopProcess() override { crash(); }
    Q_DISABLE_COPY_MOVE(ShopProcess)

    void crash()
    {
        kill();
        waitForFinished();
    }

    QString id;
};

} // namespace cue::test
