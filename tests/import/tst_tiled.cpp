#include "ase_writer.h"
#include "map_suite.h"

#include "map/map_variants.h"

#include <numbers>

using namespace waggle;

class TiledTest : public MapSuite
{
    Q_OBJECT

    QString writeJson(const QString &name, const QString &text) const
    {
        return files->write(name, text.toUtf8().replace('\'', '"'));
    }

    Result<TileMap> tryJson(const QString &members) const
    {
        return loadMap(writeJson("map.tmj", "{'width': 2, 'height': 1, 'tilewidth': 1, 'tileheight': 1, "
                                                + members + '}'));
    }

    static MapObject named(const TileMap &map, const QString &name)
    {
        return map.object(name).value_or(MapObject());
    }

private Q_SLOTS:
    void everyEncodingGivesTheSameCells_data()
    {
        QTest::addColumn<QString>("compression");
        QTest::addColumn<QString>("base64");
        QTest::newRow("plain") << ""
                               << "AgAAAAEAAAA=";
        QTest::newRow("zlib") << "zlib"
                              << "eJxjYmBgYARiAAAcAAQ=";
        QTest::newRow("gzip") << "gzip"
                              << "H4sIAAAAAAACA2NiYGBgBGIAcb+7nwgAAAA=";
        QTest::newRow("zstd") << "zstd"
                              << "KLUv/SAIQQAAAgAAAAEAAAA=";
    }

    void everyEncodingGivesTheSameCells()
    {
        QFETCH(QString, compression);
        QFETCH(QString, base64);
        const QString xml =
            "<layer width='2' height='1'><data encoding='base64' compression='%1'>\n %2\n</data></layer>";
        QCOMPARE(mapLetters(tmx({2, 1}, tileset("ab") + xml.arg(compression, base64))), "ba");
        const QString json =
            "'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 1, 'tileheight': 1}], 'layers':"
            " [{'type': 'tilelayer', 'width': 2, 'height': 1, 'compression': '%1', 'data': '%2'}]";
        QCOMPARE(mapLetters(loaded(tryJson(json.arg(compression, base64)))), "ba");
    }

    void cellsMayBeTags()
    {
        const QString tags = "<layer width='2' height='1'><data><tile/><tile gid='2'/></data></layer>";
        QCOMPARE(mapLetters(tmx({2, 1}, tileset("ab") + tags)), ".b");
    }

    void aTilesetIsCutPastItsMarginAndSpacing()
    {
        const QString set = tileset("zzzz/zazb/zzzz/zczd", {1, 1}, "margin='1' spacing='1'");
        QCOMPARE(mapLetters(tmx({4, 1}, set + layer("4,3,2,1"))), "dcba");
    }

    void pathsAreRelativeToTheFileThatHoldsThemInEitherSyntax()
    {
        files->draw("sets/art/a.png", "ab");
        files->draw("sets/c.png", "zc");
        files->write("sets/a.tsx",
                     "<tileset tilewidth='1' tileheight='1'><image source='art\\a.png'/></tileset>");
        writeJson("sets/c.tsj", "{'tiles': [{'id': 4, 'image': 'c.png', 'x': 1, 'width': 1}]}");
        const QString sets =
            "<tileset firstgid='1' source='sets/a.tsx'/><tileset firstgid='10' source='sets/c.tsj'/>";
        QCOMPARE(mapLetters(tmx({2, 1}, sets + layer("14,2"))), "cb");
    }

    void anImageMayBeEmbeddedAndHaveAColorKey()
    {
        QFile png(files->draw("gone.png", "ab"));
        QVERIFY(png.open(QIODevice::ReadOnly));
        const QString image = "<imagelayer><image format='png' trans='%1'><data "
                              "encoding='base64'>%2</data></image></imagelayer>";
        QCOMPARE(
            mapLetters(tmx({2, 1}, image.arg(QColor(colorOf('a')).name().mid(1), png.readAll().toBase64()))),
            ".b");
    }

    void anAsepriteFileIsTheImageOfItsFirstFrame()
    {
        files->write(
            "tiles.aseprite",
            ase::file({.size = {3, 1}}, {{ase::layer(), ase::cel("ab", {.at = {1, 0}})}, {ase::cel("xyz")}}));
        const QString set =
            "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='tiles.aseprite'/></tileset>";
        QCOMPARE(mapLetters(tmx({3, 1}, set + layer("3,2,1"))), "ba.");
    }

