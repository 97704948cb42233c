#pragma once

#include "attach/attachment.h"
#include "monitor/forwardedcommands.h"
#include "run.h"

namespace cue {

/// The tasks of another program. It waits for that program, and goes on when it comes back.
class AttachedRun final : public Run, private ForwardedCommands
{
    Q_OBJECT

public:
    /// \a name is a program's name or id, or the path of its socket.
    explicit AttachedRun(QString name);
    ~AttachedRun() override;

    const Attachment &attachment() const { return m_attachment; }
    const QString &name() const { return m_name; }
    /// Why no program can be found, if that is known.
    QString searchError() const { return m_searchError; }
    /// Whether any program has answered yet.
    bool hasBegun() const { return m_history.source() != nullptr; }
    bool isSteerable() const { return m_attachment.steering().isAllowed; }
    /// The first hundred kinds and subjects that its tasks have had, in order of appearance.
    const QStringList &kinds() const { return m_kinds; }
    const QStringList &subjects() const { return m_subjects; }

    /// Sends a command. If the program turns it down, refused() says why.
    void steer(const wire::Action &action);
    /// Makes the queue of \a task the one whose limit is shown and set.
    void chooseQueueOf(TaskId task);
    const QueueChanged &chosenQueue() const { return m_history.conditions().of(m_queue).queue; }

    void start() override;
    History *history() override { return &m_history; }
    RecordingHeader header() const override;
    QString source() const override { return {}; }
    bool isLive() const override { return true; }
    TaskCommands *commands() override { return this; }
    QString emptyText() const override { return tr("The program has shown no task yet."); }

Q_SIGNALS:
    /// The connection, the search, or what the program allows has changed.
    void statusChanged();
    /// kinds() or subjects() has grown.
    void choicesChanged();
    void chosenQueueChanged();
    void refused(const QString &error);

private:
    bool isAvailable() const override { return isSteerable(); }
    void search();
    void onStatusChanged();
    void collectChoices(const Event &event);

    QString m_name;
    QString m_searchError;
    /// The programs of this name that were running at the last attach. The search skips them,
    /// because only a program that starts later can be the watched one again.
    QList<Program> m_known;
    QTimer m_searchTimer;
    Attachment m_attachment;
    History m_history;
    QSet<qint64> m_awaited; ///< The ids of the commands from steer().
    QString m_queue;
    QStringList m_kinds;
    QStringList m_subjects;
    bool m_wasSteerable = false;
};

} // namespace cue
