#pragma once

#include <cuewatch/attempt.h>

#include <atomic>
#include <mutex>
#include <vector>

namespace cue {

/// Holds back the answer of one attempt. The work may give that answer on any thread.
class AnswerHold : public std::enable_shared_from_this<AnswerHold>
{
public:
    /// The attempt to give to the work. It behaves as \a attempt does, but its answer is held.
    Attempt wrap(const Attempt &attempt);
    /// Passes on what has been answered, and lets later answers through.
    void release();
    /// Drops the answer that is held, and every later one.
    void discard();

private:
    class Wrapper;
    enum class Stage : quint8 { Holding, Released, Discarded };
    using Delivery = std::function<void()>;

    void defer(const Delivery &delivery);
    std::vector<Delivery> end(Stage stage);

    std::mutex m_mutex;
    std::atomic<Stage> m_stage = Stage::Holding;
    std::atomic<bool> m_isAnswered = false;
    std::vector<Delivery> m_deliveries;
};

} // namespace cue
