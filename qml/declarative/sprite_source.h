#pragma once

#include "declarative/deferred_check.h"
#include "script/script_sprite.h"
#include "sprite/animation_table.h"

#include <QSet>
#include <QUrl>

namespace waggle::qml {

/// The properties that Sprite2D and SpriteItem share: a sprite, and the file that its sheet comes from.
///
/// Each change applies at once, and remembers what was asked for, so that changes give the same sprite in
/// any order. Warnings that two properties disagree wait until all have changed.
class SpriteSource : public QObject
{
    Q_OBJECT

public:
    enum Status { Null, Ready, Error };

    /// `owner` is the declared object, for relative URLs and warnings.
    SpriteSource(QObject *owner, const EngineUser &user);

    /// Loads, and from now on applies each change.
    void complete();

    /// Until then it has no sheet. statusChanged() follows.
    bool isComplete() const { return m_complete; }
    ScriptSprite *sprite() { return &m_sprite; }
    QUrl source() const { return m_source; }
    void setSource(const QUrl &source);
    int frameWidth() const { return m_frameWidth; }
    void setFrameWidth(int width) { reloadWith(m_frameWidth, width); }
    int frameHeight() const { return m_frameHeight; }
    void setFrameHeight(int height) { reloadWith(m_frameHeight, height); }
    QStringList layers() const { return m_layers; }
    void setLayers(const QStringList &layers);
    QJSValue animations() const { return m_animations; }
    void setAnimations(const QJSValue &animations);
    /// Returns the current animation. Setting it plays that animation, and "" stops it.
    QString animation() const { return m_sprite.clip(); }
    void setAnimation(const QString &name);
    int frame() const { return m_sprite.frame(); }
    void setFrame(int frame);
    QString frameName() const { return m_sprite.frameName(); }
    /// It ends the animation. With "" the frame stays.
    void setFrameName(const QString &name);
    bool play(const QString &name, const QJSValue &options);
    Status status() const { return m_status; }
    QString errorString() const { return m_error; }

Q_SIGNALS:
    void sourceChanged();
    /// Is sent after every load, and when the error or the names of the animations change.
    void statusChanged();

private:
    template <class T>
    void reloadWith(T &field, const T &value)
    {
        if (std::exchange(field, value) == value)
            return;
        if (m_complete)
            load();
        applyChange();
    }
    void load();
    void applyChange();
    void apply();
    QString configureSprite();
    Result<detail::AnimationTable> readAnimations(const SpriteSheet &sheet);
    void showWantedFrame();
    void showNamedFrame();
    QStringList disagreements() const;
    void warnOfDisagreements();
    Location where();

    QObject *m_owner;
    ScriptSprite m_sprite{this};
    QUrl m_source;
    int m_frameWidth = 0;
    int m_frameHeight = 0;
    QStringList m_layers;
    QJSValue m_animations;
    std::optional<QString> m_wanted;
    /// The name given to play(). A change of `source` clears it, but one of `animations` does not.
    QString m_played;
    std::optional<int> m_wantedFrame;
    QString m_wantedFrameName;             ///< Until an animation or another frame is asked for.
    std::optional<SpriteSheet> m_newSheet; ///< Loaded, and not yet given to the sprite.
    QString m_loadError;
    QString m_error;
    DeferredCheck m_check;
    QStringList m_warned;
    std::shared_ptr<QSet<QString>> m_mistakesInAnimations = std::make_shared<QSet<QString>>();
    std::optional<Location> m_where;
    Status m_status = Null;
    bool m_sourceGiven = false;
    bool m_frameDeclared = false;
    bool m_awaitsWanted = false; ///< The sprite lacks the animation that was asked for.
    bool m_gridMisfits = false;  ///< The file can be read, but not with this frame size.
    bool m_complete = false;
};

} // namespace waggle::qml
