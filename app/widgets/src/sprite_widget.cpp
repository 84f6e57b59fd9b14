#include <waggle/widgets/sprite_widget.h>

#include "scene/standalone_players.h"

#include <waggle/import/load.h>

#include <QPainter>

namespace waggle {

SpriteWidget::SpriteWidget(Engine *engine, const SpriteSheet &sheet, QWidget *parent)
    : QWidget(parent), m_players(new detail::StandalonePlayers(this))
{
    m_players->setSprite(&detail::SpriteData::of(*new AnimatedSprite(sheet, {}, m_players, {})));
    m_players->onResized = [this](QSizeF) { updateGeometry(); };
    if (engine)
        m_players->setWorld(engine->world());
    for (const auto signal :
         {&AnimatedSprite::frameChanged, &AnimatedSprite::flipChanged, &AnimatedSprite::sheetChanged})
        connect(sprite(), signal, this, qOverload<>(&QWidget::update));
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

AnimatedSprite *SpriteWidget::sprite() const
{
    return static_cast<AnimatedSprite *>(m_players->sprite()->q);
}

Animator *SpriteWidget::animator()
{
    if (!m_players->animator() || !m_players->animator()->q)
        m_players->setAnimator(detail::dataOf(*new Animator(sprite(), m_players)));
    return m_players->animator()->q;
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
