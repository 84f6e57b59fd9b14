#pragma once

#include <waggle/core/location.h>
#include <waggle/core/ref.h>
#include <waggle/time/span.h>
#include <waggle/time/time.h>

namespace waggle {

namespace detail {
class PlayableData;
}

/// Plays named clips, as an AnimatedSprite or a ClipPlayer does. It is all that an Animator needs to see.
class WAGGLE_EXPORT Playable : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QString clip READ clip NOTIFY clipChanged)
    Q_PROPERTY(bool finished READ isFinished NOTIFY finishedChanged)

public:
    ~Playable() override;

    /// The name of the current clip, or nothing.
    QString clip() const;
    /// A clip that does not loop has played to its end.
    bool isFinished() const;

    /// Advances by hand. Not needed while a node, an animator or an item holds the player.
    void update(Seconds dt);

    /// Watches `span` in every clip that its `clip` names. The span stays the caller's.
    void addSpan(Span *span, Location where = Location::current());

Q_SIGNALS:
    void clipChanged();
    void finishedChanged();

protected:
    Playable(detail::PlayableData *playback, QObject *parent);
    /// An override must call this, because the signal of each tick is sent only once it has a listener.
    void connectNotify(const QMetaMethod &signal) override;

    friend struct detail::Access;
    detail::Ref<detail::PlayableData> d;
};

} // namespace waggle
