#include "cli/render.h"

#include "frame_drawing.h"
#include "lottie/work.h"
#include "map/map_drawing.h"
#include "render/painter.h"
#include "scene/scene_picture.h"
#include "wording.h"

#include <QPainter>

namespace waggle::app {
namespace {

constexpr int maxPictureSide = 32767; // QPainter draws no further.
constexpr qint64 maxPicturePixels = 1 << 28;
constexpr int maxSceneSeconds = 3600; // Every frame up to the moment is played.

std::optional<Error> objectionTo(QSize size)
{
    if (size.isEmpty())
        return Error{.cause = "there is nothing to draw"};
    if (std::max(size.width(), size.height()) > maxPictureSide
        || qint64(size.width()) * size.height() > maxPicturePixels)
        return Error{
            .cause = QString("the picture would be %1 pixels; the limits are %2 along a side and %3 in all")
                         .arg(dimensions(size))
                         .arg(maxPictureSide)
                         .arg(maxPicturePixels)};
    return std::nullopt;
}

template <class Draw>
Result<QImage> paintPicture(QSize size, Draw draw)
{
    if (const std::optional<Error> objection = objectionTo(size))
        return *objection;
    detail::DrawList list;
    list.reset(size, false);
    draw(list);

    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        return Error{.cause = "there is not enough memory for the picture"};
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    detail::paint(painter, list);
    painter.end();
    return picture;
}

QString mistakeFor(const SpriteSheet &sheet, const RenderOptions &options)
{
    if (options.time || !options.objects)
        return "--time is for maps and scenes and --no-objects for maps, and this is a sheet";
    const double frame = options.frame.value_or(0);
    if (frame < 0 || frame != std::floor(frame))
        return QString("--frame needs a frame's number, not \"%1\"").arg(frame);
    if (frame >= double(sheet.frames().size()))
        return QString("there is no frame %1; the last is %2").arg(frame).arg(sheet.frames().size() - 1);
    return {};
}

QString mistakeFor(const TileMap &, const RenderOptions &options)
{
    return options.frame ? "--frame is for sheets, and this is a map" : "";
}

QString mistakeFor(const QList<Clip> &, const RenderOptions &)
{
    return {};
}

QString mistakeFor(const Scene &, const RenderOptions &options)
{
    if (options.frame || !options.objects)
        return "--frame is for sheets and --no-objects for maps, and this is a scene";
    if (options.time > maxSceneSeconds)
        return QString("--time for a scene is at most %1 seconds").arg(maxSceneSeconds);
    return {};
}

Result<QImage> pictureOf(const SpriteSheet &sheet, const RenderOptions &options)
{
    const int frame = int(options.frame.value_or(0));
    return paintPicture(sheet.frames()[frame].size,
                        [&](detail::DrawList &list) { drawFrame(sheet, frame, {}, list); });
}

Result<QImage> pictureOf(const TileMap &map, const RenderOptions &options)
{
    const QRect bounds = detail::pictureBounds(map);
    const detail::MapDrawing drawing{.toDevice = detail::Affine::translation(-bounds.x(), -bounds.y()),
                                     .time = options.time.value_or(0),
                                     .objects = options.objects};
    return paintPicture(bounds.size(), [&](detail::DrawList &list) { detail::drawMap(map, drawing, list); });
}

Result<QImage> pictureOf(const QList<Clip> &, const RenderOptions &)
{
    return Error{.cause = "a clip file has no picture; render takes a sheet, a map or a scene"};
}

Result<QImage> pictureOf(const Scene &scene, const RenderOptions &options)
{
    if (const std::optional<Error> objection = objectionTo(scene.size()))
        return *objection;
    return pictureAfter(scene, Seconds(options.time.value_or(0)));
}

#if WAGGLE_HAS_LOTTIE
QString mistakeFor(const LottieFile &, const RenderOptions &options)
{
    using detail::lottie::longestSide;
    if (options.time || !options.objects)
        return "--time is for maps and scenes and --no-objects for maps, and this is a Lottie file";
    if (options.size && std::max(options.size->width(), options.size->height()) > longestSide)
        return QString("--size is at most %1 pixels along a side").arg(longestSide);
    return {};
}

Result<QImage> pictureOf(const LottieFile &file, const RenderOptions &options)
{
    Result<QImage> picture =
        file.render(options.frame.value_or(file.firstFrame()), options.size.value_or(file.size().toSize()));
    if (!picture) // The caller names the file.
        return Error{.place = picture.error().place, .cause = picture.error().cause};
    return picture;
}
#endif

} // namespace

QString mistakeIn(const RenderOptions &options, const Document &document)
{
    const auto mistakeOf = [&]<class Content>(const Content &content) {
        if (options.size && !std::is_same_v<Content, LottieFile>)
            return QString("--size is for Lottie files");
        return mistakeFor(content, options);
    };
    return std::visit(mistakeOf, document);
}

Result<QImage> render(const Document &document, const RenderOptions &options)
{
    return std::visit([&](const auto &content) { return pictureOf(content, options); }, document);
}

} // namespace waggle::app
