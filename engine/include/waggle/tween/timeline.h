#pragma once

#include <waggle/tween/tween.h>

namespace waggle {

class Clip;

/// Where an item goes on a timeline: at the cursor (the default), at a time, at a label, at `"<"` or `">"`,
/// the start or the end of the previous tween, or so many seconds from one of these: `"+=0.2"`,
/// `"intro-=0.2"`,
/// `"<0.2"`.
struct At {
    At() = default;
    template <class Rep, class Period>
    At(std::chrono::duration<Rep, Period> time) : place(Seconds(time))
    {}
    At(const QString &text) : place(text) {}
    At(const char *text) : place(QString::fromUtf8(text)) {}

    std::variant<std::monostate, Seconds, QString> place;
};

struct AddOptions {
    At at{};
    bool nest = false; ///< The timeline keeps its delay, cycles, timeScale and callbacks.
};

struct CallOptions {
    At at{};
    bool backward = false;  ///< It also fires when it is passed in reverse.
    bool skippable = false; ///< It does not fire under complete().
};

/// A handle on a sequence of tweens, calls and sets. It runs from start(). Once its children have captured,
/// the pose depends on the time alone, so it may be sought, repeated and reversed freely.
class WAGGLE_EXPORT Timeline : public Tween
{
public:
    /// An empty manual timeline.
    Timeline();

    /// These three and add() move the cursor to their own end. Without `nest` a child plays one cycle, and
    /// of its callbacks only onStart and onUpdate run. Callbacks are given the timeline.
    const Timeline &to(const Targets &targets, const Properties &to, const TweenOptions &options = {},
                       const At &at = {}, Location where = Location::current()) const;
    const Timeline &from(const Targets &targets, const Properties &from, const TweenOptions &options = {},
                         const At &at = {}, Location where = Location::current()) const;
    const Timeline &fromTo(const Targets &targets, const Properties &from, const Properties &to,
                           const TweenOptions &options = {}, const At &at = {},
                           Location where = Location::current()) const;
    /// The same with a duration alone. They are templates so that `{}` and `{300ms}` mean options.
    template <class Rep, class Period>
    const Timeline &to(const Targets &targets, const Properties &to,
                       std::chrono::duration<Rep, Period> duration, const At &at = {},
                       Location where = Location::current()) const
    {
        return this->to(targets, to, TweenOptions{.duration = duration}, at, where);
    }
    template <class Rep, class Period>
    const Timeline &from(const Targets &targets, const Properties &from,
                         std::chrono::duration<Rep, Period> duration, const At &at = {},
                         Location where = Location::current()) const
    {
        return this->from(targets, from, TweenOptions{.duration = duration}, at, where);
    }
    template <class Rep, class Period>
    const Timeline &fromTo(const Targets &targets, const Properties &from, const Properties &to,
                           std::chrono::duration<Rep, Period> duration, const At &at = {},
                           Location where = Location::current()) const
    {
        return fromTo(targets, from, to, TweenOptions{.duration = duration}, at, where);
    }
    /// Copies in the items that `other` has now.
    const Timeline &add(const Timeline &other, const At &at = {}, Location where = Location::current()) const;
    /// This and the second call() are templates so that `{}` means an At.
    template <class = void>
    const Timeline &add(const Timeline &other, const AddOptions &options,
                        Location where = Location::current()) const
    {
        return addWith(other, options, where);
    }

    /// Plays one cycle of a keyframe clip, and moves the cursor to its end. A node receives the events.
    const Timeline &clip(QObject *target, const Clip &clip, const At &at = {},
                         Location where = Location::current()) const;

    const Timeline &wait(Seconds time, Location where = Location::current()) const;
    /// Runs once in each forward pass, and sees the pose at its own time.
    const Timeline &call(std::function<void()> function, const At &at = {},
                         Location where = Location::current()) const;
    template <class = void>
    const Timeline &call(std::function<void()> function, const CallOptions &options,
                         Location where = Location::current()) const
    {
        return callWith(std::move(function), options, where);
    }
    /// Writes values of any type; rewinding past it puts the old ones back.
    const Timeline &set(const Targets &targets, const Properties &values, const At &at = {},
                        Location where = Location::current()) const;
    const Timeline &label(const QString &name, const At &at = {}, Location where = Location::current()) const;

    /// Hides Tween::start() so that a chain which ends in it is still a Timeline.
    const Timeline &start() const;

private:
    friend struct detail::Access;
    using Tween::Tween;

    const Timeline &addWith(const Timeline &other, const AddOptions &options, Location where) const;
    const Timeline &callWith(std::function<void()> function, const CallOptions &options,
                             Location where) const;
};

} // namespace waggle
