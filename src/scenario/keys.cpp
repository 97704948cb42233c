#include "keys.h"

using namespace Qt::StringLiterals;

namespace cue::format {

template<typename Enum>
static QStringList wordsUpTo(Enum last)
{
    QStringList all;
    for (int value = 0; value <= int(last); ++value)
        all.append(word(Enum(value)));
    return all;
}

QStringList wordsOf(RetryPosition)
{
    return {u"keep"_s, u"back"_s};
}

QStringList wordsOf(Overflow)
{
    return {u"drop-oldest"_s, u"reject"_s};
}

QStringList wordsOf(Backend)
{
    return {u"simulated"_s, u"streams"_s};
}

QStringList wordsOf(Reply)
{
    return {u"ok"_s, u"fail"_s, u"refuse"_s, u"hang"_s};
}

const std::vector<Action> &everyAction()
{
    static const auto all = []<typename... Each>(const std::variant<Each...> &) {
        return std::vector<Action>{Each()...};
    }(Action());
    return all;
}

QStringList wordsOf(ActionIndex)
{
    QStringList all;
    for (const Action &action : everyAction())
        all.append(Step{action}.word());
    return all;
}

QStringList wordsOf(TaskState)
{
    return wordsUpTo(TaskState::Dropped);
}

// A run asks for init at once, so its gate is never closed. An empty word is never read.
QStringList wordsOf(GateState)
{
    QStringList all = wordsUpTo(GateState::Failed);
    all[int(GateState::Closed)].clear();
    return all;
}

} // namespace cue::format
