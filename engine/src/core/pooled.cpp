#include "core/pooled.h"

#include <memory_resource>

namespace waggle::detail {
namespace {

std::pmr::memory_resource &objectPool()
{
#ifdef __SANITIZE_ADDRESS__
    return *std::pmr::new_delete_resource(); // A pool would hide a use after free.
#else
    // Never freed, because a node in a static object may outlive it. Without a limit each chunk would be
    // twice the one before, and up to half of the pool unused.
    static auto *pool = new std::pmr::synchronized_pool_resource({.max_blocks_per_chunk = 512},
                                                                 std::pmr::new_delete_resource());
    return *pool;
#endif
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
