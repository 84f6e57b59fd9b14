#include "import/image_sheet.h"

#include "import/animations.h"
#include "import/aseprite/packer.h"
#include "import/images.h"

#include <QImageReader>

namespace waggle::detail {
namespace {

SheetContents readAnimatedImage(QImageReader &reader, QSize size)
{
    const int count = reader.imageCount();
    limits::frames.check(count);
    limits::pixels.check(count * areaOf(size));

    FramePacker packer;
    int read = 0;
    for (; read < count; ++read) {
        const QImage image = reader.read();
        // A file that is damaged after its first frame still has the frames before the damage.
        if (image.size() != size && read > 0)
            break;
        if (image.isNull())
            refuse("not an image that can be read: " + reader.errorString());
        if (image.size() != size)
            refuse("the image does not have the size that its header gave");
        // The delay before the next image is the duration of the one just read.
        packer.add({.size = size, .duration = Seconds(std::max(reader.nextImageDelay(), 0) / 1000.0)},
                   image.convertToFormat(QImage::Format_ARGB32));
    }

    // loopCount() is the number of passes after the first, or -1 for ever. Some programs write the largest
    // count that the format has to mean for ever, so a run longer than any sheet loops too.
    const qint64 passes = reader.loopCount() + 1LL;
    SheetContents sheet = std::move(packer).pack();
    sheet.autoplay = allFrames(read, passes * read > limits::frames.most ? 0 : int(passes));
    return sheet;
}

} // namespace

SheetContents readImageSheet(const QString &path, Sources &sources)
{
    ImageList images(sources);
    const QSize size = images.add({path}).size;

    const std::unique_ptr<QFile> file = sources.open(path);
    QImageReader reader(file.get());
    reader.setDecideFormatFromContent(true);
    // An icon file has several images too, but they are no animation.
    if (reader.supportsAnimation() && reader.imageCount() > 1)
        return readAnimatedImage(reader, size);
    return {.pages = images.decode(), .frames = {{.source = QRect({}, size), .size = size}}};
}

} // namespace waggle::detail
