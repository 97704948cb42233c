#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/virtualclock.h>
#include <cuewatch/wall.h>

#include <QTest>

using namespace std::chrono_literals;

/// Shows the door for ten seconds after a ring.
class Doorbell
{
public:
    Doorbell(cue::Clock &clock, cue::VideoControl &control)
        : m_gate(clock), m_queue(clock), m_wall(m_queue, m_gate, control),
          m_closing(&clock, cue::Phase::Command, [this] { m_wall.close(1); })
    {
        m_gate.open();
    }

    void ring()
    {
        m_wall.play(QStringLiteral("door"), 1);
        m_closing.start(m_queue.clock()->now() + 10s);
    }
    QString shown() const { return m_wall.shown(1); }

private:
    cue::Gate m_gate;
    cue::TaskQueue m_queue;
    cue::Wall m_wall;
    cue::Alarm m_closing;
};

class DoorbellTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showsTheDoorDespiteTwoFailures()
    {
        cue::VirtualClock clock;
        cue::SimulatedControl control(clock);
        Doorbell bell(clock, control);
        control.failNext(2);
        bell.ring();
        clock.advance(9s);
        QCOMPARE(bell.shown(), QStringLiteral("door"));
        clock.advance(2s);
        QCOMPARE(bell.shown(), QString());
    }
};

QTEST_GUILESS_MAIN(DoorbellTest)
#include "doorbelltest.moc"