    void aStalePathFallsBackToItsNameBesideTheFile()
    {
        files->draw("a.png", "ab");
        files->write("a.tsx",
                     "<tileset tilewidth='1' tileheight='1'><image source='C:\\art\\a.png'/></tileset>");
        files->write("a.tx",
                     "<template><tileset firstgid='1' source='/old/a.tsx'/><object gid='2'/></template>");
        QCOMPARE(mapLetters(tmx({1, 1}, "<objectgroup><object template='../old/a.tx' y='1'/></objectgroup>")),
                 "b");
    }

    void aLayerHasChunksOrPlainDataWhetherOrNotTheMapIsInfinite()
    {
        QCOMPARE(mapLetters(tmx({9, 9}, tileset("ab") + layer("2,1"), "infinite='1'")), "ba");
        const QString chunk =
            "<layer><data encoding='csv'><chunk x='1' width='1' height='1'>2</chunk></data></layer>";
        QCOMPARE(mapLetters(tmx({2, 1}, tileset("ab") + chunk)), ".b");
        QCOMPARE(
            mapLetters(loaded(tryJson("'infinite': true, 'tilesets': [{'firstgid': 1, 'image': 'tiles.png', "
                                      "'tilewidth': 1, 'tileheight': 1}], 'layers': [{'type': 'tilelayer', "
                                      "'width': 2, 'height': 1, 'data': [2, 1]}]"))),
            "ba");
    }

    void aLayerMayLeaveOutItsCells()
    {
        const QString layers = "<layer %1/><layer %1><data encoding='csv'>\n</data></layer><layer "
                               "%1><data><tile gid='2'/></data></layer>";
        QCOMPARE(mapLetters(tmx({2, 1}, tileset("ab") + layers.arg("width='2' height='1'"))), "b.");
    }

    void aPathTellsLayersOfOneNameApart()
    {
        const QString walls = "name='walls'";
        const TileMap map = tmx(
            {4, 1}, tileset("abcd") + "<group name='house'><group name='cellar'>" + layer("1,0,0,0", walls)
                        + "</group><group name='attic'>" + layer("2,2,0,0", walls) + "</group></group>"
                        + layer("3,0,3,0", walls) + layer("4,0,0,4", "name='cellar/walls'"));
        const auto idIn = [&](const char *name) { return map.tileAt(name, 0, 0).value_or(MapTile{-1}).id; };
        QCOMPARE(idIn("walls"), 0);
        QCOMPARE(idIn("attic/walls"), 1);
        QCOMPARE(idIn("/house/attic/walls"), 1);
        QCOMPARE(idIn("/walls"), 2);
        QCOMPARE(idIn("cellar/walls"), 3);
        expectWarning("unknown layer \"/attic/walls\"");
        QCOMPARE(idIn("/attic/walls"), -1);
        QCOMPARE(mapLetters(map, {.layers = {"attic/walls"}}), "bb..");
    }

    void anInfiniteMapCoversItsChunks()
    {
        const QString chunks =
            "<layer name='ground'><data encoding='csv'><chunk x='2' y='0' width='2' height='1'>0,2</chunk>"
            "<chunk x='-2' y='-1' width='2' height='1'>1,0</chunk></data></layer>";
        const TileMap map = tmx({30, 30}, tileset("ab") + chunks, "infinite='1'");
        QCOMPARE(map.bounds(), QRectF(-2, -1, 6, 2));
        QCOMPARE(mapLetters(map), "a...../.....b");
        QCOMPARE(map.tileAt("ground", -1.5, -0.5).value_or(MapTile()).cell, QPoint(-2, -1));
        QVERIFY(!map.tileAt("ground", 0.5, -0.5));
    }

    void aTileIsFoundWithItsTypeFlipsAndProperties()
    {
        const QString set = tileset("aabb/aabb", {2, 2}, {},
                                    "<tile id='1' class='wall'><properties><property name='solid' "
                                    "type='bool' value='true'/></properties></tile>");
        const TileMap map =
            tmx({2, 1}, set + layer("0,2147483650", "name='ground' offsetx='10'"), {}, {2, 2});
        QVERIFY(!map.tileAt("ground", 3, 1));
        expectWarning("unknown layer \"sky\"");
        QVERIFY(!map.tileAt("sky", 13, 1));
        QVERIFY(!map.tileAt("ground", qQNaN(), qInf()));
        const QVariantMap tile = detail::toVariant(map.tileAt("ground", 13, 1).value_or(MapTile()));
        QCOMPARE(tile, (QVariantMap{{"id", 1},
                                    {"tileset", "set"},
                                    {"type", "wall"},
                                    {"shapes", QVariantList()},
                                    {"column", 1},
                                    {"row", 0},
                                    {"bounds", QRectF(12, 0, 2, 2)},
                                    {"flipX", true},
                                    {"flipY", false},
                                    {"flipDiagonal", false},
                                    {"properties", QVariantMap{{"solid", true}}}}));
    }

