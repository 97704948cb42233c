#pragma once

#include "wallwindows.h"

#include <cuewatch/wall.h>

#include <QVarLengthArray>

#include <span>

namespace cue {

/// One task of a wall: makes its calls, and keeps its windows' state in step with their answers.
class WallJob final : public Job, public std::enable_shared_from_this<WallJob>
{
public:
    /// \a promise is null for a task without a future.
    WallJob(std::shared_ptr<WallRecipe> recipe, std::shared_ptr<QPromise<void>> promise)
        : m_recipe(std::move(recipe)), m_promise(std::move(promise))
    {}

    const WallRequest &request() const { return m_recipe->request(); }
    void setWindows(const Windows::Numbers &windows);

    void start(Attempt attempt) override;
    void settle(Ending &&ending) override;
    void accepted(TaskId id) override;
    bool isCancelled() const override { return m_promise && m_promise->isCanceled(); }
    int earlierFailures() const override { return m_earlierReopenings; }
    QStringList finishedKeys() const override;
    void ended(const Ending &ending) override;
    std::shared_ptr<Recipe> recipe(const std::shared_ptr<Job> &) const override { return m_recipe; }

private:
    /// One window of the task.
    struct Part
    {
        int window = 0;
        bool done = false;
        std::optional<Intents::iterator> intent;
    };
    struct CallSet;
    class PartCall;
    /// The parts that one call covers.
    struct Span
    {
        int first = 0;
        int count = 0;
    };

    std::span<Part> partsOf(Span span) { return {m_parts.data() + span.first, size_t(span.count)}; }
    /// What a part is to show.
    const QString &cameraOf(const Part &part) const;
    Call callFor(const Wall &wall, Span span);
    void onAnswer(CallSet &calls, Span span, Answer &&answer);
    void releaseOrphans(Span span);
    void applySuccess(Wall &wall, Part &part, bool late);
    static void resolveIntent(Windows &windows, Part &part, bool isKept);

    std::shared_ptr<WallRecipe> m_recipe;
    std::shared_ptr<QPromise<void>> m_promise;
    QVarLengthArray<Part, 1> m_parts;
    TaskId m_id;
    int m_partsLeft = 0;
    int m_earlierReopenings = 0;
    bool m_ended = false;
};

} // namespace cue
