#pragma once

#include "map/map_drawing.h"
#include "render/painter.h"
#include "sprite/frame_geometry.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <waggle/import/load.h>

#include <QPainter>

/// Gives each test an empty folder, and paints what it loads through the draw list.
class ImportSuite : public Suite
{
protected:
    using Affine = waggle::detail::Affine;
    using DrawList = waggle::detail::DrawList;
    using MapDrawing = waggle::detail::MapDrawing;

    void setUp() override { files = std::make_unique<Scratch>(); }

    /// An error gives a null value and a warning, which fails the test.
    template <class T>
    static T loaded(const waggle::Result<T> &result)
    {
        if (!result)
            qWarning("%s", qPrintable(result.error().message()));
        return result ? *result : T();
    }

    static QImage painted(const DrawList &list)
    {
        QImage image(list.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        waggle::detail::paint(painter, list);
        return image;
    }

    static QImage frameImage(const waggle::SpriteSheet &sheet, int index, Qt::Orientations flips = {})
    {
        if (index >= sheet.frames().size())
            return {};
        const waggle::Frame &frame = sheet.frames()[index];
        DrawList list;
        list.reset(frame.size, false);
        list.add(sheet.pages().value(frame.page), frame.source,
                 waggle::detail::unpack(frame) * waggle::detail::mirror(frame.size, flips), {},
                 DrawList::Snap::UnlessStretched);
        return painted(list);
    }

    static QImage viewImage(const waggle::TileMap &map, const QRect &view, MapDrawing drawing = {})
    {
        if (view.isEmpty())
            return {};
        DrawList list;
        list.reset(view.size(), false);
        drawing.toDevice = Affine::translation(-view.x(), -view.y());
        waggle::detail::drawMap(map, drawing, list);
        return painted(list);
    }

    static QString frameLetters(const waggle::SpriteSheet &sheet, int index)
    {
        return lettersOf(frameImage(sheet, index));
    }

    static QString mapLetters(const waggle::TileMap &map, const MapDrawing &drawing = {})
    {
        return lettersOf(viewImage(map, waggle::detail::pictureBounds(map), drawing));
    }

    /// "walk: 0 1 2 loop; jump: 3"
    static QString animationsOf(const waggle::SpriteSheet &sheet)
    {
        QStringList all;
        for (const waggle::Animation &animation : sheet.animations()) {
            QString &text = all.emplaceBack(animation.name + ':');
            for (const int frame : animation.frames)
                text += QString(" %1").arg(frame);
            text += animation.loop ? " loop" : "";
        }
        return all.join("; ");
    }

    std::unique_ptr<Scratch> files;
};
