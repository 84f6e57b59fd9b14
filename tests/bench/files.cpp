// Whether loading is linear in the size of a file, and drawing a map independent of its size.

#include "bench/bench.h"
#include "support/scratch.h"

#include <waggle/import/load.h>
#include <waggle/runtime/engine.h>

#include <QPainter>

namespace bench {
namespace {

constexpr int tileSide = 16;

/// A chequerboard of the tiles `a` and `b`.
QString writeMap(const Scratch &scratch, int side)
{
    QByteArrayList cells;
    for (int i = 0; i < side * side; ++i)
        cells.append((i / side + i % side) % 2 ? "2" : "1");
    const QString text =
        R"(<map orientation="orthogonal" width="%1" height="%1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2">
            <image source="tiles.png" width="32" height="16"/>
        </tileset>
        <layer name="ground" width="%1" height="%1"><data encoding="csv">%2</data></layer>
    </map>)";
    return scratch.write(QString("%1.tmx").arg(side), text.arg(side).arg(cells.join(',')).toUtf8());
}

/// In hash form, whose order of keys has to be kept.
QString writeAtlas(const Scratch &scratch, int frames)
{
    QStringList entries;
    for (int i = 0; i < frames; ++i)
        entries.append(QString(R"("frame %1": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}})").arg(i));
    const QString text = R"({"frames": {%1}, "meta": {"image": "tiles.png"}})";
    return scratch.write(QString("%1.json").arg(frames), text.arg(entries.join(',')).toUtf8());
}

/// The cost of a kilobyte.
Contender loading(const QString &path, const std::function<bool(const QString &)> &loadsRight)
{
    return [=] {
        const double cost = timed([&] { verify(loadsRight(path), path + " loads whole"); });
        return cost / double(QFileInfo(path).size()) * 1000;
    };
}

void raceLoads(const Scratch &scratch)
{
    const auto map = [&](int side) {
        return loading(writeMap(scratch, side), [side](const QString &path) {
            const auto loaded = waggle::loadMap(path);
            return loaded && loaded->tileAt("ground", side * tileSide - 1, side * tileSide - 1);
        });
    };
    const auto atlas = [&](int frames) {
        return loading(writeAtlas(scratch, frames), [frames](const QString &path) {
            const auto loaded = waggle::loadSheet(path);
            return loaded && loaded->frames().size() == frames;
        });
    };
    const auto cost = race(5, {map(1000), map(316), atlas(50'000), atlas(5'000)});
    report({"Loading a 1000×1000 map, a kilobyte", cost[0], "a tenth of the size", cost[1], within(2)});
    report({"Loading an atlas of 50,000 frames, a kilobyte", cost[2], "a tenth of the size", cost[3],
            within(2)});
}

/// Scrolls near the middle of the map, by a tile a frame.
Contender viewing(const Scratch &scratch, int side)
{
    auto engine = std::make_shared<waggle::Engine>(waggle::Engine::Driver::Manual);
    waggle::Node2D *node = engine->createNode();
    node->setMap(*waggle::loadMap(writeMap(scratch, side)));
    return [engine, node, side] {
        constexpr int frames = 10;
        QImage canvas(640, 480, QImage::Format_RGB32);
        double total = 0;
        for (int frame = 0; frame < frames; ++frame) {
            canvas.fill(Qt::black);
            node->setX(-(side / 2.0 + frame) * tileSide);
            node->setY(-side / 2.0 * tileSide);
            total += timed([&] {
                QPainter painter(&canvas);
                engine->world().paint(painter, canvas.size());
            });
            verify(canvas.pixel(639, 479) == colorOf(frame % 2 ? 'b' : 'a'), "the map fills the view");
        }
        return total / frames;
    };
}

void measureFiles()
{
    const Scratch scratch;
    verify(pictureOf("ab").scaled(2 * tileSide, tileSide).save(scratch.path("tiles.png")),
           "the tiles can be saved");
    raceLoads(scratch);
    const auto cost = race(15, {viewing(scratch, 1000), viewing(scratch, 100)});
    report({"A 640×480 view of a 1000×1000 map", cost[0], "of a 100×100 map", cost[1], within(1.2)});
}

WAGGLE_BENCH(measureFiles, Software)

} // namespace
} // namespace bench
