#pragma once

#include <waggle/time/blend_space.h>
#include <waggle/time/playable.h>

#include <QStringList>

#include <functional>
#include <optional>

namespace waggle {

namespace detail {
class AnimatorData;
}

struct StateOptions {
    /// By default the state's own name. Empty: the state plays nothing.
    std::optional<QString> clip{};
    /// By default a sprite's animation repeats, and a keyframe clip does as it was defined.
    std::optional<Loop> loop{};
    std::optional<double> speed{};
    /// While the clip plays, only a score above `priority` interrupts; anything less is queued.
    bool lock = false;
    double priority = 0;
    QString exitTo{}; ///< Where to go when the clip finishes, unless something is queued.
    bool initial = false;
    Seconds blend{};       ///< Cross-fades a keyframe clip in, unless the transition says how.
    QList<Span *> spans{}; ///< They stay the caller's.
    std::function<void()> onEnter{};
    std::function<void()> onExit{};
    std::function<void()> onComplete{}; ///< Once a visit.
    /// Plays in place of the clip, on a MixLayer or a sprite. It stays the caller's.
    BlendSpace *blendSpace = nullptr;
    /// Locks, also after the clip has ended, and queues nothing. Only a higher score or `force` ends it.
    bool hold = false;
};

struct TransitionOptions {
    double priority = 0; ///< Its score is this plus the priority of its destination.
    bool atEnd = false;  ///< Waits for the end of the current cycle.
    Seconds blend{};
};

struct SetOptions {
    bool restart = false; ///< Enters the current state again.
    bool force = false;   ///< Breaks any lock.
};

/// The states that a transition leaves: one, several, or `"*"` for any.
struct From {
    From(const char *name) : names{QString::fromUtf8(name)} {}
    From(const QString &name) : names{name} {}
    From(QStringList list) : names(std::move(list)) {}
    From(std::initializer_list<QString> list) : names(list) {}

    QStringList names;
};

/// A graph of states that decides which clip plays, over a sprite's animations or over keyframe clips.
/// In a tick it advances the clip, follows an exit, then takes at most one transition: events before
/// conditions, then the higher score, then the first declared.
class WAGGLE_EXPORT Animator : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QString current READ current NOTIFY currentChanged)
    Q_PROPERTY(QString queued READ queued NOTIFY statusChanged)
    Q_PROPERTY(bool locked READ isLocked NOTIFY statusChanged)
    Q_PROPERTY(double timeInState READ secondsInState NOTIFY timeInStateChanged)
    Q_PROPERTY(QStringList states READ states NOTIFY statesChanged)

public:
    /// Without a player it still changes state, but nothing locks or completes.
    explicit Animator(Playable *player = nullptr, QObject *parent = nullptr);
    ~Animator() override;

    /// Adds or replaces a state. The first is the initial one, unless another says so.
    Animator &add(const QString &name, const StateOptions &options = {},
                  Location where = Location::current());
    /// A condition, polled on every tick. It never re-enters the current state.
    Animator &when(const From &from, const QString &to, std::function<bool()> condition,
                   const TransitionOptions &options = {}, Location where = Location::current());
    /// A transition on an event from send(), or from the node that holds the animator.
    Animator &onEvent(const From &from, const QString &to, const QString &event,
                      const TransitionOptions &options = {}, Location where = Location::current());

    /// Enters the named or the initial state, whatever the current one is.
    Animator &start(const QString &name = {}, Location where = Location::current());
    /// Changes state at once, or queues the change if a lock blocks it.
    Animator &set(const QString &name, const SetOptions &options = {}, Location where = Location::current());
    /// The event acts when the animator next chooses, and is dropped if no transition takes it then.
    Animator &send(const QString &event);
    /// Advances by hand. Not needed while a node holds the animator.
    Animator &update(Seconds dt);

    QString current() const;
    QString queued() const;
    bool isLocked() const;
    Seconds timeInState() const { return Seconds(secondsInState()); }
    QStringList states() const;

Q_SIGNALS:
    void currentChanged();
    void statusChanged();
    void timeInStateChanged();
    void statesChanged();

protected:
    /// An override must call this, because the signal of each tick is sent only once it has a listener.
    void connectNotify(const QMetaMethod &signal) override;

private:
    friend struct detail::Access;
    double secondsInState() const;

    detail::Ref<detail::AnimatorData> d;
};

} // namespace waggle
