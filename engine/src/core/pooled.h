#pragma once

#include <waggle/core/export.h>

#include <cstddef>
#include <new>

namespace waggle::detail {

/// Base of what a frame visits by the thousand. Such objects lie side by side, where the heap would put a
/// QObject and its parts between any two, and a pass would pay for a page table walk on most of them. The
/// pool keeps its largest size. A subclass must be aligned to a cache line.
class WAGGLE_EXPORT Pooled
{
public:
    static void *operator new(size_t size, std::align_val_t alignment);
    static void operator delete(void *object, size_t size, std::align_val_t alignment);
};

} // namespace waggle::detail
