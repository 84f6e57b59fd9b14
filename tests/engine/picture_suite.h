#pragma once

#include "engine_suite.h"

#include "scene/viewed_world.h"
#include "support/letters.h"

#include <QPainter>

/// For tests that look at what the world draws.
class PictureSuite : public EngineSuite
{
protected:
    static SpriteSheet sheetOf(const QString &letters, QSize frame = {})
    {
        const QImage image = pictureOf(letters);
        return *SpriteSheet::fromGrid(image, frame.isValid() ? frame : image.size());
    }

    QImage painted(QSize size, double ratio = 1, int viewMask = Node2D::allViews)
    {
        QImage image(size * ratio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        engine->world().paint(painter, size, nullptr, viewMask);
        return image;
    }
    QString picture(int width, int height) { return lettersOf(painted({width, height})); }

    /// What a view of 1000 by 1000 would be given to draw.
    static detail::DrawList drawListOf(Engine &drawn)
    {
        const detail::ViewedWorld viewed(drawn.world());
        detail::DrawList list;
        list.reset({1000, 1000}, false);
        viewed.draw(viewed.beginPicture(list.size(), {}), list);
        return list;
    }
};
