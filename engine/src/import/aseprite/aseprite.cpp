#include "import/aseprite/aseprite.h"

#include "import/aseprite/compositor.h"
#include "import/aseprite/packer.h"
#include "import/sheet_layers.h"

namespace waggle::detail {
namespace {

/// That of the topmost cel that has any.
QString celText(const ase::Frame &frame)
{
    const auto cel = std::find_if(frame.cels.rbegin(), frame.cels.rend(),
                                  [](const ase::Cel &each) { return !each.userData.isEmpty(); });
    return cel == frame.cels.rend() ? QString() : cel->userData;
}

QStringList pathsOf(const std::vector<ase::Layer> &layers)
{
    QStringList paths;
    Budget letters(limits::layerPathLetters);
    for (const ase::Layer &layer : layers) {
        paths.append(layer.parent < 0 ? layer.name : paths[layer.parent] + '/' + layer.name);
        letters.spend(paths.last().size());
    }
    return paths;
}

/// A layer that is named is drawn even if it is hidden. A group that is named brings its visible layers.
void drawOnly(const QStringList &names, std::vector<ase::Layer> &layers, const QStringList &paths)
{
    for (qsizetype i = 0; i < paths.size(); ++i) {
        ase::Layer &layer = layers[i];
        const bool isNamed =
            std::ranges::any_of(names, [&](const QString &name) { return namesLayer(name, paths[i]); });
        const bool isInDrawnGroup = layer.visible && layer.parent >= 0 && layers[layer.parent].drawn;
        layer.drawn = !layer.reference && (isNamed || isInDrawnGroup);
    }
}

} // namespace

SheetContents readAsepriteLayers(const QString &path, const QStringList &layers, Sources &sources)
{
    const QByteArray bytes = sources.open(path)->readAll();
    ase::Document document = ase::parse(bytes);
    const QStringList paths = pathsOf(document.layers);
    if (!layers.isEmpty())
        drawOnly(layers, document.layers, paths);
    ase::Compositor compositor(document);
    FramePacker packer;
    for (const ase::Frame &frame : document.frames) {
        const ase::Picture picture = compositor.flatten(frame);
        packer.add({.offset = picture.position,
                    .size = document.size,
                    .duration = Seconds(frame.milliseconds / 1000.0),
                    .userData = celText(frame)},
                   picture.image);
    }

    SheetContents sheet = std::move(packer).pack();
    sheet.animations = document.animations.all();
    if (sheet.animations.isEmpty() && sheet.frames.size() > 1)
        sheet.autoplay = allFrames(int(sheet.frames.size()));
    sheet.layers = paths;
    sheet.slices = document.slices;
    sheet.userData = document.userData;
    return sheet;
}

std::optional<QSize> asepriteCanvasSize(QByteArrayView header)
{
    if (header.size() < ase::headerBytes)
        return std::nullopt;
    ase::ByteReader in(header);
    in.skip(4); // The size of the file.
    if (in.word() != ase::fileMagic)
        return std::nullopt;
    in.skip(2); // The number of frames.
    return QSize{in.word(), in.word()};
}

QImage readAsepriteImage(QByteArrayView bytes)
{
    ase::Document document = ase::parse(bytes);
    document.frames.resize(1);
    const ase::Picture picture = ase::Compositor(document).flatten(document.frames.front());
    if (!picture.image.isNull())
        return picture.image.copy({-picture.position, document.size});
    QImage blank(document.size, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace waggle::detail
