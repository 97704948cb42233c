#pragma once

#include <cuewatch/eventwording.h>

namespace cue {

/// The events of a run in their true order, as rows to read, with what caused a window to go wrong
/// or a repair to be made. It leaves out progress, and the end of an attempt that its task's end
/// tells of.
///
/// Making one sorts every event, and any thread may do so. A copy is instant.
class Chronicle
{
    Q_DECLARE_TR_FUNCTIONS(cue::Chronicle)

public:
    /// Stands for no row.
    static constexpr qsizetype none = -1;

    explicit Chronicle(const RunRecord &run = {});

    /// The run that it was made from.
    const RunRecord &run() const;
    /// How many rows there are.
    qsizetype size() const;
    /// The last row at or before \a moment, or none.
    qsizetype rowAt(Moment moment) const;
    /// The rows whose concern() is not None, in order.
    const std::vector<qsizetype> &problems() const;

    /// \name About one row
    ///@{
    Event event(qsizetype row) const;
    /// For RunRecord::rewound().
    Moment moment(qsizetype row) const;
    /// The task that it is about, or else the task of its cause; invalid if there is neither.
    TaskId task(qsizetype row) const;
    /// The row of the late answer, the outage or the broken stream that led to it, or none.
    qsizetype cause(qsizetype row) const;
    /// Whether a late answer has just made a window show what it should not.
    bool isWrongWindow(qsizetype row) const;
    Concern concern(qsizetype row) const;
    /// The event in words, with its cause.
    QString text(qsizetype row) const;
    ///@}

private:
    struct Data;

    QString windowText(qsizetype row) const;
    QString withCause(const QString &text, const Event &cause) const;

    std::shared_ptr<const Data> d; ///< Never null.
};

} // namespace cue
