#pragma once

#include "declarative/deferred_check.h"

#include <waggle/lottie/lottie_player.h>

#include <QJSValue>
#include <QMetaMethod>
#include <QSet>
#include <QUrl>
#include <QtQml/qqml.h>

namespace waggle::qml {

struct LottiePlayerType {
    Q_GADGET
    QML_FOREIGN(waggle::LottiePlayer)
    QML_ANONYMOUS
};

/// The properties that LottieItem and Lottie2D share: a player, and the file that it plays. As in a
/// SpriteSource, changes give the same result in any order, and warnings wait until all have been made.
class LottieSource : public QObject
{
    Q_OBJECT

public:
    enum Status { Null, Ready, Error };

    /// `owner` is the declared object, for relative URLs and warnings.
    LottieSource(QObject *owner, const EngineUser &user);

    /// Loads, and from now on applies each change.
    void complete();

    LottiePlayer *player() { return &m_player; }
    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    QJSValue animations() const { return m_animations; }
    void setAnimations(const QJSValue &animations);
    /// Returns the current animation. Setting it plays that animation, and "" stops it.
    QString animation() const { return m_player.clip(); }
    void setAnimation(const QString &name);
    double progress() const { return m_player.progress(); }
    void setProgress(double progress);
    QVariantMap colors() const { return m_player.colors(); }
    void setColors(const QVariantMap &colors) { setValues(colors, slotValues()); }
    QVariantMap slotValues() const { return m_player.slotValues(); }
    void setSlotValues(const QVariantMap &values) { setValues(colors(), values); }
    bool play(const QString &name, const QJSValue &options);
    Status status() const { return m_status; }
    QString errorString() const { return m_error; }

    /// Forwards the signals that are not sent on every tick.
    template <class Owner>
    void relayTo(Owner *owner)
    {
        connect(this, &LottieSource::sourceChanged, owner, &Owner::sourceChanged);
        connect(this, &LottieSource::statusChanged, owner, &Owner::statusChanged);
        connect(&m_player, &LottiePlayer::frameEvent, owner, &Owner::frameEvent);
        connect(&m_player, &LottiePlayer::clipChanged, owner, &Owner::animationChanged);
        connect(&m_player, &LottiePlayer::finishedChanged, owner, &Owner::finishedChanged);
        connect(&m_player, &LottiePlayer::speedChanged, owner, &Owner::speedChanged);
        connect(&m_player, &LottiePlayer::essentialChanged, owner, &Owner::essentialChanged);
        connect(&m_player, &LottiePlayer::colorsChanged, owner, &Owner::colorsChanged);
        connect(&m_player, &LottiePlayer::slotValuesChanged, owner, &Owner::slotValuesChanged);
    }
    /// For the owner's connectNotify(). A listener to these signals keeps the engine awake, so they are
    /// forwarded only once the owner has one. It is static because the owner's constructor connects to other
    /// signals before there is a source.
    template <class Owner>
    static void relayTickSignal(Owner *owner, const QMetaMethod &signal)
    {
        if (signal == QMetaMethod::fromSignal(&Owner::frameChanged))
            connect(owner->lottieSource().player(), &LottiePlayer::frameChanged, owner, &Owner::frameChanged,
                    Qt::UniqueConnection);
        else if (signal == QMetaMethod::fromSignal(&Owner::progressChanged))
            connect(owner->lottieSource().player(), &LottiePlayer::progressChanged, owner,
                    &Owner::progressChanged, Qt::UniqueConnection);
    }

Q_SIGNALS:
    void sourceChanged();
    /// Is sent after every load, and when the error or the names of the animations change.
    void statusChanged();

private:
    void load();
    void setValues(const QVariantMap &colors, const QVariantMap &slotValues);
    QList<LottieAnimation> readAnimations(const LottieFile &file);
    QString wantedName() const { return m_played.isEmpty() ? m_wanted : m_played; }
    void playWanted();
    void showHeldProgress();
    void announce(bool hasNewNames);
    void warnOfDisagreements();
    Location where();

    QObject *m_owner;
    LottiePlayer m_player{{}, {}, this, {}};
    QUrl m_source;
    QJSValue m_animations;
    QString m_wanted;
    /// The name given to play(). A change of `source` clears it, but one of `animations` does not.
    QString m_played;
    /// A `progress` that is part of the declaration holds the animation there, until play() is called.
    std::optional<double> m_heldProgress;
    QString m_loadError, m_animationsError, m_error;
    DeferredCheck m_check;
    std::shared_ptr<QSet<QString>> m_warned = std::make_shared<QSet<QString>>();
    std::optional<Location> m_where;
    Status m_status = Null;
    bool m_awaitsWanted = false; ///< The file lacks the animation that was asked for.
    bool m_complete = false;
};

} // namespace waggle::qml
