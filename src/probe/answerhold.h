#pragma once

#include <cuewatch/attempt.h>

#include <mutex>

namespace cue {

/// Keeps back what work answers to one attempt, from whichever thread.
class AnswerHold : public std::enable_shared_from_this<AnswerHold>
{
public:
    /// The attempt to give to the work. It behaves as \a attempt does, but for the wait.
    Attempt wrap(const Attempt &attempt);
    /// Passes on what has been answered, and lets later answers through.
    void release();
    /// No answer will ever pass.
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
