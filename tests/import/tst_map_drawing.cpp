#include "map_suite.h"

using namespace waggle;

class MapDrawingTest : public MapSuite
{
    Q_OBJECT

    /// Rows of ids that count up from 1 and start again after `last`.
    static QString counting(QSize size, int last)
    {
        QString rows;
        for (int i = 0; i < size.width() * size.height(); ++i)
            rows += QString::number(i % last + 1) + ((i + 1) % size.width() ? ',' : '/');
        return rows.chopped(1);
    }

    static void addOrientations()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QRectF>("bounds");  // Of 5 by 4 cells of 8 by 8 pixels.
        QTest::addColumn<QPointF>("corner"); // Of the cell in column 3 and row 1.
        const QString hex = "orientation='hexagonal' hexsidelength='4' ";
        const QString staggered = "orientation='staggered' ";
        QTest::newRow("orthogonal") << "renderorder='left-up'" << QRectF(0, 0, 40, 32) << QPointF(24, 8);
        QTest::newRow("isometric") << "orientation='isometric'" << QRectF(0, 0, 36, 36) << QPointF(20, 16);
        QTest::newRow("staggered rows") << staggered << QRectF(0, 0, 44, 20) << QPointF(28, 4);
        QTest::newRow("staggered columns")
            << staggered + "staggeraxis='x'" << QRectF(0, 0, 24, 36) << QPointF(12, 12);
        QTest::newRow("pointy hexagons")
            << hex + "staggerindex='even'" << QRectF(0, 0, 44, 26) << QPointF(24, 6);
        QTest::newRow("flat hexagons")
            << hex + "staggeraxis='x' staggerindex='even'" << QRectF(0, 0, 32, 36) << QPointF(18, 8);
    }

    TileMap fiveByFour(const QString &attributes, const QString &set) const
    {
        return tmx({5, 4}, set + layer(counting({5, 4}, 3)), attributes, {8, 8});
    }

