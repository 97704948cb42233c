#pragma once

#include "wallwindows.h"

#include <cuewatch/wall.h>

#include <QVarLengthArray>

namespace cue {

/// One task of a wall: makes its calls, and keeps its windows' state in step with their answers.
class WallJob final : public Job, public std::enable_shared_from_this<WallJob>
{
public:
    explicit WallJob(std::shared_ptr<WallRecipe> recipe) : m_recipe(std::move(recipe)) {}

    const WallRequest &request() const { return m_recipe->request(); }
    void setWindows(const Windows::Numbers &windows);
    QFuture<void> makeFuture();

    void start(Attempt attempt) override;
    void settle(Ending &&ending) override;
    void accepted(TaskId id) override;
    QStringList finishedKeys() const override;
    void ended(const Ending &ending) override;
    std::shared_ptr<Recipe> recipe(const std::shared_ptr<Job> &) const override { return m_recipe; }

private:
    struct Part
    {
        int window = 0;
        bool done = false;
        std::optional<Intents::iterator> intent;
    };
    struct Round;
    class PartCall;
    /// The parts that one call covers.
    struct Span
    {
        int first = 0;
        int count = 0;
    };

    /// What a part is to show.
    const QString &cameraOf(const Part &part) const;
    Call callFor(const Wall &wall, Span span) const;
    void onAnswer(Round &round, Span span, Answer &&answer);
    void land(Windows &windows, Part &part, bool late);
    static void resolveIntent(Windows &windows, Part &part, bool stands);

    std::shared_ptr<WallRecipe> m_recipe;
    QVarLengthArray<Part, 1> m_parts;
    std::unique_ptr<QPromise<void>> m_promise;
    TaskId m_id;
    int m_partsLeft = 0;
    bool m_ended = false;
};

} // namespace cue
