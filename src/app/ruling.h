#pragma once

#include <cuewatch/judge.h>

#include <QObject>

namespace cue {

/// How a run would be judged if it ended now. That of a large run comes from another thread.
class Ruling : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null unless it has been reached.
    const Judge *judge() const { return m_judge.get(); }
    void reach(const Judge &judge);
    void withdraw();

Q_SIGNALS:
    /// It was reached some time after reach() had returned.
    void reachedLater();

private:
    void work();

    std::shared_ptr<const Judge> m_judge;
    std::optional<Judge> m_next; ///< Waits for the thread.
    bool m_isWorking = false;
    bool m_isWorkWanted = false;
};

} // namespace cue
