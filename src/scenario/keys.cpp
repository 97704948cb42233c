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

QStringList wordsOf(Action)
{
    return wordsUpTo(WallRequest::Kind::Work)
           + QStringList{u"cancel"_s, u"retry"_s,  u"touch"_s,     u"jump"_s,       u"limit"_s,
                         u"pause"_s,  u"resume"_s, u"clear"_s,     u"disconnect"_s, u"init"_s,
                         u"answer"_s, u"set"_s,    u"fail_next"_s, u"stop"_s};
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
