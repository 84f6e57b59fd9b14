#pragma once

#include <QtGlobal>

namespace waggle::detail {

/// A loop prefetches this many items ahead. That is early enough for the memory to arrive, and late enough
/// for it to stay in the cache.
inline constexpr size_t prefetchLead = 8;

/// Asks for the first `lines` cache lines at an address, which may be null. The objects in a list lie
/// anywhere in memory, and only the list knows which comes next.
///
/// GCC drops a call of a function that does nothing but prefetch, so this and its wrappers must be inlined.
template <int lines = 1>
Q_ALWAYS_INLINE void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    if (!address)
        return;
    __builtin_prefetch(address);
    if constexpr (lines > 1)
        prefetch<lines - 1>(static_cast<const char *>(address) + 64);
#endif
}

} // namespace waggle::detail
