#include "declarative/sprite_item.h"

#include "declarative/sprite_owner.h"
#include "script/binding_dependencies.h"
#include "script/script_engine.h"
#include "sprite/frame_geometry.h"

#include <QPainter>

namespace waggle::qml {

SpriteItem::SpriteItem(QQuickItem *parent) : QQuickPaintedItem(parent), EngineUser(this)
{
    setSmooth(false); // Most sheets are pixel art.
    m_players->setSprite(&detail::SpriteData::of(*m_source->sprite()));
    m_players->onResized = [this](QSizeF size) { setImplicitSize(size.width(), size.height()); };
    relaySpriteSignals(*m_source, *this);

    const auto redraw = [this] {
        if (m_effects->mayRedraw())
            update();
    };
    for (const auto signal : {&SpriteItem::frameChanged, &SpriteItem::flipChanged, &SpriteItem::sourceChanged,
                              &SpriteItem::animationChanged})
        connect(this, signal, m_effects, redraw);
    connect(m_effects, &EffectWatch::redrawDue, this, redraw);
    connect(this, &QQuickItem::smoothChanged, m_effects, redraw);
}

SpriteItem::~SpriteItem()
{
    m_players->onResized = nullptr;
    delete m_effects;
}

void SpriteItem::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    complete();
    m_source->complete();
}

void SpriteItem::attach()
{
    m_players->setWorld(scriptEngine()->engine().world());
}

void SpriteItem::setUnscaled(bool unscaled)
{
    if (m_players->setUnscaled(unscaled))
        Q_EMIT unscaledChanged();
}

QRectF SpriteItem::slice(const QString &name)
{
    const Ref<Bridge> bridge = Bridge::of(this);
    dependOn(*bridge, *this, {"width", "height"});
    dependOnSlices(*bridge, *m_source->sprite());
    const QRectF inBox = m_source->sprite()->AnimatedSprite::slice(name);
    return inBox.isEmpty() ? inBox : detail::fit(m_source->sprite()->size(), boundingRect()).map(inBox);
}

QSGNode *SpriteItem::updatePaintNode(QSGNode *node, UpdatePaintNodeData *data)
{
    node = QQuickPaintedItem::updatePaintNode(node, data);
    m_effects->watch(node);
    return node;
}

QSGTextureProvider *SpriteItem::textureProvider() const
{
    m_effects->noteTextureUse();
    return QQuickPaintedItem::textureProvider();
}

void SpriteItem::paint(QPainter *painter)
{
    painter->setRenderHint(QPainter::SmoothPixmapTransform, smooth());
    m_source->sprite()->draw(*painter, boundingRect());
}

} // namespace waggle::qml
