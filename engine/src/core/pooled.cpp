#include "core/pooled.h"

#include <version>

// A pool would hide a use after free from the sanitizer. Apple's library has none before macOS 14 and iOS 17.
#if defined(__cpp_lib_memory_resource) && !defined(__SANITIZE_ADDRESS__)
#include <memory_resource>

namespace waggle::detail {
namespace {

std::pmr::memory_resource &objectPool()
{
    // Never freed, because a node in a static object may outlive it. Without a limit each chunk would be
    // twice the one before, and up to half of the pool unused.
    static auto *pool = new std::pmr::synchronized_pool_resource({.max_blocks_per_chunk = 512},
                                                                 std::pmr::new_delete_resource());
    return *pool;
}

} // namespace

void *Pooled::operator new(size_t size, std::align_val_t alignment)
{
    return objectPool().allocate(size, size_t(alignment));
}

void Pooled::operator delete(void *object, size_t size, std::align_val_t alignment)
{
    objectPool().deallocate(object, size, size_t(alignment));
}

} // namespace waggle::detail

#else

void *waggle::detail::Pooled::operator new(size_t size, std::align_val_t alignment)
{
    return ::operator new(size, alignment);
}

void waggle::detail::Pooled::operator delete(void *object, size_t, std::align_val_t alignment)
{
    ::operator delete(object, alignment);
}

#endif
