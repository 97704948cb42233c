#include "fuzzing.h"

#include <cuewatch/history.h>
#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/standin.h>
#include <cuewatch/virtualclock.h>

using namespace cue;
using namespace std::chrono_literals;

// Each line is a frame from one page, with no socket. An empty line lets time pass.
static void fuzz(const QByteArray &input)
{
    VirtualClock clock;
    SimulatedControl control(clock);
    control.setScript([](const Call &call) {
        const double chance = call.kind == Call::Kind::Init ? 0 : 0.3;
        return Behaviour{.latency = {.max = 300ms}, .fail = chance, .hang = chance};
    });
    StandIn standIn(control, clock);
    History history;
    history.attach(&standIn);
    const auto page = standIn.connectPage([](const QString &) {});
    for (const QByteArray &frame : input.split('\n')) {
        // Making a key takes a thread and a good part of a second, and reads nothing.
        if (frame.isEmpty())
            clock.advance(400ms);
        else if (!frame.contains("getRSAPubKey"))
            page->receive(QString::fromUtf8(frame));
    }
    standIn.finish();
    if (history.record().counts().unfinished() > 0)
        qFatal("A task outlived the stand-in");
}
