#pragma once

#ifndef Q_MOC_RUN // moc 6.4 cannot parse it.
#include <concepts>
#endif
#include <functional>

namespace waggle {

/// A std::function that, like a slot, also accepts a callable with no parameters.
template <class... Args>
class Callback : public std::function<void(Args...)>
{
    using Function = std::function<void(Args...)>;

public:
    Callback() = default;

    template <class F>
    requires std::invocable<F &, Args...> Callback(F function) : Function(std::move(function)) {}

    template <class F>
    requires(std::invocable<F &> && !std::invocable<F &, Args...>) Callback(F function)
        : Function([function = std::move(function)](Args...) mutable { function(); })
    {}
};

} // namespace waggle
