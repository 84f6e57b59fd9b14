#include "map_suite.h"

#include "scene/viewed_world.h"

#include <waggle/waggle.h>

#include <QRandomGenerator>

using namespace waggle;

/// What a game asks of a map: shapes, areas, changed tiles, depth, and a picture from far away.
class MapPlayTest : public MapSuite
{
    Q_OBJECT

    void setUp() override
    {
        MapSuite::setUp();
        engine = std::make_unique<Engine>(Engine::Driver::Manual);
    }

    Node2D *show(const TileMap &map, Node2D *parent = nullptr)
    {
        Node2D *node = engine->createNode({.parent = parent});
        node->setMap(map);
        return node;
    }

    DrawList worldList(QSize size, double scale = 1)
    {
        const detail::ViewedWorld viewed(engine->world());
        DrawList list;
        list.reset(size, false);
        viewed.draw(viewed.beginPicture(size, Affine::scaling(scale, scale)), list);
        return list;
    }
    QString worldLetters(QSize size) { return lettersOf(painted(worldList(size))); }

    static QString idsOf(const QList<MapTile> &tiles)
    {
        QString ids;
        for (const MapTile &tile : tiles)
            ids += QString::number(tile.id);
        return ids;
    }

    std::unique_ptr<Engine> engine;

private Q_SLOTS:
    void layersHavePropertiesAndBlendModes()
    {
        expectWarning("overlay");
        const TileMap map =
            tmx({1, 1}, tileset("a") + layer("1") + layer("1", "name='shade' mode='multiply'")
                            + "<group name='sky' mode='overlay'><properties>"
                              "<property name='wind' type='int' value='3'/></properties></group>");
        QCOMPARE(map.layerProperties("sky"), (QVariantMap{{"wind", 3}}));
        QCOMPARE(map.layerProperties("ground"), QVariantMap());
        QCOMPARE(qGreen(viewImage(map, {0, 0, 1, 1}).pixel(0, 0)), 245);
    }

    void collisionShapesLieWhereTheirTileDoesAndFlipWithIt()
    {
        const QString set = tileset("aaaa/aaaa/aaaa/aaaa", {4, 4}, {},
                                    "<tile id='0'><objectgroup><object type='wall' width='1' height='3'/>"
                                    "<object x='1' y='1'><polygon points='0,0 2,0 0,1'/></object>"
                                    "</objectgroup></tile>");
        const TileMap map = tmx({2, 1},
                                set + layer(QString("1,%1").arg(0x80000001))
                                    + "<objectgroup><object name='big' gid='1' x='10' y='8' width='8' "
                                      "height='8'/></objectgroup>",
                                {}, {4, 4});
        const QList<MapTile> tiles = map.tilesIn("ground", map.bounds());
        QCOMPARE(tiles.size(), 2);
        QCOMPARE(tiles[0].shapes.value(0).type, "wall");
        QCOMPARE(tiles[0].shapes.value(0).bounds, QRectF(0, 0, 1, 3));
        QCOMPARE(tiles[1].shapes.value(0).bounds, QRectF(7, 0, 1, 3));
        QCOMPARE(tiles[1].shapes.value(1).points, QPolygonF({{7, 1}, {5, 1}, {7, 2}}));
        QCOMPARE(map.object("big")->shapes.value(0).bounds, QRectF(10, 0, 2, 6));
    }

