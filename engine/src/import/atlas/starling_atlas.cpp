#include "import/atlas/atlas.h"
#include "import/atlas/numbered_series.h"
#include "import/images.h"
#include "sprite/frame_geometry.h"

namespace waggle::detail {
namespace {

Frame readSubTexture(const XmlElement &element)
{
    const auto required = [&](const char *key) { return qRound(checkedCoordinate(element.number(key))); };
    const auto optional = [&](const char *key) { return checkedCoordinate(element.number(key, 0)); };
    // Animate's "Sparrow v1" has the short names.
    const auto side = [&](const char *key, const char *shortKey) {
        return required(!element.attribute(key) && element.attribute(shortKey) ? shortKey : key);
    };

    Frame frame{.name = element.text("name"),
                .source = {required("x"), required("y"), side("width", "w"), side("height", "h")},
                .rotated = element.boolean("rotated", false),
                .offset = -QPointF(optional("frameX"), optional("frameY")).toPoint(),
                .size = QSizeF(optional("frameWidth"), optional("frameHeight")).toSize()};
    if (frame.size.isEmpty())
        frame.size = uprightSize(frame);
    if ((element.attribute("pivotX") || element.attribute("pivotY")) && !frame.size.isEmpty())
        frame.pivot =
            QPointF(optional("pivotX") / frame.size.width(), optional("pivotY") / frame.size.height());

    // The flags mirror the whole untrimmed frame.
    frame.mirrored.setFlag(Qt::Horizontal, element.boolean("flipX", false));
    frame.mirrored.setFlag(Qt::Vertical, element.boolean("flipY", false));
    const QRectF drawing(frame.offset, uprightSize(frame));
    frame.offset = mirror(frame.size, frame.mirrored).map(drawing).topLeft().toPoint();
    return frame;
}

/// Animate gives a pivot only for the first frame of a symbol. It is a number of pixels, whatever the size.
void passPivotsOn(SheetContents &sheet)
{
    for (const Animation &series : std::as_const(sheet.animations)) {
        std::optional<QPointF> pixels;
        for (const int index : series.frames) {
            Frame &frame = sheet.frames[index];
            if (frame.pivot)
                pixels =
                    QPointF(frame.pivot->x() * frame.size.width(), frame.pivot->y() * frame.size.height());
            else if (pixels)
                frame.pivot = QPointF(pixels->x() / frame.size.width(), pixels->y() / frame.size.height());
        }
    }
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
    passPivotsOn(sheet);
    cutFramesToPages(sheet, path, sources.warnings());
    return sheet;
}

} // namespace waggle::detail
