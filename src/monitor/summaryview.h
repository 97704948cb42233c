#pragma once

#include "analysis.h"
#include "celltableview.h"
#include "summarymodel.h"

#include <QDateTime>

namespace cue {

/// The tasks of a run counted by camera, kind or error, or its outages.
class SummaryView : public CellTableView
{
    Q_OBJECT

public:
    explicit SummaryView(QWidget *parent = nullptr);

    /// It is cheap to call each frame.
    void showRun(const RunRecord &run);
    void setTopic(SummaryTable::Topic topic);
    void setStartedAt(const std::optional<QDateTime> &startedAt);

Q_SIGNALS:
    /// The user chose the row of the tasks that \a filter finds.
    void filterChosen(const QString &filter);
    void outageChosen(cue::Moment start);
    /// The run has been counted. It has tasks, and none of them names a camera.
    void noCamerasFound();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QString filterOf(int row) const;
    QString nameOf(int row) const { return m_model.index(row, 0).data().toString(); }
    void choose(int row);
    void showSummary();
    void highlightChosenRow();
    void fitColumns();

    SummaryModel m_model;
    Summary m_summary;
    SummaryTable::Topic m_topic = SummaryTable::Topic::Cameras;
    std::optional<QDateTime> m_startedAt;
    QString m_chosenName; ///< The row to highlight. Its number changes as the run goes on.
    Analysis<Summary> m_analysis;
};

} // namespace cue
