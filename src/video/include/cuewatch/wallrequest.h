#pragma once

#include <cuewatch/events.h>
#include <cuewatch/job.h>
#include <cuewatch/videocontrol.h>

#include <QPointer>
#include <QStringList>

namespace cue {

class Wall;
class WallJob;

/// What a task of the wall is asked to do. Its windows are chosen when it is submitted.
struct WallRequest
{
    enum class Kind : quint8 { Play, Close, PlayBatch, CloseBatch, Work };

    Kind kind = Kind::Play;
    QStringList cameras{}; ///< To play; or to close, if there are no windows.
    QList<int> windows{}; ///< For a play, one for each camera. A batch close of nothing closes all.
    QStringList keys{};   ///< Of work, which only takes time.
    int origin = -1;      ///< Passed on in each Call.
    bool repair = false;

    bool isPlay() const { return kind == Kind::Play || kind == Kind::PlayBatch; }
    bool isClose() const { return kind == Kind::Close || kind == Kind::CloseBatch; }
    /// The kind of the calls that its task makes. A batch close makes one Close for each window.
    Call::Kind callKind() const;
    bool operator==(const WallRequest &) const = default;
};

/// "play", "close", "play_batch", "close_batch" or "work".
QString word(WallRequest::Kind kind);

/// The recipe in the TaskSubmitted of a wall's task. A copy chooses its windows anew, and gets the
/// wall's present policy.
class WallRecipe final : public Recipe
{
public:
    WallRecipe(Wall &wall, WallRequest request);

    const WallRequest &request() const { return m_request; }
    /// Null once the wall has gone.
    Wall *wall() const;
    TaskId resubmit(const std::shared_ptr<Recipe> &self, TaskQueue &queue,
                    TaskId original) override;

private:
    friend class WallJob;

    QPointer<QObject> m_wall;
    // These two are the wall's, for calls that outlive it.
    std::shared_ptr<QObject> m_answerContext;
    QPointer<VideoControl> m_control;
    WallRequest m_request;
};

/// The WallRequest::origin of a wall's task; -1 for a copy, and for any other task.
int originOf(const TaskSubmitted &event);

} // namespace cue
