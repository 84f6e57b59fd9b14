// Writes small .aseprite files that use every part of the format: waggle-aseprite-seeds FOLDER

#include "import/ase_writer.h"

#include <QFile>

namespace {

using namespace ase;

QByteArray blendedLayers()
{
    QByteArrayList chunks;
    for (int mode = 0; mode < 19; ++mode) {
        chunks += layer({.blendMode = mode, .opacity = 200});
        chunks += cel(QString("az/m") + QChar('a' + mode), {.layer = mode, .at = {mode % 3, 0}});
    }
    return file({.size = {4, 2}}, {chunks});
}

QByteArray groups()
{
    return file({.size = {4, 4}, .depth = 16, .flags = 3},
                {{layer({.type = Group, .blendMode = 12}), layer({.type = Group, .depth = 1}),
                  layer({.depth = 2}), layer({.depth = 1}), layer({Reference}),
                  celOfType(0, {.layer = 2}, Bytes().words(2, 1).bytes(90, 255, 30, 128)),
                  cel({1, 1}, "ab", {.layer = 3, .at = {1, -1}, .zIndex = -1})},
                 {linkedCel(0, {.layer = 2})}});
}

QByteArray palettesAndLabels()
{
    const QByteArray old = chunk(0x0011, Bytes().words(1).bytes(1, 1, 63, 0, 9));
    const QByteArray slice =
        chunk(0x2022, Bytes().dwords(1, 3, 0).string("hit").dwords(0, 0, 0, 3, 4, 1, 1, 1, 2, 5, 6));
    return file({.size = {3, 2}, .depth = 8},
                {{old, userData("sprite"), layer({Background}), cel({3, 1}, Bytes().bytes(0, 1, 2)),
                  tags({tag("back", 0, 2, 1), tag("twice", 0, 1, 2, 2)}), userData("tag"), slice},
                 {palette("abc"), linkedCel(0), userData("step")},
                 {}});
}

QByteArray tilemaps()
{
    return file({.size = {6, 2}}, {{tileset({2, 2}, "../../ab/cd"), layer({.type = Tilemap}),
                                    tilemap({3, 1}, Bytes().dwords(1, 0x40000001, 0xa0000001))}});
}

} // namespace

int main(int argc, char **argv)
{
    int number = 0;
    for (const QByteArray &seed : {blendedLayers(), groups(), palettesAndLabels(), tilemaps()}) {
        QFile out(QString("%1/%2.aseprite").arg(argc > 1 ? argv[1] : ".").arg(++number));
        if (!out.open(QIODevice::WriteOnly) || out.write(seed) != seed.size())
            qFatal("cannot write %s", qPrintable(out.fileName()));
    }
}
