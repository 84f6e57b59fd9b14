#pragma once

#include <waggle/core/ref.h>

namespace waggle::detail {

struct Access {
    template <class Public>
    static auto *data(const Public &object)
    {
        return object.d.get();
    }

    /// For a value whose state is in a std::shared_ptr. The result and its copies keep `owner` alive, which
    /// must in turn hold that state.
    template <class Public, class Owner>
    static Public ownedBy(Public value, const Owner &owner)
    {
        value.d = {owner, value.d.get()};
        return value;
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
