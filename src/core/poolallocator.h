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
        if (t_room == 0 && (t_isOpened || !open()))
            return ::operator delete(block);
        --t_room;
        t_first = new (block) Block{t_first};
    }

private:
    // The sanitizer has to see each block go.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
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

    Q_NEVER_INLINE static bool open()
    {
        thread_local const Closer closer;
        t_isOpened = true;
        t_room = mostBlocks;
        return t_room > 0;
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
        return isPooled(count) ? static_cast<T *>(FreeList<sizeof(T)>::take())
                               : std::allocator<T>().allocate(count);
    }
    static void deallocate(T *object, size_t count)
    {
        if (isPooled(count))
            FreeList<sizeof(T)>::give(object);
        else
            std::allocator<T>().deallocate(object, count);
    }

private:
    static constexpr bool isPooled(size_t count)
    {
        return count == 1 && sizeof(T) >= sizeof(void *) && sizeof(T) <= 512
               && alignof(T) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__;
    }
};

} // namespace cue
