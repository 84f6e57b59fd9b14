#include "import/atlas/atlas.h"
#include "import/atlas/numbered_series.h"
#include "import/images.h"

namespace waggle::detail {
namespace {

Frame readSubTexture(const XmlElement &element)
{
    const auto required = [&](const char *key) { return qRound(checkedCoordinate(element.number(key))); };
    const auto optional = [&](const char *key) { return checkedCoordinate(element.number(key, 0)); };

    Frame frame{.name = element.text("name"),
                .source = {required("x"), required("y"), required("width"), required("height")},
                .rotated = element.boolean("rotated", false),
                .offset = -QPointF(optional("frameX"), optional("frameY")).toPoint(),
                .size = QSizeF(optional("frameWidth"), optional("frameHeight")).toSize()};
    if (frame.size.isEmpty())
        frame.size = frame.rotated ? frame.source.size().transposed() : frame.source.size();
    if ((element.attribute("pivotX") || element.attribute("pivotY")) && !frame.size.isEmpty())
        frame.pivot =
            QPointF(optional("pivotX") / frame.size.width(), optional("pivotY") / frame.size.height());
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
    sheet.pages = {blaming(
        root, [&] { return readImage(findPageImage(path, root.text("imagePath", {}), sources), sources); })};
    sheet.animations = numberedSeries(sheet.frames);
    return sheet;
}

} // namespace waggle::detail
