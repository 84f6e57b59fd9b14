#include "import/atlas/atlas.h"

#include "import/paths.h"
#include "sprite/frame_geometry.h"

#include <QFileInfo>

namespace waggle::detail {

QString findPageImage(const QString &atlasPath, const QString &reference, Sources &sources)
{
    const QString suffix = QFileInfo(fileNameIn(reference)).suffix();
    const QString namesake = resolvePath(atlasPath, QFileInfo(atlasPath).completeBaseName() + '.'
                                                        + (suffix.isEmpty() ? "png" : suffix));
    if (reference.isEmpty())
        return namesake;
    const QString named = sources.find(atlasPath, reference);
    return !sources.exists(named) && sources.exists(namesake) ? namesake : named;
}

void appendFrame(SheetContents &sheet, Frame frame)
{
    limits::frames.check(sheet.frames.size() + 1);
    if (frame.source.width() < 0 || frame.source.height() < 0 || !frame.size.isValid())
        refuse("the frame has a negative size");
    checkImageSize(frame.size.width(), frame.size.height());
    frame.size = frame.size.expandedTo({1, 1}); // Some packers give a blank frame no size at all.
    sheet.frames.append(std::move(frame));
}

void cutFramesToPages(SheetContents &sheet, const QString &atlasPath, LoadWarnings &warnings)
{
    for (Frame &frame : sheet.frames) {
        const QRect inside = frame.source & sheet.pages.at(frame.page).rect();
        if (frame.source.isEmpty() || inside.isEmpty() || inside == frame.source)
            continue;
        const QRectF kept = inside.translated(-frame.source.topLeft());
        frame.offset = unpack(frame).map(kept).topLeft().toPoint();
        frame.source = inside;
        warnings.add(
            {atlasPath, "frame \"" + frame.name + '"', "it reaches past the edge of its image, and is cut"});
    }
}

} // namespace waggle::detail
