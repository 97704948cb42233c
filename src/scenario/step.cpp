#include <cuewatch/step.h>

namespace cue {

template<typename T>
static QList<T> listIfGiven(const T &value)
{
    return value == T() ? QList<T>() : QList<T>{value};
}

QString Submission::nameOf(int copy) const
{
    return repeat == 0 || name.isEmpty() ? name : name + u'#' + QString::number(copy);
}

WallRequest steps::Play::request() const
{
    return {WallRequest::Kind::Play, listIfGiven(camera), listIfGiven(window)};
}

WallRequest steps::Close::request() const
{
    return {WallRequest::Kind::Close, listIfGiven(camera), listIfGiven(window)};
}

QString Step::word() const
{
    const std::string_view text = std::visit([](const auto &any) { return any.word; }, action);
    return QString::fromLatin1(text.data(), qsizetype(text.size()));
}

bool Step::makesTask() const
{
    return std::visit([]<typename T>(const T &) { return TaskAction<T>; }, action);
}

WallRequest Step::request() const
{
    return std::visit(Overloaded{[](const TaskAction auto &task) { return task.request(); },
                                 [](const auto &) { return WallRequest{WallRequest::Kind::Work}; }},
                      action);
}

const Submission &Step::submission() const
{
    static const Submission defaults;
    const Submission *given =
        std::visit(Overloaded{[](const TaskAction auto &task) { return task.submission.get(); },
                              [](const auto &) -> const Submission * { return nullptr; }},
                   action);
    return given ? *given : defaults;
}

void Step::setSubmission(const Submission &submission)
{
    std::visit(
        [&]<typename T>(T &any) {
            if constexpr (TaskAction<T>)
                any.submission = std::make_shared<const Submission>(submission);
        },
        action);
}

QList<TaskReference> Step::references() const
{
    QList<TaskReference> all;
    std::visit(
        [&all](const auto &any) {
            if constexpr (requires { any.task; })
                all.append(any.task);
            if constexpr (requires { any.before; })
                all.append(any.before);
        },
        action);
    all.removeIf([](const TaskReference &reference) { return !reference.isSet(); });
    return all;
}

QString Step::describe(int copy) const
{
    if (!submission().name.isEmpty())
        return submission().nameOf(copy);
    const QString kind = makesTask() ? QString(word()).replace(u'_', u' ') : word();
    return (kind + u' ' + request().cameras.join(u", ")).trimmed();
}

} // namespace cue
