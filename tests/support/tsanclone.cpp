// Linked into the test programs under ThreadSanitizer only.
//
// Qt 6.4's QProcess starts a child with clone(), and shares the memory with it. The sanitizer takes
// that for a fork, and so changes its own state in the child, which is also the parent's. From then
// on it misses the locks or the accesses of the parent's thread. So the child gets a copy instead.

#include <cstdarg>

#include <dlfcn.h>
#include <sched.h>

extern "C" int clone(int (*fn)(void *), void *stack, int flags, void *arg, ...) noexcept
{
    va_list more;
    va_start(more, arg);
    auto *parentId = va_arg(more, pid_t *);
    void *tls = va_arg(more, void *);
    auto *childId = va_arg(more, pid_t *);
    va_end(more);
    if (flags & CLONE_VFORK)
        flags &= ~CLONE_VM;
    const auto real = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return real(fn, stack, flags, arg, parentId, tls, childId);
}
