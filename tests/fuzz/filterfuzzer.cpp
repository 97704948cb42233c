#include "fuzzing.h"
#include "taskmatcher.h"

#include <cuewatch/history.h>

using namespace cue;
using namespace Qt::StringLiterals;

static void fuzz(const QByteArray &input)
{
    const QString text = QString::fromUtf8(input);
    const TaskOptions options{.keys = {u"1"_s},
                              .name = text.right(8),
                              .kind = u"play"_s,
                              .subjects = {u"门口"_s, text.left(8)}};
    History history;
    history.append(
        TaskSubmitted{.task = TaskId(1), .options = std::make_shared<TaskOptions>(options)});
    history.append(
        TaskEnded{.task = TaskId(1), .state = TaskState::Failed, .error = u"timed out"_s});

    const TaskFilter filter = TaskFilter::parse(text);
    TaskMatcher(filter, history.record()).matches(*history.record().begin());
}
