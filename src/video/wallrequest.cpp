#include <cuewatch/wall.h>

#include <array>

using namespace Qt::StringLiterals;

namespace cue {

Call::Kind WallRequest::callKind() const
{
    switch (kind) {
    case Kind::Play:
        return Call::Kind::Play;
    case Kind::PlayBatch:
        return Call::Kind::PlayBatch;
    case Kind::Close:
    case Kind::CloseBatch:
        return Call::Kind::Close;
    case Kind::Work:
        break;
    }
    return Call::Kind::Work;
}

QString word(WallRequest::Kind kind)
{
    static const std::array words{u"play"_s, u"close"_s, u"play_batch"_s, u"close_batch"_s,
                                  u"work"_s};
    return words[size_t(kind)];
}

WallRecipe::WallRecipe(Wall &wall, WallRequest request)
    : m_wall(&wall), m_answerContext(wall.m_answerContext), m_control(wall.m_control),
      m_request(std::move(request))
{}

Wall *WallRecipe::wall() const
{
    return static_cast<Wall *>(m_wall.data());
}

TaskId WallRecipe::resubmit(const std::shared_ptr<Recipe> & /*self*/, TaskQueue & /*queue*/,
                            TaskId original)
{
    // A person asks for the copy of a repair, which makes it an ordinary task.
    WallRequest request = m_request;
    request.repair = false;
    return wall() ? wall()->post(request, {}, original) : TaskId();
}

int originOf(const TaskSubmitted &event)
{
    const auto *recipe = dynamic_cast<const WallRecipe *>(event.recipe.get());
    return recipe && !event.copyOf.isValid() ? recipe->request().origin : -1;
}

} // namespace cue