private Q_SLOTS:
    void theDiagonalFlipComesFirstInLayersAndOnObjects()
    {
        const QString set = tileset("zzzzzzzzzzzzab/zzzzzzzzzzzzcd", {2, 2});
        const QString gid = QString::number(0xa0000007);
        QCOMPARE(mapLetters(tmx({1, 1}, set + layer(gid), {}, {2, 2})), "ca/db");
        QCOMPARE(mapLetters(tmx({1, 1}, set + "<objectgroup><object y='2' gid='" + gid + "'/></objectgroup>",
                                {}, {2, 2})),
                 "ca/db");
        QCOMPARE(mapLetters(
                     tmx({2, 1}, set + layer(QString("%1,%2").arg(0x80000007).arg(0x40000007)), {}, {2, 2})),
                 "bacd/dcab");
    }

    void onAHexagonalMapTheLowerFlagsTurnBySixths()
    {
        const QString halfTurn = QString::number(0x30000001);
        QCOMPARE(mapLetters(tmx({1, 1}, tileset("ab/cd", {2, 2}) + layer(halfTurn), "orientation='hexagonal'",
                                {2, 2})),
                 "dc/ba");
    }

    void tilesShowNoSeamsAndNoNeighboursAtAnyZoom()
    {
        QImage atlas(48, 48, QImage::Format_RGB32);
        atlas.fill(Qt::red);
        QPainter(&atlas).fillRect(16, 16, 16, 16, Qt::green);
        const QString set = tileset("a", {16, 16});
        QVERIFY(atlas.save(files->path("tiles.png")));
        const QString row = QString("5,%1,5,%2,5").arg(0x80000005).arg(0x60000005);
        const TileMap map = tmx({5, 5}, set + layer(QStringList(5, row).join('/')), {}, {16, 16});

        QImage green(90, 90, QImage::Format_ARGB32_Premultiplied);
        green.fill(Qt::green);
        for (const bool smooth : {false, true}) {
            for (int step = 0; step < 40; ++step) {
                DrawList list;
                list.reset(green.size(), smooth);
                detail::drawMap(
                    map, {Affine::translation(-0.1 * step, -0.1 * step) * Affine::scaling(1.3, 1.3)}, list);
                QCOMPARE(painted(list), green);
            }
        }
    }

    void aLargeTileStandsOnItsCellAndIsMovedByTheTileOffset()
    {
        QCOMPARE(mapLetters(tmx({3, 2}, tileset("ab/cd", {2, 2}) + layer("0,0,0/1,0,0"))), "ab./cd.");
        QCOMPARE(mapLetters(tmx({3, 2}, tileset("ab/cd", {2, 2}, {}, "<tileoffset x='1' y='1'/>")
                                            + layer("0,0,0/1,0,0"))),
                 ".../.ab");
    }

    void aTileMayBeDrawnAtTheSizeOfTheGrid()
    {
        QCOMPARE(
            mapLetters(tmx({1, 1}, tileset("a", {1, 1}, "tilerendersize='grid'") + layer("1"), {}, {4, 2})),
            "aaaa/aaaa");
        const QString fitted = tileset("a", {1, 1}, "tilerendersize='grid' fillmode='preserve-aspect-fit'");
        QCOMPARE(mapLetters(tmx({1, 1}, fitted + layer("1"), {}, {4, 2})), ".aa./.aa.");
    }

    void theRenderOrderDecidesWhichTileIsOnTop()
    {
        const QString body = tileset("aabbccdd/aabbccdd", {2, 2}) + layer("1,2/3,4");
        const auto topRight = [&](const QString &order) {
            return mapLetters(tmx({2, 2}, body, "renderorder='" + order + '\''))[1];
        };
        QCOMPARE(topRight("right-down"), 'd');
        QCOMPARE(topRight("left-down"), 'c');
        QCOMPARE(topRight("right-up"), 'b');
        QCOMPARE(topRight("left-up"), 'a');
    }

    void cellsLieWhereTheirOrientationPutsThem_data() { addOrientations(); }
    void cellsLieWhereTheirOrientationPutsThem()
    {
        QFETCH(QString, attributes);
        QFETCH(QPointF, corner);
        const TileMap map = fiveByFour(attributes, tileset("abc"));
        QTEST(map.bounds(), "bounds");
        const MapTile tile = map.tileAt("ground", corner.x() + 4, corner.y() + 4).value_or(MapTile());
        QCOMPARE(tile.cell, QPoint(3, 1));
        QCOMPARE(tile.id, 2);
        QCOMPARE(tile.bounds.topLeft(), corner);
        QCOMPARE(lettersOf(viewImage(map, {corner.toPoint() + QPoint(0, 7), QSize(1, 1)})), "c");

        // The corner of its box is a neighbour's, unless cells are rectangles.
        const bool own =
            map.tileAt("ground", corner.x() + 0.5, corner.y() + 0.5).value_or(MapTile()).cell == tile.cell;
        QCOMPARE(own, !attributes.contains("orientation"));
    }

    void aViewShowsExactlyItsPartOfTheWhole_data() { addOrientations(); }
    void aViewShowsExactlyItsPartOfTheWhole()
    {
        QFETCH(QString, attributes);
        const QString row = QString("a").repeated(11) + QString("b").repeated(11) + QString("c").repeated(11);
        const TileMap map = fiveByFour(
            attributes, tileset(QStringList(13, row).join('/'), {11, 13}, {}, "<tileoffset x='-2' y='3'/>"));
        const QImage whole = viewImage(map, {-20, -20, 100, 100});
        for (int y = -10; y < 45; y += 3) {
            for (int x = -10; x < 55; x += 3)
                QCOMPARE(viewImage(map, {x, y, 3, 3}), whole.copy(x + 20, y + 20, 3, 3));
        }
    }

    void isometricTilesAreDrawnFromTheTopLineDownAndFromTheLeft()
    {
        const TileMap map = tmx({2, 2}, tileset("aaaaaabbbbbb", {6, 1}) + layer("0,1/2,0"),
                                "orientation='isometric'", {4, 2});
        QCOMPARE(mapLetters(map), "......../......../bbbbaaaa/........");
    }

    void groupsAddOffsetsAndMultiplyOpacityAndTint()
    {
        const TileMap map =
            tmx({1, 1}, tileset("a") + "<group offsetx='1' opacity='0.5' tintcolor='#00ffff'>"
                            + layer("1", "offsetx='1' opacity='0.5' tintcolor='#ffff00'") + "</group>");
        QCOMPARE(detail::pictureBounds(map), QRect(0, 0, 3, 1));
        const QRgb pixel = viewImage(map, {2, 0, 1, 1}).pixel(0, 0);
        QCOMPARE(pixel & 0x00ff00ff, 0);
        COMPARE_NEAR(qAlpha(pixel), 64, 1);
        COMPARE_NEAR(qGreen(pixel), qGreen(colorOf('a')) / 4.0, 1);
    }

    void layersCanBeChosenByName()
    {
        const TileMap map = tmx({3, 1}, tileset("abc") + layer("1,0,0") + "<group name='secret' visible='0'>"
                                            + layer("0,2,0", "name='shown'")
                                            + layer("0,0,3", "name='hidden' visible='0'") + "</group>");
        QCOMPARE(mapLetters(map), "a..");
        QCOMPARE(mapLetters(map, {.layers = {"secret"}}), ".b.");
        QCOMPARE(mapLetters(map, {.layers = {"hidden", "ground"}}), "a.c");
    }

    void parallaxCountsFromTheOriginToTheViewsCentre()
    {
        const TileMap map =
            tmx({4, 1},
                tileset("a") + "<group parallaxx='0.5'>" + layer("1,0,0,0", "parallaxx='0.5'") + "</group>",
                "parallaxoriginx='10'");
        QCOMPARE(mapLetters(map), "a...");
        QCOMPARE(mapLetters(map, {.viewCentre = QPointF(14, 50)}), "...a");
    }

    void anImageLayerWidensThePictureUnlessItRepeats()
    {
        files->draw("sky.png", "ab");
        const QString sky = "<imagelayer offsetx='-1' offsety='-1' %1><image source='sky.png'/></imagelayer>";
        QCOMPARE(mapLetters(tmx({3, 1}, sky.arg(""))), "ab../....");
        QCOMPARE(mapLetters(tmx({3, 1}, sky.arg("repeatx='1'"))), "bab/...");
        QCOMPARE(mapLetters(tmx({3, 2}, sky.arg("repeatx='1' repeaty='1'"))), "bab/bab");
    }

    void objectsSortByYUnlessTheLayerSaysIndex()
    {
        const QString objects =
            tileset("ab")
            + "<objectgroup %1><object gid='1' y='3' height='2'/><object gid='2' y='2' height='2'/>"
              "<object gid='2' y='3' visible='0'/></objectgroup>";
        QCOMPARE(mapLetters(tmx({1, 3}, objects.arg(""))), "b/a/a");
        QCOMPARE(mapLetters(tmx({1, 3}, objects.arg("draworder='index'"))), "b/b/a");
        QCOMPARE(mapLetters(tmx({1, 3}, objects.arg("")), {.objects = false}), "././.");
    }

    void isometricObjectsSortByTheirYOnScreen()
    {
        const QString objects = "<objectgroup><object gid='1' x='3' y='1' width='8' height='4'/><object "
                                "gid='2' x='0' y='2' width='8' height='4'/></objectgroup>";
        const TileMap map = tmx({2, 2}, tileset("ab") + objects, "orientation='isometric'", {4, 2});
        QCOMPARE(lettersOf(viewImage(map, {4, 0, 1, 1})), "a");
    }

    void anObjectHasItsOwnOrItsTemplatesOpacityWithinItsLayers()
    {
        files->write("a.tx", "<template><object opacity='0.5'/></template>");
        const TileMap map =
            tmx({2, 1}, tileset("a")
                            + "<objectgroup opacity='0.5'><object gid='1' y='1' opacity='0.25'/><object "
                              "gid='1' x='1' y='1' template='a.tx'/></objectgroup>");
        const QImage picture = viewImage(map, {0, 0, 2, 1});
        COMPARE_NEAR(qAlpha(picture.pixel(0, 0)), 32, 1);
        COMPARE_NEAR(qAlpha(picture.pixel(1, 0)), 64, 1);
    }

    void hexagonsOfAnOddSizeDoNotDrift()
    {
        const QString body = tileset("a") + layer(counting({11, 11}, 1));
        const auto boxAt = [&](const QString &axis, QSize tile, QPointF point) {
            const TileMap map =
                tmx({11, 11}, body, "orientation='hexagonal' hexsidelength='5' staggeraxis='" + axis + '\'',
                    tile);
            return map.tileAt("ground", point.x(), point.y()).value_or(MapTile()).bounds;
        };
        QCOMPARE(boxAt("x", {11, 8}, {85, 4}), QRectF(80, 0, 11, 8));
        QCOMPARE(boxAt("y", {9, 11}, {4, 85}), QRectF(0, 80, 8, 11));
        QCOMPARE(boxAt("y", {8, 10}, {4, 75}), QRectF(0, 70, 8, 9));
    }

    void aTileAnimationStopsAtAFrameOfNoDuration()
    {
        const QString set =
            tileset("abc", {1, 1}, {},
                    "<tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='1' "
                    "duration='0'/><frame tileid='2' duration='100'/></animation></tile>"
                    "<tile id='1'><animation><frame tileid='2' duration='0'/><frame tileid='0' "
                    "duration='100'/></animation></tile>");
        const TileMap map = tmx({2, 1}, set + layer("1,2"));
        QCOMPARE(mapLetters(map, {.time = 0.05}), "ac");
        QCOMPARE(mapLetters(map, {.time = 0.25}), "bc");
        COMPARE_NEAR(detail::untilNextTileChange(map, 0.04), 0.06, 1e-9);
        QVERIFY(qIsInf(detail::untilNextTileChange(map, 0.1)));
    }

    void anObjectIsAlignedAndTurnedAboutItsPosition()
    {
        const QString object = "<objectgroup><object gid='1' x='2' y='1' %1/></objectgroup>";
        QCOMPARE(
            mapLetters(tmx({3, 3}, tileset("ab", {2, 1}, "objectalignment='topright'") + object.arg(""))),
            ".../ab./...");
        QCOMPARE(mapLetters(tmx({3, 3}, tileset("ab", {2, 1}) + object.arg("rotation='90'"))), ".../..a/..b");
    }

    void anAnimatedTileFollowsTheTime()
    {
        const QString set = tileset("abc", {1, 1}, {},
                                    "<tile id='0'><animation><frame tileid='1' duration='100'/><frame "
                                    "tileid='2' duration='200'/></animation></tile>");
        const TileMap map = tmx({1, 1}, set + layer("1"));
        QCOMPARE(mapLetters(map), "b");
        QCOMPARE(mapLetters(map, {.time = 0.1}), "c");
        QCOMPARE(mapLetters(map, {.time = 0.1 + 0.2}), "b");
        QCOMPARE(mapLetters(map, {.time = 3000.15}), "c");
        COMPARE_NEAR(detail::untilNextTileChange(map, 0.45), 0.15, 1e-9);
        COMPARE_NEAR(detail::untilNextTileChange(map, 0.1), 0.2, 1e-9);
        QVERIFY(qIsInf(detail::untilNextTileChange(tmx({1, 1}, set + layer("2")), 0)));
    }

    void theGapsOfAnInfiniteMapAreNotVisited()
    {
        const QString chunks =
            "<layer><data encoding='csv'><chunk x='-8000000' y='-8000000' width='1' height='1'>1</chunk>"
            "<chunk x='8000000' y='8000000' width='1' height='1'>1</chunk></data></layer>";
        const TileMap map = tmx({1, 1}, tileset("a") + chunks, "infinite='1'");
        DrawList list;
        list.reset({20'000'000, 20'000'000}, false);
        detail::drawMap(map, {Affine::translation(1e7, 1e7)}, list);
        QCOMPARE(list.items().size(), 2);
    }
};

WAGGLE_SUITE(MapDrawingTest)
#include "tst_map_drawing.moc"
