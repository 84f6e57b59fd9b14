#pragma once

#include <waggle/core/export.h>

#include <cstddef>
#include <new>

namespace waggle::detail {

/// The base of objects that a frame visits by the thousand. They are allocated side by side from a pool. On
/// the ordinary heap they would lie far apart, and most visits would miss the processor's cache of page
/// addresses. The pool never shrinks. A subclass must be aligned to a cache line.
class WAGGLE_EXPORT Pooled
{
public:
    static void *operator new(size_t size, std::align_val_t alignment);
    static void operator delete(void *object, size_t size, std::align_val_t alignment);
};

} // namespace waggle::detail