    void propertiesHaveTheirTypesInEitherSyntax()
    {
        const QVariantMap expected{{"note", "two\nlines"},
                                   {"lives", 3},
                                   {"speed", 1.5},
                                   {"boss", false},
                                   {"sky", QColor(0x11, 0x22, 0x33, 0x80)},
                                   {"next", files->path("b.tmx")},
                                   {"door", QVariantMap{{"key", "red"}}},
                                   {"waves", QVariantList{1, "last"}}};
        QCOMPARE(tmx({1, 1}, "<properties><property name='note'>two\nlines</property>"
                             "<property name='lives' type='int' value='3'/><property name='speed' "
                             "type='float' value='1.5'/>"
                             "<property name='boss' type='bool' value='false'/><property name='sky' "
                             "type='color' value='#80112233'/>"
                             "<property name='next' type='file' value='b.tmx'/>"
                             "<property name='door' type='class'><properties><property name='key' "
                             "value='red'/></properties></property>"
                             "<property name='waves' type='list'><item type='int' value='1'/><item "
                             "value='last'/></property></properties>")
                     .properties(),
                 expected);
        QCOMPARE(loaded(tryJson("'properties': [{'name': 'note', 'value': 'two\\nlines'},"
                                "{'name': 'lives', 'type': 'int', 'value': 3}, {'name': 'speed', 'type': "
                                "'float', 'value': 1.5},"
                                "{'name': 'boss', 'type': 'bool', 'value': false}, {'name': 'sky', 'type': "
                                "'color', 'value': '#80112233'},"
                                "{'name': 'next', 'type': 'file', 'value': 'b.tmx'}, {'name': 'door', "
                                "'type': 'class', 'value': {'key': 'red'}},"
                                "{'name': 'waves', 'type': 'list', 'value': [{'type': 'int', 'value': 1}, "
                                "{'value': 'last'}]}]"))
                     .properties(),
                 expected);
    }

    void oldJsonKeysTilesAndPropertiesByName()
    {
        files->draw("tiles.png", "ab");
        const TileMap map = loaded(tryJson(
            "'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 1, 'tileheight': 1, 'tiles': "
            "{'1': {'type': 'ice'}},"
            " 'tileproperties': {'1': {'hue': '#0000ff'}}, 'tilepropertytypes': {'1': {'hue': 'color'}}}],"
            " 'layers': [{'type': 'tilelayer', 'name': 'ground', 'width': 2, 'height': 1, 'data': [1, 2]}]"));
        const MapTile tile = map.tileAt("ground", 1, 0).value_or(MapTile());
        QCOMPARE(tile.type, "ice");
        QCOMPARE(tile.properties, (QVariantMap{{"hue", QColor(Qt::blue)}}));
    }

    void objectsAreFoundByTypeAndNameInMapPixels()
    {
        const TileMap map =
            tmx({9, 9},
                "<group name='level' offsetx='100'><objectgroup name='things' offsety='10'>"
                "<object id='7' name='door' type='exit' x='4' y='5' width='2' height='3' rotation='90'/>"
                "<object name='path' x='1' y='1' visible='0'><polyline points='0,0 4,-1.5'/></object>"
                "<object name='sign' class='exit'><text>Go &amp; see</text></object></objectgroup></group>");
        QCOMPARE(map.layerNames(), (QStringList{"level", "things"}));
        QCOMPARE(map.objects().size(), 3);
        QCOMPARE(map.objects("exit").last().text, "Go & see");
        QVERIFY(!map.object("window"));
        QCOMPARE(named(map, "door").position, QPointF(104, 15));
        QCOMPARE(named(map, "door").angle, std::numbers::pi / 2);
        QCOMPARE(named(map, "door").bounds, QRectF(101, 15, 3, 2));
        const QVariantMap path = detail::toVariant(named(map, "path"));
        QCOMPARE(path["shape"], "polyline");
        QCOMPARE(path["points"], (QVariantList{QPointF(101, 11), QPointF(105, 9.5)}));
        QCOMPARE(path["visible"], false);
    }

