#pragma once

#include "viewer/canvas_page.h"

#include <waggle/sprite/animated_sprite.h>

namespace waggle::app {

class FrameStrip;

/// Plays the animations of a sheet, each in a loop, over a strip of its frames.
class SheetPage : public CanvasPage
{
    Q_OBJECT

public:
    SheetPage();

    bool present(const Document &document) override;

private:
    QRectF bounds() const override { return m_bounds; }
    void draw(const detail::Affine &toDevice, detail::DrawList &list) const override;
    void annotate(QPainter &painter, const QTransform &toWidget) const override;

    void playCurrent();
    void showFrame();
    const Frame &frame() const { return m_sheet.frames()[m_sprite->frame()]; }

    SpriteSheet m_sheet;
    QList<Animation> m_animations; ///< The sheet's, and then one of all its frames.
    QRectF m_bounds;               ///< Around the frames of the current one, with their pivots at the origin.
    AnimatedSprite *m_sprite;
    FrameStrip *m_strip;
    QAction *m_outlines;
};

} // namespace waggle::app
