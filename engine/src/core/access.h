#pragma once

#include <waggle/core/ref.h>

namespace waggle::detail {

struct Access {
    template <class Public>
    static auto *data(const Public &object)
    {
        return object.d.get();
    }

    template <class Public, class... Args>
    static Public make(Args &&...args)
    {
        return Public(std::forward<Args>(args)...);
    }
};

/// The private state of a public object.
template <class Public>
auto *dataOf(const Public &object)
{
    return Access::data(object);
}

} // namespace waggle::detail
