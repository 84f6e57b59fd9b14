#include "import/formats.h"

#include "import/aseprite/aseprite.h"
#include "import/atlas/atlas.h"
#include "import/foreign_formats.h"
#include "import/image_sheet.h"
#include "import/images.h"
#include "import/paths.h"
#include "import/tiled/map_reader.h"

namespace waggle::detail {
namespace {

using SheetReader = SheetContents (*)(const QString &path, Sources &sources);

SheetReader sheetReaderFor(const QString &path)
{
    const QString suffix = suffixOf(path);
    if (suffix == "aseprite" || suffix == "ase")
        return readAseprite;
    if (suffix == "json")
        return readJsonAtlas;
    if (suffix == "xml")
        return readStarlingAtlas;
    return readImageSheet;
}

FileKind kindOfJson(const Spec &json)
{
    const SpecView root(json);
    if (root["waggle"] || root["clips"])
        return FileKind::Clips;
    if (root["frames"] || root["textures"])
        return FileKind::Sheet;
    if (root["fr"] || root["op"])
        return FileKind::Lottie;
    if (root["layers"])
        return FileKind::Map;
    refuse(
        R"(not a sheet, a map, a clip file or a Lottie file: it has no "frames", "textures", "layers" or "clips")");
}

} // namespace

FileKind kindOf(const QString &path)
{
    const QString suffix = suffixOf(path);
    if (suffix == "json")
        return namingForeignFormat(path, [&] { return kindOfJson(Sources().json(path)); });
    if (suffix == "lottie" || suffix == "tgs")
        return FileKind::Lottie;
    if (suffix == "tmx" || suffix == "tmj" || (suffix == "xml" && Sources().xml(path).name == "map"))
        return FileKind::Map;
    if (suffix == "tsx" || suffix == "tsj" || suffix == "tx" || suffix == "tj")
        refuse("a tileset or a template is opened through a map that uses it");
    return FileKind::Sheet;
}

SpriteSheet readSheet(const QString &path, const QStringList &layers, Sources &sources)
{
    const SheetReader read = sheetReaderFor(path);
    SpriteSheet sheet = valueOrRefuse(SpriteSheet::create(
        read == readAseprite ? readAsepriteLayers(path, layers, sources) : read(path, sources)));
    sources.warnings().report(Topic::Sprite, path);
    return sheet;
}

SpriteSheet readGrid(const QString &path, QSize frameSize, const GridOptions &options, Sources &sources)
{
    if (sheetReaderFor(path) != readImageSheet)
        refuse("a frame size is for cutting up a plain image, and this file has its own frames");
    return valueOrRefuse(SpriteSheet::fromGrid(readImage(path, sources), frameSize, options));
}

TileMap readMap(const QString &path, Sources &sources)
{
    TileMap map = makeMap(tiled::read(path, sources));
    sources.warnings().report(Topic::World, path);
    return map;
}

} // namespace waggle::detail
