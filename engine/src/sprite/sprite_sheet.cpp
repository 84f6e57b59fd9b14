#include <waggle/sprite/sprite_sheet.h>

#include "render/painter.h"
#include "sprite/frame_geometry.h"

namespace waggle {
namespace {

constexpr qint64 maxGridFrames = 1 << 16;

QString sizeText(QSize size)
{
    return QString("%1 by %2").arg(size.width()).arg(size.height());
}

QString faultOf(const Frame &frame, const QList<QImage> &pages)
{
    if (frame.size.isEmpty())
        return "its size is " + sizeText(frame.size);
    if (!std::isfinite(frame.duration.count()) || frame.duration.count() < 0)
        return "its duration is negative or not finite";
    if (frame.source.isEmpty())
        return {};
    if (frame.page < 0 || frame.page >= pages.size())
        return QString("there is no page %1").arg(frame.page);
    const QImage &page = pages[frame.page];
    if (page.rect().contains(frame.source))
        return {};
    return QString("%1 pixels at (%2, %3) do not fit in the image, which is %4")
        .arg(sizeText(frame.source.size()))
        .arg(frame.source.x())
        .arg(frame.source.y())
        .arg(sizeText(page.size()));
}

QString faultOf(const Animation &animation, qsizetype frameCount)
{
    for (const int index : animation.frames) {
        if (index < 0 || index >= frameCount)
            return QString("there is no frame %1; the sheet has %2").arg(index).arg(frameCount);
    }
    return {};
}

} // namespace

Result<SpriteSheet> SpriteSheet::create(SheetContents contents)
{
    const qsizetype count = contents.frames.size();
    if (count == 0)
        return Error{.cause = "the sheet has no frames"};
    for (qsizetype i = 0; i < count; ++i) {
        const Frame &frame = contents.frames.at(i);
        const QString fault = faultOf(frame, contents.pages);
        if (!fault.isEmpty())
            return Error{.place =
                             "frame " + (frame.name.isEmpty() ? QString::number(i) : '"' + frame.name + '"'),
                         .cause = fault};
    }
    for (const Animation &animation : std::as_const(contents.animations)) {
        if (const QString fault = faultOf(animation, count); !fault.isEmpty())
            return Error{.place = "animation \"" + animation.name + '"', .cause = fault};
    }
    if (const QString fault = contents.autoplay ? faultOf(*contents.autoplay, count) : ""; !fault.isEmpty())
        return Error{.place = "autoplay", .cause = fault};
    for (Slice &slice : contents.slices)
        std::stable_sort(slice.keys.begin(), slice.keys.end(),
                         [](const Slice::Key &a, const Slice::Key &b) { return a.frame < b.frame; });
    for (QImage &page : contents.pages) {
        // Unlike convertTo() in some versions of Qt, this does not copy a page that has the format already.
        page = std::move(page).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        page.setDevicePixelRatio(1);
    }

    SpriteSheet sheet;
    sheet.d = std::make_shared<const SheetContents>(std::move(contents));
    return sheet;
}

Result<SpriteSheet> SpriteSheet::fromGrid(const QImage &image, QSize frameSize, const GridOptions &options)
{
    if (frameSize.isEmpty() || options.margin < 0 || options.spacing < 0)
        return Error{.cause = "a grid needs a positive frame size, and no negative margin or spacing"};
    const qint64 stepX = qint64(frameSize.width()) + options.spacing;
    const qint64 stepY = qint64(frameSize.height()) + options.spacing;
    const qint64 slack = options.spacing - 2LL * options.margin;
    const qint64 fitting = (image.width() + slack) / stepX;
    const qint64 columns = options.framesPerRow > 0 ? options.framesPerRow : fitting;
    const qint64 rows = (image.height() + slack) / stepY;
    const qint64 count = options.frameCount > 0 ? options.frameCount : columns * rows;
    if (fitting <= 0 || rows <= 0 || std::min(columns, count) > fitting || count > columns * rows)
        return Error{.cause = QString("the grid of %1 frames does not fit in the image, which is %2")
                                  .arg(sizeText(frameSize), sizeText(image.size()))};
    if (count > maxGridFrames)
        return Error{.cause =
                         QString("the grid has %1 frames; the limit is %2").arg(count).arg(maxGridFrames)};

    SheetContents contents{.pages = {image}};
    for (qint64 i = 0; i < count; ++i) {
        const QPoint corner(int(options.margin + i % columns * stepX),
                            int(options.margin + i / columns * stepY));
        contents.frames.append({.source = QRect(corner, frameSize), .size = frameSize});
    }
    return create(std::move(contents));
}

int SpriteSheet::indexOf(const QString &frameName) const
{
    const auto found = std::ranges::find(frames(), frameName, &Frame::name);
    return found == frames().end() ? -1 : int(found - frames().begin());
}

std::optional<QRect> SpriteSheet::slice(const QString &name, int frame) const
{
    const Slice::Key *key = detail::sliceKey(*this, name, frame);
    return key ? std::optional(key->bounds) : std::nullopt;
}

void SpriteSheet::drawFrame(QPainter &painter, int frame, const QRectF &target, Qt::Orientations flips) const
{
    if (frame < 0 || frame >= frames().size() || frames()[frame].source.isEmpty())
        return;
    const Frame &drawing = frames()[frame];
    const detail::Affine placement =
        detail::unpack(drawing) * detail::mirror(drawing.size, flips) * detail::fit(drawing.size, target);
    detail::paint(painter, pages()[drawing.page], drawing.source, placement);
}

const SheetContents &SpriteSheet::nothing()
{
    static const SheetContents none;
    return none;
}

} // namespace waggle
