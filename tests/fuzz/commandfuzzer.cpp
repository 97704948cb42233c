#include "fuzzing.h"
#include "probe/commandformat.h"
#include "probe/faultregistry.h"
#include "probe/linebuffer.h"
#include "probe/messageformat.h"

using namespace cue;

static void checkCommand(const QByteArray &line, FaultRegistry &registry)
{
    const wire::CommandLine read = wire::readCommand(line);
    if (!read.error.isEmpty())
        return;
    const QByteArray written = wire::writeCommand(read.command);
    const wire::CommandLine again = wire::readCommand(written);
    if (!again.error.isEmpty() || wire::writeCommand(again.command) != written)
        qFatal("A command changed when it was written and read again");

    if (const auto *fault = std::get_if<wire::Fault>(&read.command.action))
        registry.setFault(*fault);
    if (const auto fault = registry.takeFault({}, {})) {
        Random random(1);
        fault->behaviour.draw(2, random);
        if (fault->behaviour.latency.draw(2, random) > wire::longestWait)
            qFatal("A latency is too long");
    }
}

// The input is what one side sends, and comes in pieces. Each line is read as both sides read it.
static void fuzz(const QByteArray &input)
{
    constexpr qsizetype piece = 100;
    LineBuffer lines(2000);
    FaultRegistry registry;
    for (qsizetype start = 0; start < input.size() && !lines.isOverlong(); start += piece) {
        lines.append(input.mid(start, piece));
        while (const std::optional<QByteArray> line = lines.take()) {
            checkCommand(*line, registry);
            if (const auto message = wire::readMessage(*line).message)
                wire::writeMessage(*message);
        }
    }
}
