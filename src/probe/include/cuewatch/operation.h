#pragma once

#include <cuewatch/taskoptions.h>

#include <memory>

namespace cue {

class Feed;

/// Tells a Probe how an operation is going that no TaskQueue runs. See Probe::report().
///
/// It is cheap to copy, usable from any thread, and safe after its probe has gone. Calls after the
/// end are ignored. If the last copy is destroyed before the end, it shows as cancelled.
class Operation
{
public:
    /// A handle to nothing.
    Operation() = default;

    /// An attempt has started.
    void start() const;
    /// The attempt has failed, and the operation waits for another.
    void retry(const QString &error) const;
    /// The operation is done.
    void succeed() const;
    /// The operation has failed for good.
    void fail(const QString &error) const;
    /// Nobody wants the operation any more.
    void cancel() const;

private:
    friend class Probe;
    class State;

    Operation(std::shared_ptr<Feed> feed, const TaskOptions &options);

    std::shared_ptr<State> m_state;
};

} // namespace cue
