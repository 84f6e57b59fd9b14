#include "import/atlas/atlas.h"

#include "import/paths.h"

#include <QFileInfo>

namespace waggle::detail {

QString findPageImage(const QString &atlasPath, const QString &reference, Sources &sources)
{
    const QString fileName = QString(reference).replace('\\', '/').section('/', -1);
    const QString suffix = QFileInfo(fileName).suffix();
    const QString namesake =
        QFileInfo(atlasPath).completeBaseName() + '.' + (suffix.isEmpty() ? "png" : suffix);

    const QString named = resolvePath(atlasPath, reference.isEmpty() ? namesake : reference);
    for (const QString &path : {named, resolvePath(atlasPath, fileName), resolvePath(atlasPath, namesake)}) {
        if (sources.exists(path))
            return path;
    }
    return named;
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

} // namespace waggle::detail
