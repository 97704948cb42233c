#pragma once

#include <cuewatch/expectations.h>
#include <cuewatch/videocontrol.h>

#include <QFuture>

namespace cue {

class CallTable;

/// The control of a Trial. It knows what each window really shows.
///
/// Like the plugin, it cannot abort a call, and a window changes exactly when a call for it
/// succeeds. Once init has been called, other calls fail until an init has succeeded, and again
/// after each dropped connection. A drop empties the windows, and no earlier call answers. It can
/// come at any moment after the trial's first call.
class FakeControl : public VideoControl
{
    Q_OBJECT

public:
    /// \name For a class that uses no Wall
    /// The future of a call that fails holds a std::runtime_error.
    ///@{
    QFuture<void> init();
    QFuture<void> play(const QString &camera, int window = 1);
    QFuture<void> close(int window = 1);
    ///@}

    /// The camera that a window really shows, or an empty string.
    QString shown(int window = 1) const;
    /// The cameras of all windows that show one.
    WallContents contents() const;

    void call(const Call &call, const Attempt &attempt) override;
    void dropConnection() override;
    void release(int window) override;

private:
    friend class CallTable;
    explicit FakeControl(CallTable &calls) : m_calls(calls) {}

    CallTable &m_calls;
};

} // namespace cue
