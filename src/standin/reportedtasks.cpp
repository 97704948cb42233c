#include "reportedtasks.h"

#include "bounds.h"
#include "redaction.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace cue::standin {

ReportedTasks::~ReportedTasks()
{
    m_tasks.endAll(Outcome::Aborted, tr("the page has gone"));
}

void ReportedTasks::receive(const QString &frame)
{
    const QJsonObject report = QJsonDocument::fromJson(frame.toUtf8()).object();
    const auto shown = [&report](QLatin1StringView field) {
        const QString text = report[field].toString();
        return isPlainName(text) ? text : tr("(hidden)");
    };
    const auto id = size_t(report["id"_L1].toInteger());
    if (id == 0)
        return;
    const QString event = report["event"_L1].toString();
    TaskOptions options;
    options.name = shown("name"_L1);
    options.kind = u"page"_s;
    const CallId last = m_tasks.lastCall(id);
    if (!last.task.isValid() && m_tasks.unfinishedCount() >= bounds::reportedTasks)
        return;

    if (event == "queued"_L1)
        m_tasks.submit(id, options);
    else if (event == "started"_L1)
        m_tasks.begin(id, options);
    else if (event == "called"_L1)
        m_journal.postDetail(last, tr("Called the plugin"), shown("text"_L1));
    else if (event == "succeeded"_L1 && m_tasks.isRunning(last))
        m_tasks.answer(last, Outcome::Ok);
    else if (event == "failed"_L1 && m_tasks.isRunning(last))
        m_tasks.answer(last, Outcome::Error, shown("text"_L1));
    else if (event == "ended"_L1)
        m_tasks.abandon(id, Outcome::Timeout, shown("text"_L1));
}

} // namespace cue::standin
