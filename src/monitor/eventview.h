#pragma once

#include "analysis.h"
#include "celltableview.h"
#include "eventmodel.h"

namespace cue {

/// Every event of a run in order. It follows the newest, or else highlights the moment on show.
class EventView : public CellTableView
{
    Q_OBJECT

public:
    enum class Direction : quint8 { Back, Forward };

    explicit EventView(QWidget *parent = nullptr);

    /// \a moment is the one on show, or nothing for the present. It is cheap to call each frame.
    void showRun(const RunRecord &run, std::optional<Moment> moment);
    void setStartedAt(const std::optional<QDateTime> &startedAt);
    void setOnlyProblems(bool only);
    /// Chooses the next event or problem of \a run, as soon as its events have been sorted. From
    /// the present, going forward to a problem leads to the first problem of the run.
    void step(const RunRecord &run, Direction direction, bool toProblem);

Q_SIGNALS:
    /// \a task is invalid if the event is not about one.
    void eventChosen(cue::Moment moment, cue::TaskId task);
    /// A step went past the last event.
    void presentReached();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// A step that waits until the events of its run are in order.
    struct Step
    {
        Direction direction;
        bool toProblem;
        quint64 runId;
        Moment askedAt;
    };

    void showChronicle(const Chronicle &chronicle, bool onlyProblems);
    void revealMoment();
    void takePendingStep();
    void takeStep(Direction direction, bool toProblem);
    void choose(qsizetype chronicleRow);
    bool isAtEnd() const;

    EventModel m_model;
    std::optional<Moment> m_moment;
    bool m_isMomentRevealed = true;
    std::optional<Step> m_pendingStep;
    Analysis<Chronicle> m_analysis;
};

} // namespace cue
