#pragma once

#include <waggle/tween/tween.h>

namespace waggle {

/// Where an item goes on a timeline: at the cursor (the default), at a time, at a label, `"+=0.2"` or
/// `"-=0.2"` seconds from the cursor, or `"<"`, with the previous tween.
struct At {
    At() = default;
    template <class Rep, class Period>
    At(std::chrono::duration<Rep, Period> time) : place(Seconds(time))
    {}
    At(const QString &text) : place(text) {}
    At(const char *text) : place(QString::fromUtf8(text)) {}

    std::variant<std::monostate, Seconds, QString> place;
};

/// A handle on a sequence of tweens, calls and sets. It runs from start(). Once its children have captured,
/// the pose depends on the time alone, so it may be sought, repeated and reversed freely.
class WAGGLE_EXPORT Timeline : public Tween
{
public:
    /// An empty manual timeline.
    Timeline();

    /// These three and add() move the cursor to their own end. A child plays one cycle, and of its callbacks
    /// only onStart and onUpdate run; they are given the timeline.
    const Timeline &to(const Targets &targets, const Properties &to, const TweenOptions &options = {},
                       const At &at = {}, Location where = Location::current()) const;
    const Timeline &from(const Targets &targets, const Properties &from, const TweenOptions &options = {},
                         const At &at = {}, Location where = Location::current()) const;
    const Timeline &fromTo(const Targets &targets, const Properties &from, const Properties &to,
                           const TweenOptions &options = {}, const At &at = {},
                           Location where = Location::current()) const;
    /// Copies in the items that `other` has now.
    const Timeline &add(const Timeline &other, const At &at = {}, Location where = Location::current()) const;

    const Timeline &wait(Seconds time, Location where = Location::current()) const;
    /// Runs once in each forward pass, and sees the pose at its own time.
    const Timeline &call(std::function<void()> function, const At &at = {},
                         Location where = Location::current()) const;
    /// Writes values of any type; rewinding past it puts the old ones back.
    const Timeline &set(const Targets &targets, const Properties &values, const At &at = {},
                        Location where = Location::current()) const;
    const Timeline &label(const QString &name, const At &at = {}, Location where = Location::current()) const;

    /// Hides Tween::start() so that a chain which ends in it is still a Timeline.
    const Timeline &start() const;

private:
    friend struct detail::Access;
    using Tween::Tween;
};

} // namespace waggle
