#include "wording.h"

#include "time/time_spec.h"

#include <array>

namespace waggle::app {
namespace {

QString summarise(const SpriteSheet &sheet)
{
    return QString("Sheet: %1, %2, %3")
        .arg(counted(sheet.frames().size(), "frame"), counted(sheet.animations().size(), "animation"),
             counted(sheet.pages().size(), "page"));
}

QString summarise(const TileMap &map)
{
    static constexpr std::array orientations{"Orthogonal", "Isometric", "Staggered", "Hexagonal"};
    return QString("%1 map: %2 tiles of %3 pixels, %4, %5")
        .arg(orientations.at(std::size_t(detail::contentsOf(map).grid.layout().orientation)),
             dimensions(map.size()), dimensions(map.tileSize()), counted(map.layerNames().size(), "layer"),
             counted(map.objects().size(), "object"));
}

QString summarise(const QList<Clip> &clips)
{
    return "Clip file: " + counted(clips.size(), "clip");
}

QString summarise(const Scene &scene)
{
    return QString("Scene: %1 pixels, %2").arg(dimensions(scene.size()), counted(scene.nodeCount(), "node"));
}

#if WAGGLE_HAS_LOTTIE
QString summarise(const LottieFile &file)
{
    return QString("Lottie animation: %1 pixels, frames %2 to %3 at %4 fps")
        .arg(dimensions(file.size().toSize()))
        .arg(file.firstFrame())
        .arg(file.lastFrame())
        .arg(file.fps());
}
#endif

} // namespace

QString counted(qint64 count, const QString &noun)
{
    return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
}

QString dimensions(QSize size)
{
    return QString("%1×%2").arg(size.width()).arg(size.height());
}

QString summaryOf(const Document &document)
{
    return std::visit([](const auto &content) { return summarise(content); }, document);
}

QString summaryOf(const detail::MapLayer &layer)
{
    using Kind = detail::MapLayer::Kind;
    if (layer.kind == Kind::Tiles)
        return counted(layer.cells.count(), "tile");
    if (layer.kind == Kind::Objects)
        return counted(layer.objectCount, "object");
    return layer.kind == Kind::Image ? "image" : "group";
}

QString summaryOf(const Clip &clip)
{
    return QString("%1 ms, %2").arg(millisecondsOf(clip.spec().duration)).arg(nameOf(clip.spec().loop));
}

std::pair<QString, QString> wordsFor(const Track &track)
{
    if (const auto *property = std::get_if<PropertyTrack>(&track))
        return {property->property.name(), counted(property->keys.size(), "key")};
    if (const auto *frames = std::get_if<FrameTrack>(&track))
        return {"frame", QString("%1 to %2")
                             .arg(frames->from)
                             .arg(frames->to ? QString::number(*frames->to) : "the last")};
    return {"function", {}};
}

QString nameOf(Loop loop)
{
    return detail::loopNames().at(int(loop));
}

double millisecondsOf(Seconds duration)
{
    return std::round(duration.count() * 1e6) / 1e3;
}

} // namespace waggle::app
