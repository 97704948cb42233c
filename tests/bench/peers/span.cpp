// The CPU time of an OpenTelemetry span with two attributes and two events, batched into an
// exporter that throws it away. It is paced as probebench paces its tasks.

#include <opentelemetry/sdk/trace/batch_span_processor_factory.h>
#include <opentelemetry/sdk/trace/batch_span_processor_options.h>
#include <opentelemetry/sdk/trace/exporter.h>
#include <opentelemetry/sdk/trace/span_data.h>
#include <opentelemetry/sdk/trace/tracer_provider_factory.h>

#include <cstdio>
#include <ctime>
#include <thread>

namespace sdk = opentelemetry::sdk::trace;
using namespace std::chrono_literals;

class NullExporter final : public sdk::SpanExporter
{
public:
    std::unique_ptr<sdk::Recordable> MakeRecordable() noexcept override
    {
        return std::make_unique<sdk::SpanData>();
    }
    opentelemetry::sdk::common::ExportResult
    Export(const opentelemetry::nostd::span<std::unique_ptr<sdk::Recordable>> &) noexcept override
    {
        return opentelemetry::sdk::common::ExportResult::kSuccess;
    }
    bool ForceFlush(std::chrono::microseconds) noexcept override { return true; }
    bool Shutdown(std::chrono::microseconds) noexcept override { return true; }
};

static double nanoseconds(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e9 + double(time.tv_nsec);
}

int main()
{
    constexpr int rounds = 300;
    constexpr int spansPerRound = 1000;
    const sdk::BatchSpanProcessorOptions options;
    const auto provider = sdk::TracerProviderFactory::Create(
        sdk::BatchSpanProcessorFactory::Create(std::make_unique<NullExporter>(), options));
    const auto tracer = provider->GetTracer("bench");

    const double thread = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    const double process = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
    const auto start = std::chrono::steady_clock::now();
    for (int round = 0; round < rounds; ++round) {
        std::this_thread::sleep_until(start + round * 10ms);
        for (int i = 0; i < spansPerRound; ++i) {
            const auto span = tracer->StartSpan("play", {{"camera", "door"}, {"window", 1}});
            span->AddEvent("started");
            span->AddEvent("answered");
            span->End();
        }
    }
    for (const double total : {nanoseconds(CLOCK_THREAD_CPUTIME_ID) - thread,
                               nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - process})
        std::printf("{\"value\": %g}\n", total / rounds / spansPerRound);
}
