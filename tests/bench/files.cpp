// Whether loading is linear in the size of a file, refusing one is quick, and drawing a map independent of
// its size.

#include "bench/bench.h"
#include "bench/file_shapes.h"
#include "import/file_cache.h"

#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/runtime/engine.h>

#include <QLoggingCategory>
#include <QPainter>

namespace bench {
namespace {

constexpr int tileSide = 16;

void drawTiles(const Scratch &scratch)
{
    verify(pictureOf("ab").scaled(2 * tileSide, tileSide).save(scratch.path("tiles.png")),
           "the tiles can be saved");
}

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

/// The error, or nothing.
QString tryLoading(const QString &path)
{
    const auto errorOf = [](const auto &result) { return result ? QString() : result.error().message(); };
    if (path.endsWith(".clips"))
        return errorOf(waggle::loadClips(path));
    return path.endsWith(".tmx") || path.endsWith(".tmj") ? errorOf(waggle::loadMap(path))
                                                          : errorOf(waggle::loadSheet(path));
}

/// A file in a folder of its own. Each load starts with no free memory at hand, as in a new process.
class Loading
{
public:
    Loading(const FileShape &shape, int count, QString refusal = {})
        : m_name(shape.name), m_refusal(std::move(refusal))
    {
        drawTiles(m_scratch);
        m_path = shape.write(m_scratch, count);
    }

    double operator()()
    {
        QString error;
        double seconds = 0;
        m_bytes = std::max(m_bytes, peakBytes([&] { seconds = timed([&] { error = tryLoading(m_path); }); }));
        waggle::detail::releaseUnusedFiles(); // Or the next turn would find the file in the cache.
        verify(m_refusal.isEmpty() ? error.isEmpty() : error.contains(m_refusal),
               QString(R"(%1 gives the error "%2", not "%3")").arg(m_name, m_refusal, error));
        return seconds;
    }

    double bytes() const { return m_bytes; }

private:
    Scratch m_scratch;
    QString m_name;
    QString m_refusal;
    QString m_path;
    double m_bytes = 0;
};

/// Reports the time of each, and the memory of the worst.
void measureLoading(const std::vector<FileShape> &shapes)
{
    Row memory{
        .measure = {}, .peer = "a tenth as many", .peerCost = 1, .goal = within(15), .unit = Unit::Bytes};
    for (const FileShape &shape : shapes) {
        if (shape.large == 0)
            continue;
        Loading many(shape, 10 * shape.large);
        Loading few(shape, shape.large);
        few(); // This comes first, because later it would reuse pages that the large file has left behind.
        const auto cost = race(5, {std::ref(many), std::ref(few)});
        report({"Loading: " + shape.name, cost[0], "a tenth as many", cost[1], within(15)});
        if (many.bytes() / few.bytes() > memory.cost / memory.peerCost) {
            memory.measure = "Loading, the memory that grows most: " + shape.name;
            memory.cost = many.bytes();
            memory.peerCost = few.bytes();
        }
    }
    report(memory);
}

void measureRefusing(const std::vector<FileShape> &shapes)
{
    Row memory{.measure = {}, .goal = atMost(500e6), .unit = Unit::Bytes};
    for (const FileShape &shape : shapes) {
        if (shape.excessive == 0)
            continue;
        Loading loading(shape, shape.excessive, shape.refusal);
        const auto cost = race(3, {std::ref(loading)});
        report({.measure = "Refusing: " + shape.name, .cost = cost[0], .goal = atMost(1)});
        if (loading.bytes() > memory.cost) {
            memory.measure = "Refusing, the most memory: " + shape.name;
            memory.cost = loading.bytes();
        }
    }
    report(memory);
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
    QLoggingCategory::setFilterRules("waggle.clip.warning=false");
    const std::vector<FileShape> shapes = fileShapes();
    measureLoading(shapes);
    measureRefusing(shapes);

    const Scratch scratch;
    drawTiles(scratch);
    const auto cost = race(15, {viewing(scratch, 1000), viewing(scratch, 100)});
    report({"A 640×480 view of a 1000×1000 map", cost[0], "of a 100×100 map", cost[1], within(1.2)});
}

WAGGLE_BENCH(measureFiles, Software)

} // namespace
} // namespace bench
