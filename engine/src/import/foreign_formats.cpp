#include "import/foreign_formats.h"

#include "import/paths.h"
#include "import/sources.h"

#include <QFileInfo>
#include <QImageReader>

namespace waggle::detail {
namespace {

struct ForeignFormat {
    const char *mark;
    const char *name;
};

constexpr ForeignFormat formatsBySuffix[] = {
    {"atlas", "a libGDX or Spine atlas"}, {"fla", "an Adobe Animate document"},
    {"kra", "a Krita document"},          {"ldtk", "an LDtk project"},
    {"ldtkl", "an LDtk level"},           {"lua", "a Lua file"},
    {"piskel", "a Piskel document"},      {"plist", "a Cocos property list"},
    {"psd", "a Photoshop document"},      {"pxo", "a Pixelorama project"},
    {"pyxel", "a Pyxel Edit document"},   {"riv", "a Rive animation"},
    {"scml", "a Spriter project"},        {"skel", "a Spine skeleton"},
    {"spine", "a Spine project"},         {"swf", "a Flash movie"},
    {"tiled-project", "a Tiled project"}, {"tps", "a TexturePacker project"},
    {"tres", "a Godot resource"},         {"tscn", "a Godot scene"},
    {"world", "a Tiled world"},           {"xcf", "a GIMP document"},
};

/// By a key of the root object that none of Waggle's formats has.
constexpr ForeignFormat formatsByJsonKey[] = {
    {"__header__", "an LDtk file"},
    {"jsonVersion", "an LDtk project"},
    {"ogmoVersion", "an Ogmo Editor file"},
    {"bones", "a Spine skeleton"},
    {"armature", "a DragonBones skeleton"},
    {"SubTexture", "a DragonBones atlas"},
    {"ATLAS", "a sprite map of Adobe Animate"},
    {"AN", "a timeline of Adobe Animate"},
    {"ANIMATION", "a timeline of Adobe Animate"},
    {"images", "an EaselJS sheet"},
    {"maps", "a Tiled world"},
};

constexpr ForeignFormat formatsByXmlRoot[] = {
    {"plist", "a Cocos property list"},
    {"spriter_data", "a Spriter project"},
    {"font", "a bitmap font"},
};

/// Qt reads these only with a plugin that may not be installed.
constexpr ForeignFormat optionalImageFormats[] = {
    {"avif", "an AVIF"}, {"gif", "a GIF"},  {"jpeg", "a JPEG"}, {"jpg", "a JPEG"},  {"svg", "an SVG"},
    {"tga", "a TGA"},    {"tif", "a TIFF"}, {"tiff", "a TIFF"}, {"webp", "a WebP"},
};

template <std::size_t count, class Test>
const char *findFormat(const ForeignFormat (&formats)[count], Test hasMark)
{
    for (const ForeignFormat &format : formats) {
        if (hasMark(format.mark))
            return format.name;
    }
    return nullptr;
}

const char *nameByContents(const QString &path, const QString &suffix)
{
    if (suffix == "json") {
        const Spec json = Sources().json(path);
        return findFormat(formatsByJsonKey, [&](const char *key) { return bool(SpecView(json)[key]); });
    }
    if (suffix == "xml") {
        const XmlElement root = Sources().xml(path);
        if (root.name == "TextureAtlas" && root.child("sprite"))
            return "TexturePacker's generic XML";
        return findFormat(formatsByXmlRoot, [&](const char *name) { return root.name == name; });
    }
    return nullptr;
}

bool isLottieFile(const QString &path)
{
    const QString suffix = suffixOf(path);
    const auto hasFrameRate = [&] {
        const Spec json = Sources().json(path);
        return bool(SpecView(json)["fr"]);
    };
    if (suffix != "json")
        return suffix == "lottie" || suffix == "tgs";
    const Result<bool> found = attempt(path, hasFrameRate);
    return found && *found;
}

} // namespace

std::optional<QString> foreignFormatCause(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    if (isLottieFile(path)) {
        return WAGGLE_HAS_LOTTIE
                   ? "this is a Lottie animation, for LottieItem, Lottie2D, LottieWidget or loadLottie()"
                   : "this is a Lottie animation, and Waggle was built without WAGGLE_BUILD_LOTTIE";
    }
    const QString suffix = suffixOf(path);
    const auto isSuffix = [&](const char *mark) { return suffix == mark; };
    const char *name = findFormat(formatsBySuffix, isSuffix);
    if (!name) {
        const Result<const char *> found = attempt(path, [&] { return nameByContents(path, suffix); });
        name = found ? *found : nullptr;
    }
    const char *image = findFormat(optionalImageFormats, isSuffix);
    if ((!name && !image) || QImageReader::supportedImageFormats().contains(suffix.toLatin1()))
        return std::nullopt;
    if (image)
        return QString("this is %1 image, and Qt has no plugin for that format here").arg(image);
    return QString("this is %1, a format that Waggle does not read").arg(name);
}

} // namespace waggle::detail
