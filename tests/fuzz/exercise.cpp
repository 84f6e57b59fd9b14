#include "fuzz/exercise.h"

#include "map/map_drawing.h"
#include "map/map_variants.h"
#include "render/painter.h"

#include <waggle/import/load.h>
#include <waggle/import/load_clips.h>
#include <waggle/import/load_lottie.h>
#include <waggle/runtime/engine.h>
#include <waggle/world/lottie_node.h>

#include <QDir>
#include <QPainter>

namespace fuzz {
namespace {

using namespace waggle;

constexpr QSize viewSize(24, 16);
constexpr qsizetype sampled = 6; ///< Of each list, which keeps a run short.

void require(bool holds, const char *claim)
{
    if (!holds)
        qFatal("expected that %s", claim);
}

template <class T>
bool accepted(const Result<T> &result)
{
    require(result || !(result.error().file.isEmpty() || result.error().cause.isEmpty()),
            "an error has a file and a cause");
    return bool(result);
}

bool isFinite(const QRectF &rect)
{
    return std::isfinite(rect.x() + rect.y() + rect.width() + rect.height());
}

template <class Draw>
void onCanvas(Draw draw)
{
    QImage canvas(viewSize, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(0);
    QPainter painter(&canvas);
    draw(painter);
}

void playAndPaint(Engine &engine)
{
    for (const double seconds : {0.016, 0.3}) {
        engine.step(Seconds(seconds));
        onCanvas([&](QPainter &painter) { engine.world().paint(painter, viewSize); });
    }
}

void lookAt(const TileMap &map, QPointF point)
{
    for (const QString &layer : map.layerNames().mid(0, sampled)) {
        if (const std::optional<MapTile> tile = map.tileAt(layer, point.x(), point.y()))
            require(isFinite(detail::toVariant(*tile).value("bounds").toRectF()), "a tile has a place");
    }
    for (const QString &layer : map.layerNames().mid(0, 2)) {
        for (const MapTile &tile : map.tilesIn(layer, QRectF(point, QSizeF(4, 4))).mid(0, sampled))
            require(detail::toVariant(tile).contains("shapes"), "a tile has its shapes");
    }
    detail::DrawList list;
    list.reset(viewSize, false);
    const auto toDevice = detail::Affine::translation(8 - point.x(), 8 - point.y());
    detail::drawMap(map, {.toDevice = toDevice, .time = 0.15, .viewCentre = point}, list);
    onCanvas([&](QPainter &painter) { detail::paint(painter, list); });
}

} // namespace

void exerciseSheet(const QString &path)
{
    const Result<SpriteSheet> sheet = loadSheet(path);
    if (!accepted(sheet))
        return;
    for (int frame = 0; frame < std::min(sampled, sheet->frames().size()); ++frame)
        onCanvas([&](QPainter &painter) { sheet->drawFrame(painter, frame, {{}, viewSize}, Qt::Vertical); });

    Engine engine(Engine::Driver::Manual);
    Node2D *node = engine.createNode();
    node->setSprite(engine.createAnimatedSprite(*sheet, {}, node));
    playAndPaint(engine);
    if (!sheet->layers().isEmpty())
        accepted(loadSheet(path, {.layers = {sheet->layers().last()}}));
    for (const Animation &animation : sheet->animations().mid(0, sampled)) {
        node->sprite()->play(animation.name);
        playAndPaint(engine);
    }
    require(isFinite(node->worldBounds()), "a sprite has a place");
    for (const Slice &slice : sheet->slices().mid(0, sampled))
        require(isFinite(node->slice(slice.name)), "a slice has a place");
}

void exerciseMap(const QString &path)
{
    const Result<TileMap> map = loadMap(path);
    if (!accepted(map))
        return;
    require(isFinite(map->bounds()), "a map has a place");
    require(detail::untilNextTileChange(*map, 0.15) > 0, "the next change of a tile is to come");
    lookAt(*map, detail::pictureBounds(*map).topLeft());
    lookAt(*map, map->bounds().center());
    for (const MapObject &object : map->objects().mid(0, sampled)) {
        require(map->object(object.name) && !map->objects(object.type).isEmpty(), "an object can be found");
        require(isFinite(detail::toVariant(object).value("bounds").toRectF()), "an object has a place");
        if (object.shape == MapObject::Shape::Tile)
            lookAt(*map, object.position);
    }
}

namespace {

/// Blends the clips over a rig, under an additive layer.
void mixOverARig(Engine &engine, const QList<Clip> &clips, const SpriteSheet &sheet)
{
    Node2D *part = engine.createNode();
    Mixer *mixer = engine.createMixer(part);
    for (const char *name : {"body", "arm"}) {
        Node2D *above = std::exchange(part, engine.createNode({.sheet = sheet}));
        part->setObjectName(name);
        part->setParentNode(above);
    }
    QList<BlendPoint> points;
    for (const Clip &clip : clips)
        points.append({clip.name(), double(points.size())});
    auto *space = new BlendSpace(points, mixer);
    space->setValue(0.4);
    mixer->addLayer()->setBlendSpace(space);
    mixer->addLayer(clips.isEmpty() ? QString() : clips.last().name())->setAdditive(true);
}

} // namespace

void exerciseClips(const QString &path)
{
    const Result<QList<Clip>> clips = loadClips(path);
    if (!accepted(clips))
        return;
    static const SpriteSheet sheet = *loadGrid(QFileInfo(path).dir().filePath("tiles.png"), {2, 2});
    Engine engine(Engine::Driver::Manual);
    engine.clips().add(*clips);
    for (const Clip &clip : clips->mid(0, sampled)) {
        for (const double share : {0.0, 0.3, 1.0})
            require(std::isfinite(evalClip(clip, share * clip.spec().duration).phase), "a clip has a phase");
        Node2D *node = engine.createNode();
        node->setSprite(engine.createAnimatedSprite(sheet, {}, node));
        node->playClip(clip.name());
    }
    mixOverARig(engine, clips->mid(0, sampled), sheet);
    playAndPaint(engine);
}

void exerciseLottie([[maybe_unused]] const QString &path)
{
#if WAGGLE_HAS_LOTTIE
    const Result<LottieFile> file = loadLottie(path);
    if (!accepted(file))
        return;
    for (const double share : {0.0, 0.37, 0.999})
        (void)file->render(std::lerp(file->firstFrame(), file->lastFrame(), share), viewSize);

    Engine engine(Engine::Driver::Manual);
    Node2D *node = engine.createNode({.width = viewSize.width(), .height = viewSize.height()});
    LottiePlayer *player = showLottie(*node, *file);
    for (const QString &slot : file->slotNames().mid(0, 1))
        player->setSlotValues({{slot, 3}});
    for (const QString &animation : player->animations().mid(0, 3)) {
        player->play(animation);
        playAndPaint(engine);
        require(player->progress() >= 0 && player->progress() <= 1, "an animation has a progress");
    }
#endif
}

} // namespace fuzz
