#pragma once

#include <QtGlobal>

#include <memory>
#include <utility>

namespace cue {

/// Keeps the last blocks of one size that a thread has freed. A queue frees and makes the same few
/// objects for every task, and more of them in a row than the system's allocator keeps at hand.
template<size_t size>
class FreeList
{
public:
    static void *take()
    {
        if (!t_first)
            return ::operator new(size);
        ++t_room;
        return std::exchange(t_first, t_first->next);
    }

    static void give(void *block)
    {
        if (t_room == 0 && (mostBlocks == 0 || t_isOpened))
            return ::operator delete(block);
        if (t_room == 0)
            open();
        --t_room;
        t_first = new (block) Block{t_first};
    }

private:
    // The sanitizer has to see each block go. MinGW frees a thread's variables before it runs
    // their destructors, so there the list could not be closed.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer) || defined(__MINGW32__)
    static constexpr int mostBlocks = 0;
#else
    static constexpr int mostBlocks = 256;
#endif

    struct Block
    {
        Block *next;
    };
    /// Frees the list when its thread ends.
    struct Closer
    {
        ~Closer()
        {
            while (t_first)
                ::operator delete(take());
            t_room = 0;
        }
    };

    Q_NEVER_INLINE static void open()
    {
        thread_local const Closer closer;
        t_isOpened = true;
        t_room = mostBlocks;
    }

    static inline thread_local Block *t_first = nullptr;
    static inline thread_local int t_room = 0;
    static inline thread_local bool t_isOpened = false;
};

/// Allocates single objects from a FreeList. Any thread may free them.
template<typename T>
struct PoolAllocator
{
    using value_type = T;

    PoolAllocator() = default;
    template<typename Other>
    explicit(false) PoolAllocator(const PoolAllocator<Other> & /*other*/)
    {}
    bool operator==(const PoolAllocator &) const = default;

    static T *allocate(size_t count)
    {
        return isPooled(count) ? static_cast<T *>(FreeList<size>::take())
                               : std::allocator<T>().allocate(count);
    }
    static void deallocate(T *object, size_t count)
    {
        if (isPooled(count))
            FreeList<size>::give(object);
        else
            std::allocator<T>().deallocate(object, count);
    }

private:
    // NOLINTNEXTLINE(bugprone-sizeof-expression): containers also allocate pointers.
    static constexpr size_t size = sizeof(T);

    static constexpr bool isPooled(size_t count)
    {
        return count == 1 && size >= sizeof(void *) && size <= 512
               && alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__;
    }
};

} // namespace cue
