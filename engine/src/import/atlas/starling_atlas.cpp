#include "import/animations.h"
#include "import/atlas/atlas.h"

namespace waggle::detail {
namespace {

Frame readSubTexture(const XmlElement &element)
{
    const auto required = [&](const char *key) { return toPixels(element.number(key)); };
    const auto optional = [&](const char *key) { return toPixels(element.number(key, 0)); };

    Frame frame{.name = element.text("name"),
                .source = {required("x"), required("y"), required("width"), required("height")},
                .rotated = element.boolean("rotated", false),
                .offset = {-optional("frameX"), -optional("frameY")},
                .size = {optional("frameWidth"), optional("frameHeight")}};
    if (frame.size.isEmpty())
        frame.size = frame.rotated ? frame.source.size().transposed() : frame.source.size();
    if ((element.attribute("pivotX") || element.attribute("pivotY")) && !frame.size.isEmpty())
        frame.pivot = QPointF(element.number("pivotX", 0) / frame.size.width(),
                              element.number("pivotY", 0) / frame.size.height());
    return frame;
}

} // namespace

SheetContents readStarlingAtlas(const QString &path, Sources &sources)
{
    const XmlElement root = sources.xml(path);
    if (root.name != "TextureAtlas")
        root.refuse("not an atlas: expected <TextureAtlas>");

    SheetContents sheet;
    for (const XmlElement &element : root.children) {
        if (element.name == "SubTexture")
            blaming(element, [&] { appendFrame(sheet, readSubTexture(element)); });
    }
    sheet.pages = {blaming(root, [&] { return readPageImage(path, root.text("imagePath", {}), sources); })};
    sheet.animations = numberedSeries(sheet.frames);
    return sheet;
}

} // namespace waggle::detail
