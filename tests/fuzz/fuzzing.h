#pragma once

#include <QByteArray>
#include <QCoreApplication>

#include <cstdint>

/// Each fuzzer defines this.
static void fuzz(const QByteArray &input);

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
