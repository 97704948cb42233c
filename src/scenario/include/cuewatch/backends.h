#pragma once

// The real controls that a scenario can name. This is all in a header, so that Cuewatch::Scenario
// needs none of them: linking Cuewatch::Streams defines CUEWATCH_HAS_STREAMS. The functions are
// static because that may differ between the parts of one program.

#include <cuewatch/session.h>
#ifdef CUEWATCH_HAS_STREAMS
#include <cuewatch/streamcontrol.h>
#endif

namespace cue {

#ifdef CUEWATCH_HAS_STREAMS
/// A StreamControl with the cameras of \a settings.
static inline std::unique_ptr<VideoControl> createStreamControl(const Settings &settings,
                                                                const QString &directory)
{
    auto streams = std::make_unique<StreamControl>();
    streams->setBaseDirectory(directory);
    for (const auto &[name, camera] : settings.cameras) {
        if (camera.url)
            streams->setCamera(name, camera.source());
    }
    return streams;
}
#endif

/// The factory for the back end that \a settings name. It is empty for the simulated one, and for
/// one whose library is not linked.
static inline ControlFactory builtInBackend([[maybe_unused]] const Settings &settings)
{
#ifdef CUEWATCH_HAS_STREAMS
    if (settings.control.backend == Backend::Streams)
        return createStreamControl;
#endif
    return {};
}

} // namespace cue
