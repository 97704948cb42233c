// What a task costs in queues of awkward shapes. Usage: shapebench SHAPE SIZE [REPEATS], or no
// arguments to list the shapes.

#include "measure.h"

#include <cuewatch/gate.h>
#include <cuewatch/random.h>
#include <cuewatch/virtualclock.h>

#include <map>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

struct Rig
{
    void fill(const std::function<TaskOptions(int)> &optionsOf = [](int) { return TaskOptions(); })
    {
        for (int i = 0; i < size; ++i) {
            const auto work = [](const Attempt &a) { a.number() < 2 ? a.fail() : a.succeed(); };
            ids.push_back(queue.post(work, optionsOf(i)));
        }
    }
    TaskId any() { return ids[size_t(random.between(0, size - 1))]; }

    int size;
    Random random{1};
    VirtualClock clock{nullptr};
    Gate gate{clock};
    TaskQueue queue{clock};
    std::vector<TaskId> ids;
};

const std::map<QByteArray, void (*)(Rig &)> shapes{
    {"one-hot-key", [](Rig &r) { r.fill([](int) { return TaskOptions{.keys = {u"k"_s}}; }); }},
    {"a-key-each",
     [](Rig &r) { r.fill([](int i) { return TaskOptions{.keys = {QString::number(i)}}; }); }},
    {"many-priorities",
     [](Rig &r) {
         r.fill([&](int) { return TaskOptions{.priority = int(r.random.between(0, r.size))}; });
     }},
    {"jittered-backoff",
     [](Rig &r) {
         r.fill(
             [](int) { return TaskOptions{.retry = {.count = 1, .backoff = 20s, .jitter = 1}}; });
     }},
    {"cancel-at-random",
     [](Rig &r) {
         r.fill();
         for (int i = 0; i < r.size; ++i)
             r.queue.cancel(r.any());
     }},
    {"clear",
     [](Rig &r) {
         r.fill();
         r.queue.clear();
     }},
    {"jump-at-random",
     [](Rig &r) {
         r.fill();
         for (int i = 0; i < r.size; ++i)
             i % 2 == 0 ? r.queue.jump(r.any()) : r.queue.jump(r.any(), r.any());
     }},
    {"jump-to-one-place",
     [](Rig &r) {
         r.fill();
         for (const TaskId id : r.ids)
             r.queue.jump(id, r.ids[r.ids.size() / 2]);
     }},
    {"expiry",
     [](Rig &r) {
         r.queue.pause();
         r.fill([](int) { return TaskOptions{.timeToLive = 1s}; });
     }},
    {"supersede",
     [](Rig &r) {
         r.queue.setSupersede(true);
         r.fill([&](int i) {
             return TaskOptions{.keys = {u"hot"_s, QString::number(i % (r.size / 2))}};
         });
     }},
    {"a-group-each",
     [](Rig &r) {
         r.queue.setGroupLimit(1);
         r.fill([](int i) { return TaskOptions{.deadline = 1h, .group = QString::number(i / 2)}; });
     }},
    {"a-breaker-that-keeps-opening",
     [](Rig &r) {
         r.queue.setBreaker(1, 1ms);
         r.fill([](int) { return TaskOptions{.retry = {.count = 1}}; });
     }},
    {"clear-among-the-running",
     [](Rig &r) {
         r.queue.setLimit(r.size);
         for (int i = 0; i < r.size; ++i) {
             r.queue.post([](const Attempt &) {}, {.timeout = 1s});
             r.clock.advance(0ms);
             r.queue.clear();
         }
     }},
    {"behind-a-gate",
     [](Rig &r) {
         r.queue.setGate(&r.gate);
         r.fill();
         r.clock.advance(1h);
         r.gate.open();
     }},
};

} // namespace

int main(int argc, char **argv)
{
    const auto shape = argc >= 3 ? shapes.find(argv[1]) : shapes.end();
    if (shape == shapes.end()) {
        for (const auto &[name, run] : shapes)
            std::puts(name.constData());
        return argc == 1 ? 0 : 2;
    }
    const int size = std::max(QByteArray(argv[2]).toInt(), 2);
    const int repeats = argc > 3 ? std::max(QByteArray(argv[3]).toInt(), 1) : 1;
    const double memory = bench::memoryBytes("VmRSS");
    const double start = bench::cpuSeconds();
    for (int i = 0; i < repeats; ++i) {
        Rig rig{size};
        rig.queue.setLimit(16);
        shape->second(rig);
        rig.clock.runToEnd();
        if (!rig.queue.isIdle())
            return 1;
    }
    bench::report(shape->first, size, "ns", (bench::cpuSeconds() - start) * 1e9 / size / repeats);
    bench::report(shape->first, size, "bytes", (bench::memoryBytes("VmHWM") - memory) / size);
}
