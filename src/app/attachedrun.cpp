#include "attachedrun.h"

#include <cuewatch/errortext.h>

using namespace std::chrono_literals;

namespace cue {

AttachedRun::AttachedRun(QString name)
    : ForwardedCommands([this](const QueueCommand &command) { m_attachment.send(command); }),
      m_name(std::move(name))
{
    m_searchTimer.setInterval(300ms);
    connect(&m_searchTimer, &QTimer::timeout, this, &AttachedRun::search);
    connect(&m_attachment, &Attachment::statusChanged, this, &AttachedRun::onStatusChanged);
    connect(&m_attachment, &Attachment::steeringChanged, this, [this] {
        if (std::exchange(m_wasSteerable, isSteerable()) != isSteerable())
            Q_EMIT statusChanged();
    });
    connect(&m_attachment, &Attachment::replied, this, [this](qint64 id, const QString &error) {
        if (m_awaited.remove(id) && !error.isEmpty())
            Q_EMIT refused(translatedError(error));
    });
    connect(&m_history, &History::appended, this, &AttachedRun::collectChoices);
    connect(&m_history, &History::queueChanged, this, &AttachedRun::chosenQueueChanged);
}

AttachedRun::~AttachedRun() = default;

void AttachedRun::start()
{
    m_searchTimer.start();
    search();
}

RecordingHeader AttachedRun::header() const
{
    RecordingHeader header = m_attachment.header();
    if (header.title.isEmpty())
        header.title = m_name;
    return header;
}

void AttachedRun::search()
{
    auto [programs, error] = Programs::find(m_name);
    if (std::exchange(m_searchError, error) != error)
        Q_EMIT statusChanged();
    programs.removeIf([this](const Program &program) { return m_known.contains(program); });
    if (programs.isEmpty())
        return;
    const Program newest = programs.constLast();
    if (!m_name.contains(u'/'))
        m_name = newest.name;
    m_known = Programs::find(m_name).programs << newest;
    m_searchTimer.stop();
    m_attachment.attach(newest);
}

void AttachedRun::onStatusChanged()
{
    if (!m_attachment.isConnected())
        m_searchTimer.start();
    // The history needs the time of day at which the run began, and the program has now sent it.
    if (m_attachment.status() == Attachment::Status::Attached && !hasBegun()) {
        m_history.attach(&m_attachment);
        Q_EMIT sourceChanged();
    }
    Q_EMIT statusChanged();
}

void AttachedRun::steer(const wire::Action &action)
{
    m_awaited.insert(m_attachment.send(action));
}

void AttachedRun::chooseQueueOf(TaskId task)
{
    if (const RecordedTask *found = m_history.record().find(task)) {
        m_queue = m_history.record().options(*found).queue;
        Q_EMIT chosenQueueChanged();
    }
}

void AttachedRun::collectChoices(const Event &event)
{
    const auto *submitted = std::get_if<TaskSubmitted>(&event);
    if (!submitted)
        return;
    const auto add = [](QStringList &choices, const QString &choice) {
        constexpr qsizetype most = 100;
        const bool isNew = choices.size() < most && !choice.isEmpty() && choice.size() <= most
                           && !choices.contains(choice);
        if (isNew)
            choices.append(choice);
        return isNew;
    };
    bool hasGrown = add(m_kinds, submitted->options->kind);
    for (const QString &subject : submitted->options->subjects)
        hasGrown |= add(m_subjects, subject);
    if (hasGrown)
        Q_EMIT choicesChanged();
}

} // namespace cue
