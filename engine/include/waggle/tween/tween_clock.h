#pragma once

#include <waggle/tween/spring.h>
#include <waggle/tween/timeline.h>

#include <QObject>

namespace waggle {

namespace detail {
class ClockData;
}

/// The live tweens, timelines and springs, which move in the order in which they joined. An Engine has one
/// and ticks it; one made by hand is ticked by hand.
class WAGGLE_EXPORT TweenClock : public QObject
{
    Q_OBJECT
    Q_PROPERTY(int size READ size)

public:
    explicit TweenClock(QObject *parent = nullptr);
    ~TweenClock() override;

    /// Paused ones count.
    int size() const;

    void add(const Tween &tween);
    /// Makes the tween manual, without cancelling it.
    void remove(const Tween &tween);
    /// Cancels and removes everything.
    void clear();
    /// Cancels all that animates `targets`, or only these keys of them. A timeline loses only those children.
    void kill(const Targets &targets, const QList<Key> &keys = {});
    /// Takes the keys of `source` from every other tween here, as `source` does when it begins.
    void overwrite(const Tween &source);

    void tick(const FrameTime &time);

private:
    friend struct detail::Access;
    detail::Ref<detail::ClockData> d;
};

} // namespace waggle
