#pragma once

#include <waggle/tween/tween.h>

namespace waggle {

/// A handle on a damped spring. It is solved in closed form, so it moves alike at any frame rate, and it
/// comes to rest exactly on its goal.
class WAGGLE_EXPORT Spring : public Tween
{
public:
    /// A spring on nothing, to assign over.
    Spring();

    /// Heads for new goals and keeps its velocity. Keys that are not named keep their goals.
    const Spring &to(const Properties &goals) const;
    /// The same for the first key.
    const Spring &to(const Quantity &goal) const;

    /// In units a second: of the first key, or of the one named. Zero at rest.
    double velocity() const;
    double velocity(const Key &key) const;

private:
    friend struct detail::Access;
    using Tween::Tween;
};

} // namespace waggle
