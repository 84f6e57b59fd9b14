#include "wording.h"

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

} // namespace waggle::app