    void jsonMapsHaveShapesAndLayerPropertiesToo()
    {
        files->draw("tiles.png", "aa/aa");
        const TileMap map = loaded(loadMap(files->write("map.tmj", R"({
            "width": 1, "height": 1, "tilewidth": 2, "tileheight": 2,
            "tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 2, "tileheight": 2, "image": "tiles.png",
                "tiles": [{"id": 0, "objectgroup": {"objects": [{"x": 1, "width": 1, "height": 2, "ellipse": true}]}}]}],
            "layers": [{"type": "tilelayer", "name": "ground", "width": 1, "height": 1, "data": [1],
                "properties": [{"name": "solid", "type": "bool", "value": true}]}]})")));
        QCOMPARE(map.layerProperties("ground").value("solid"), true);
        const MapShape shape = map.tileAt("ground", 0, 0).value_or(MapTile()).shapes.value(0);
        QCOMPARE(shape.shape, MapShape::Kind::Ellipse);
        QCOMPARE(shape.bounds, QRectF(1, 0, 1, 2));
    }

    void tilesInGivesThoseThatOverlapAndNotThoseThatTouch()
    {
        const TileMap map = tmx({3, 2}, tileset("abcdef") + layer("1,2,3/4,0,6"));
        QCOMPARE(idsOf(map.tilesIn("ground", {1, 0, 1, 1})), "1");
        QCOMPARE(idsOf(map.tilesIn("ground", {0.9, 0.9, 0.2, 0.2})), "013");
        QCOMPARE(idsOf(map.tilesIn("ground", {2, 1, 0, 0})), "5");
        QCOMPARE(idsOf(map.tilesIn("ground", {-1e300, -1e300, 2e300, 2e300})), "01235");
        QCOMPARE(idsOf(map.tilesIn("ground", {qQNaN(), 0, 9, 9})), "");
    }

    void setTileChangesOnlyThatNodesCopy()
    {
        const TileMap map = tmx({3, 1}, tileset("abc") + layer("1,1,0"));
        Node2D *changed = show(map);
        show(map)->setY(1);
        QVERIFY(changed->setTile("ground", 2, 0, MapTile{.id = 2}));
        const TileMap earlier = changed->map();
        QVERIFY(changed->setTile("ground", 0, 0, std::nullopt));
        QCOMPARE(worldLetters({3, 2}), ".ac/aa.");
        QCOMPARE(mapLetters(earlier), "aac");
        QCOMPARE(mapLetters(map), "aa.");

        QVERIFY(!changed->setTile("ground", 3, 0, MapTile()));
        expectWarning(R"(the tileset "set" has no tile 9)");
        QVERIFY(!changed->setTile("ground", 1, 0, MapTile{.id = 9}));
        expectWarning(R"(did you mean "ground")");
        QVERIFY(!changed->setTile("grund", 1, 0, MapTile()));
        QCOMPARE(worldLetters({3, 1}), ".ac");
    }

    void aMapWithSetTilesEqualsOneThatWasSavedWithThem()
    {
        QRandomGenerator random(1);
        for (const char *order : {"right-down", "left-up", "right-up"}) {
            QString rows = QString("1,0,2,0,3/").repeated(4).chopped(1);
            const auto load = [&] {
                files = std::make_unique<Scratch>();
                return tmx({5, 4}, tileset("abc") + layer(rows), QString("renderorder='%1'").arg(order));
            };
            Node2D *node = show(load());
            for (int edit = 0; edit < 12; ++edit) {
                const int x = random.bounded(5), y = random.bounded(4), gid = random.bounded(4);
                rows[10 * y + 2 * x] = QChar('0' + gid);
                node->setTile("ground", x, y, gid ? std::optional(MapTile{.id = gid - 1}) : std::nullopt);
                const TileMap saved = load();
                QCOMPARE(mapLetters(node->map()), mapLetters(saved));
                const QRectF area(random.bounded(3), random.bounded(3), 3, 2);
                QCOMPARE(idsOf(node->map().tilesIn("ground", area)), idsOf(saved.tilesIn("ground", area)));
            }
        }
    }

    void aTileThatIsSetAnimates()
    {
        Node2D *node = show(tmx({1, 1}, tileset("abc", {1, 1}, {},
                                                "<tile id='1'><animation><frame tileid='1' duration='100'/>"
                                                "<frame tileid='2' duration='100'/></animation></tile>")
                                            + layer("1")));
        node->setTile("ground", 0, 0, MapTile{.id = 1});
        QCOMPARE(worldLetters({1, 1}), "b");
        engine->step(Seconds(0.15));
        QCOMPARE(worldLetters({1, 1}), "c");
    }

    void underYSortRowsAndTileObjectsLieAmongTheNodes()
    {
        Node2D *sorted = engine->createNode();
        sorted->setYSort(true);
        show(tmx({2, 4}, tileset("a/a", {1, 2}) + layer("0,0/0,0/1,0/0,0")
                             + "<objectgroup><object gid='1' x='1' y='2'/></objectgroup>"),
             sorted);
        const QImage figure = pictureOf("zz/zz/zz");
        Node2D *hero =
            engine->createNode({.parent = sorted, .sheet = *SpriteSheet::fromGrid(figure, {2, 3})});
        for (const auto &[feet, letters] :
             {std::pair(1, "za/aa/a./.."), {2, "zz/az/a./.."}, {4, ".a/zz/zz/zz"}}) {
            hero->setY(feet - 3);
            QCOMPARE(worldLetters({2, 4}), letters);
        }
    }

    void fromFarAwayAMapIsAFewPicturesThatFollowItsEdits()
    {
        const QString row = QString("1,").repeated(100) + QString("2,").repeated(100).chopped(1) + '/';
        const QString set = tileset(QString("aaaabbbb/").repeated(4).chopped(1), {4, 4});
        Node2D *node = show(tmx({200, 200}, set + layer(row.repeated(200).chopped(1)), {}, {4, 4}));
        for (const int side : {400, 200, 50}) {
            const DrawList list = worldList({side, side}, side / 800.0);
            QVERIFY(list.items().size() <= 16);
            QCOMPARE(painted(list).pixel(side / 2 - 1, side - 1), colorOf('a'));
            QCOMPARE(painted(list).pixel(side / 2, 0), colorOf('b'));
        }
        for (int cell = 0; cell < 16; ++cell)
            node->setTile("ground", 4 * (cell % 4), 4 * (cell >> 2), MapTile{.id = 1});
        QCOMPARE(lettersOf(painted(worldList({2, 2}, 1.0 / 16))), "ba/aa");
    }
};

WAGGLE_SUITE(MapPlayTest)
#include "tst_map_play.moc"
