#pragma once

#include <memory>

namespace cue {

/// Lets go of \a remains on another thread, once the present turn of the event loop is over and the
/// views have let go of their own share. A million tasks take long to free.
void dispose(std::shared_ptr<const void> remains);

} // namespace cue
