#include "declarative/sprite_item.h"

#include "declarative/sprite_owner.h"
#include "runtime/engine_data.h"
#include "script/binding_dependencies.h"
#include "script/script_engine.h"
#include "sprite/frame_geometry.h"

#include <QPainter>

namespace waggle::qml {

SpriteItem::SpriteItem(QQuickItem *parent) : QQuickPaintedItem(parent), EngineUser(this)
{
    setSmooth(false); // Most sheets are pixel art.
    m_node->setSprite(m_source->sprite());
    relaySpriteSignals(*m_source, *this);
    connect(m_node, &Node2D::paceChanged, this, &SpriteItem::unscaledChanged);
    connect(m_node, &Node2D::widthChanged, this, [this] { setImplicitWidth(m_node->width()); });
    connect(m_node, &Node2D::heightChanged, this, [this] { setImplicitHeight(m_node->height()); });

    const auto redraw = [this] {
        if (m_effects->mayRedraw())
            update();
    };
    for (const auto signal : {&SpriteItem::frameChanged, &SpriteItem::flipChanged, &SpriteItem::statusChanged,
                              &SpriteItem::animationChanged})
        connect(this, signal, m_effects, redraw);
    connect(m_effects, &EffectWatch::redrawDue, this, redraw);
    connect(this, &QQuickItem::smoothChanged, m_effects, redraw);
}

SpriteItem::~SpriteItem()
{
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
    detail::dataOf(scriptEngine()->engine())->hostOffstage(*m_node);
}

QRectF SpriteItem::slice(const QString &name)
{
    const Ref<Bridge> bridge = Bridge::of(this);
    dependOn(*bridge, *this, {"width", "height"});
    dependOnSlices(*bridge, *m_node);
    const QRectF inBox = m_node->slice(name);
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
