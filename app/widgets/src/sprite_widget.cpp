#include <waggle/widgets/sprite_widget.h>

#include "runtime/engine_data.h"

#include <waggle/import/load.h>

#include <QPainter>

namespace waggle {

SpriteWidget::SpriteWidget(Engine *engine, const SpriteSheet &sheet, QWidget *parent)
    : QWidget(parent), m_node(new Node2D(this))
{
    m_node->setSprite(new AnimatedSprite(sheet, {}, m_node, {}));
    if (engine)
        detail::dataOf(*engine)->hostOffstage(*m_node);
    for (const auto signal :
         {&AnimatedSprite::frameChanged, &AnimatedSprite::flipChanged, &AnimatedSprite::sheetChanged})
        connect(sprite(), signal, this, qOverload<>(&QWidget::update));
    for (const auto signal : {&Node2D::widthChanged, &Node2D::heightChanged})
        connect(m_node, signal, this, &QWidget::updateGeometry);
}

SpriteWidget::SpriteWidget(Engine *engine, const QString &path, QWidget *parent, Location where)
    : SpriteWidget(engine, SpriteSheet(), parent)
{
    if (const Result<SpriteSheet> sheet = loadSheet(path)) {
        sprite()->setSheet(*sheet, {}, where);
    } else {
        m_error = sheet.error().message();
        detail::warn(detail::Topic::Sprite, where, m_error);
    }
}

Animator *SpriteWidget::animator()
{
    auto *graph = m_node->findChild<Animator *>();
    if (!graph) {
        graph = new Animator(sprite(), m_node);
        m_node->setAnimator(graph);
    }
    return graph;
}

void SpriteWidget::setZoom(double zoom)
{
    if (!(zoom > 0 && std::isfinite(zoom)))
        return;
    m_zoom = zoom;
    updateGeometry();
}

void SpriteWidget::setSmooth(bool smooth)
{
    m_smooth = smooth;
    update();
}

QSize SpriteWidget::sizeHint() const
{
    return (sprite()->size() * m_zoom).toSize();
}

void SpriteWidget::paintEvent(QPaintEvent *)
{
    const QSizeF natural = sprite()->size();
    if (natural.isEmpty())
        return;
    // In device pixels, so that whole multiples stay whole at any ratio.
    const double ratio = devicePixelRatioF();
    const QSizeF room = QSizeF(size()) * ratio;
    double scale = std::min(room.width() / natural.width(), room.height() / natural.height());
    if (!m_smooth && scale >= 1)
        scale = std::floor(scale);
    const QSizeF margin = (room - natural * scale) / 2;

    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_smooth);
    painter.scale(1 / ratio, 1 / ratio);
    sprite()->draw(painter,
                   QRectF({std::floor(margin.width()), std::floor(margin.height())}, natural * scale));
}

} // namespace waggle
