#pragma once

#include <cuewatch/types.h>

#include <QObject>

#include <functional>
#include <memory>
#include <optional>
#include <tuple>

namespace cue {

/// The order of things that fall on one instant.
enum class Phase : quint8 {
    Answer,   ///< Work answers first, so an answer at the deadline is in time.
    Deadline, ///< Time-outs, expiry and the end of a backoff.
    Upkeep,   ///< Init starts, and repairs are submitted.
    Command,  ///< Scripted commands.
    Dispatch, ///< Tasks start.
    Settled,  ///< Nothing else is left to do at this instant.
};

/// Tells the time and calls back at set times. Use it from its own thread only.
class Clock : public QObject
{
    Q_OBJECT

public:
    /// Names a pending call. It stays safe to use after the call.
    struct Ticket
    {
        Time time{};
        Phase phase = Phase::Answer;
        quint64 serial = 0; ///< Rises with each call that is asked for.

        bool operator<(const Ticket &other) const
        {
            return std::tie(time, phase, serial) < std::tie(other.time, other.phase, other.serial);
        }
    };

    ~Clock() override;

    /// The time since the clock started.
    virtual Time now() const = 0;
    /// Whether time passes while code runs.
    virtual bool isReal() const = 0;

    /// Calls back at \a time, or as soon as possible if that has passed; never inside this call.
    /// Calls are made in order of time, then of phase, then of asking.
    Ticket callAt(Time time, Phase phase, std::function<void()> callback);
    /// Does nothing if the call has been made.
    void cancel(Ticket ticket);
    /// When the next call is due, if there is one.
    std::optional<Time> nextDue() const;
    /// When the last of the pending calls is due, if there is one.
    std::optional<Time> lastDue() const;

Q_SIGNALS:
    /// A call was asked for that is due before every other. Handlers must not advance the clock.
    void dueSooner();

protected:
    explicit Clock(QObject *parent);

    /// Makes the next call, which may delete the clock.
    void callNext();
    /// The call that is to be made next, which must exist.
    Ticket next() const;
    /// The serial of the call that was asked for last.
    quint64 lastSerial() const { return m_lastSerial; }

private:
    struct Calls;
    std::unique_ptr<Calls> m_calls;
    quint64 m_lastSerial = 0;
};

/// One pending call that can be moved, and is cancelled on destruction. The clock must outlive it.
class Alarm
{
public:
    Alarm(Clock *clock, Phase phase, std::function<void()> callback);
    ~Alarm() { stop(); }
    Q_DISABLE_COPY_MOVE(Alarm)

    /// Rings at \a time, in place of any time set before.
    void start(Time time);
    /// Rings no later than \a time.
    void startBy(Time time)
    {
        if (time < m_due)
            start(time);
    }
    /// Rings at the present instant, in its phase.
    void startNow()
    {
        if (!m_immediate)
            start(m_clock->now());
        m_immediate = true;
    }
    void stop();
    bool isActive() const { return m_due != Time::max(); }

private:
    void ring();

    Clock *m_clock;
    std::function<void()> m_callback;
    Clock::Ticket m_ticket;
    Time m_due = Time::max();
    Phase m_phase;
    bool m_immediate = false;
};

} // namespace cue
