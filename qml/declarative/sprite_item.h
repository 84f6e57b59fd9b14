#pragma once

#include "declarative/sprite_source.h"
#include "scene/standalone_players.h"
#include "script/engine_user.h"
#include "view/effect_watch.h"

#include <QQuickPaintedItem>

namespace waggle::qml {

/// A sprite as an ordinary item, in no world. It is stretched to the item's size.
class SpriteItem : public QQuickPaintedItem, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(SpriteItem)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PRIVATE_PROPERTY(m_source, QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, int frameWidth READ frameWidth WRITE setFrameWidth NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, int frameHeight READ frameHeight WRITE setFrameHeight NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QJSValue animations READ animations WRITE setAnimations NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QString animation READ animation WRITE setAnimation NOTIFY animationChanged)
    Q_PRIVATE_PROPERTY(m_source, int frame READ frame WRITE setFrame NOTIFY frameChanged)
    Q_PRIVATE_PROPERTY(m_source, QString frameName READ frameName WRITE setFrameName NOTIFY frameChanged)
    Q_PRIVATE_PROPERTY(m_source, QStringList layers READ layers WRITE setLayers NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QString errorString READ errorString NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(m_source, waggle::qml::ScriptSprite *sprite READ sprite CONSTANT)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), bool flipX READ flipX WRITE setFlipX NOTIFY flipChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), bool flipY READ flipY WRITE setFlipY NOTIFY flipChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), bool finished READ isFinished NOTIFY finishedChanged)
    Q_PROPERTY(bool unscaled READ isUnscaled WRITE setUnscaled NOTIFY unscaledChanged)

public:
    enum Status { Null, Ready, Error };
    Q_ENUM(Status)

    explicit SpriteItem(QQuickItem *parent = nullptr);
    ~SpriteItem() override;

    detail::StandalonePlayers &players() { return *m_players; }
    bool isUnscaled() const { return m_players->isUnscaled(); }
    void setUnscaled(bool unscaled);
    SpriteSource &spriteSource() { return *m_source; }
    Status status() const { return Status(m_source->status()); }

    Q_INVOKABLE bool play(const QString &name, const QJSValue &options = {})
    {
        return m_source->play(name, options);
    }
    /// An event for its StateGraph.
    Q_INVOKABLE void send(const QString &event) { m_players->receive(event, {}); }
    /// In the item's own pixels. A binding that calls it follows the result.
    Q_INVOKABLE QRectF slice(const QString &name);

    void paint(QPainter *painter) override;
    QSGTextureProvider *textureProvider() const override;

Q_SIGNALS:
    void frameEvent(const QString &name);
    void engineChanged();
    void sourceChanged();
    void statusChanged();
    void animationChanged();
    void frameChanged();
    void flipChanged();
    void speedChanged();
    void finishedChanged();
    void unscaledChanged();

protected:
    void componentComplete() override;
    QSGNode *updatePaintNode(QSGNode *node, UpdatePaintNodeData *data) override;

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }

    EffectWatch *m_effects = new EffectWatch(this);
    detail::StandalonePlayers *m_players = new detail::StandalonePlayers(this);
    SpriteSource *m_source = new SpriteSource(this, *this);
};

} // namespace waggle::qml
