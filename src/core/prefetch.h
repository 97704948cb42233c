#pragma once

#include <QtGlobal>

namespace cue {

/// Asks the processor to load \a address into its cache. It may be null, or invalid.
Q_ALWAYS_INLINE void prefetch([[maybe_unused]] const void *address)
{
#if __has_builtin(__builtin_prefetch)
    __builtin_prefetch(address);
#endif
}

/// The same for all of \a object, which must exist.
template<typename T>
Q_ALWAYS_INLINE void prefetchObject(const T *object)
{
    constexpr size_t cacheLine = 64;
    const auto *bytes = reinterpret_cast<const char *>(object);
    for (size_t offset = 0; offset < sizeof(T); offset += cacheLine)
        prefetch(bytes + offset);
    prefetch(bytes + sizeof(T) - 1);
}

} // namespace cue