    void isometricObjectsAreProjected()
    {
        const TileMap map =
            tmx({2, 2}, "<objectgroup><object name='cell' x='4' y='0' width='4' height='4'/></objectgroup>",
                "orientation='isometric'", {8, 4});
        QCOMPARE(named(map, "cell").position, QPointF(12, 2));
        QCOMPARE(named(map, "cell").bounds, QRectF(8, 2, 8, 4));
    }

    void anObjectInheritsFromItsTemplateAndItsTile()
    {
        files->draw("kit/coins.png", "yz");
        files->write(
            "kit/coins.tsx",
            "<tileset tilewidth='1' tileheight='1'><image source='coins.png'/><tile id='1' type='coin'>"
            "<properties><property name='a' value='tile'/><property name='b' "
            "value='tile'/></properties></tile></tileset>");
        writeJson("kit/coin.tj", "{'type': 'template', 'tileset': {'firstgid': 1, 'source': 'coins.tsx'}, "
                                 "'object': {'name': 'gold',"
                                 " 'gid': 2, 'properties': [{'name': 'b', 'value': 'template'}, {'name': "
                                 "'c', 'value': 'template'}]}}");
        const TileMap map =
            tmx({3, 1}, tileset("ab")
                            + "<objectgroup><object template='kit/coin.tj' y='1' width='2'><properties>"
                              "<property name='c' value='own'/></properties></object>"
                              "<object template='kit/coin.tj' x='2' y='1' gid='2'/></objectgroup>");
        QCOMPARE(mapLetters(map), "zzb");
        QCOMPARE(named(map, "gold").type, "coin");
        QCOMPARE(named(map, "gold").properties,
                 (QVariantMap{{"a", "tile"}, {"b", "template"}, {"c", "own"}}));
    }

    void aNullMapAnswersEveryQuery()
    {
        const TileMap map;
        QVERIFY(map.bounds().isNull() && map.size().isEmpty() && map.objects().isEmpty());
        QVERIFY(!map.tileAt("ground", 0, 0));
        QCOMPARE(lettersOf(viewImage(map, {0, 0, 1, 1})), ".");
    }

    void aFaultIsGivenByFilePlaceAndCause()
    {
        const auto errorIn = [this](const QString &body, const QString &attributes = {}) {
            return files->errorOf(tryTmx({2, 1}, body, attributes));
        };
        QCOMPARE(errorIn(layer("1,x")),
                 "map.tmx: line 2, <data>: expected a tile id as entry 2, found \"x\"");
        QCOMPARE(errorIn("<layer width='2' height='1'><data encoding='csv'>0</data></layer>"),
                 "map.tmx: line 2, <data>: expected 2 tiles, found 1");
        QCOMPARE(errorIn("<group opacity='half'/>"),
                 "map.tmx: line 2, <group>: expected a number for \"opacity\", found \"half\"");
        QCOMPARE(errorIn("<group>"),
                 "map.tmx: line 3, column 6: not valid XML: Opening and ending tag mismatch.");
        QCOMPARE(errorIn({}, "orientation='round'"),
                 "map.tmx: line 1, <map>: expected one of orthogonal, isometric, "
                 "staggered, hexagonal for \"orientation\", found \"round\"");
        QCOMPARE(errorIn("<layer><data encoding='csv'><chunk width='2' height='1'>0,0</chunk>"
                         "<chunk x='1' width='1' height='1'>0</chunk></data></layer>",
                         "infinite='1'"),
                 "map.tmx: line 2, <layer>: two chunks overlap");
        QCOMPARE(files->errorOf(
                     tryJson("'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [0, -1]}]")),
                 "map.tmj: layers[0].data[1]: expected a tile id, found -1");
    }

    void aFaultInAnotherFileIsGivenThere()
    {
        const QString external = "<tileset firstgid='1' source='a.tsx'/>" + layer("1");
        QCOMPARE(files->errorOf(tryTmx({1, 1}, external)), "map.tmx: line 2, <tileset>: a.tsx: no such file");
        files->write("a.tsx", "\n\n<tileset><image source='a.png'/></tileset>");
        QCOMPARE(files->errorOf(tryTmx({1, 1}, external)), "a.tsx: line 3, <tileset>: a.png: no such file");
        QCOMPARE(files->errorOf(tryTmx({1, 1}, "<tileset firstgid='1' source='map.tmx'/>" + layer("1"))),
                 "map.tmx: line 1, <map>: expected <tileset>");
    }
};

WAGGLE_SUITE(TiledTest)
#include "tst_tiled.moc"
