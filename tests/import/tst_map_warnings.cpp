#include "map_suite.h"

using namespace waggle;

/// The faults with which Tiled still opens a map.
class MapWarningsTest : public MapSuite
{
    Q_OBJECT

    static QString withTileSize(const QString &inside)
    {
        return "<tileset firstgid='9' name='old' tilewidth='1' tileheight='1'>" + inside + "</tileset>";
    }

    static void addTilesetsWithABadFile()
    {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *title, const QString &set, const QString &cause) {
            QTest::newRow(title) << set << cause;
        };
        row("missing tileset", "<tileset firstgid='9' source='gone.tsx'/>", "gone.tsx: no such file");
        row("broken tileset", "<tileset firstgid='9' source='broken.tsx'/>", "not valid XML");
        row("missing image", withTileSize("<image source='gone.png'/>"), "gone.png: no such file");
        row("broken image", withTileSize("<image source='broken.png'/>"), "not an image");
        row("missing tile", withTileSize("<tile id='0'><image source='gone.png'/></tile>"),
            "gone.png: no such file");
        row("missing frame",
            withTileSize("<tile id='0'><image source='tiles.png'/><animation><frame tileid='1' "
                         "duration='100'/></animation></tile><tile id='1'><image source='gone.png'/></tile>"),
            "gone.png: no such file");
    }

    void setUp() override
    {
        MapSuite::setUp();
        files->write("broken.tsx", "<tileset");
        files->write("broken.png", "text");
    }

private Q_SLOTS:
    void aBadFileThatNothingVisibleDrawsIsAWarning_data() { addTilesetsWithABadFile(); }
    void aBadFileThatNothingVisibleDrawsIsAWarning()
    {
        QFETCH(QString, set);
        QFETCH(QString, cause);
        expectWarning(cause);
        const TileMap map = tmx(
            {2, 1}, tileset("ab") + set + layer("1,2") + "<group visible='0'>" + layer("9,9", "name='notes'")
                        + "</group><objectgroup><object gid='9' visible='0'/></objectgroup><objectgroup "
                          "opacity='0'><object gid='9'/></objectgroup>");
        QCOMPARE(mapLetters(map), "ab");
        QCOMPARE(mapLetters(map, {.layers = {"notes"}}), "..");
        QVERIFY(map.tileAt("notes", 0, 0));
        QCOMPARE(map.objects().size(), 2);
    }

    void aBadFileThatIsDrawnIsAnErrorAndNoWarning_data() { addTilesetsWithABadFile(); }
    void aBadFileThatIsDrawnIsAnErrorAndNoWarning()
    {
        QFETCH(QString, set);
        QFETCH(QString, cause);
        for (const QString &user : {layer("9"), QString("<objectgroup><object gid='9'/></objectgroup>")}) {
            const QString error = files->errorOf(tryTmx({1, 1}, tileset("ab") + set + user));
            QVERIFY2(error.contains(cause), qPrintable(error));
        }
    }

    void anImageLayerNeedsItsFileOnlyIfItIsVisible()
    {
        const QString sky = "<imagelayer visible='%1'><image source='sky.png'/></imagelayer>";
        QCOMPARE(files->errorOf(tryTmx({1, 1}, sky.arg(1))),
                 "map.tmx: line 2, <imagelayer>: sky.png: no such file");
        expectWarning("map.tmx: line 2, <imagelayer>: .*sky.png: no such file");
        QCOMPARE(mapLetters(tmx({1, 1}, sky.arg(0))), ".");
    }

    void aFileThatComesBackIsNoticed()
    {
        expectWarning("sky.png: no such file");
        const TileMap before =
            tmx({1, 1}, "<imagelayer name='sky' visible='0'><image source='sky.png'/></imagelayer>");
        files->draw("sky.png", "a");
        QCOMPARE(mapLetters(loaded(loadMap(files->path("map.tmx"))), {.layers = {"sky"}}), "a");
    }

    void anObjectOutlastsItsTemplate()
    {
        expectWarning("line 2, <object>: .*gone.tx: no such file");
        const QString object = "<object name='door' template='gone.tx' x='4'/>";
        QCOMPARE(
            tmx({1, 1}, "<objectgroup>" + object + object + "</objectgroup>").objects().value(1).position,
            QPointF(4, 0));
    }

    void tiledsOwnTilesForAutomappingDrawNothing()
    {
        for (const QString source : {":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"})
            QCOMPARE(mapLetters(tmx({2, 1}, tileset("ab") + "<tileset firstgid='9' source='" + source + "'/>"
                                                + layer("1,9"))),
                     "a.");
    }

    void aCellWhoseTileDoesNotExistIsEmpty()
    {
        expectWarning("map.tmx: line 2, <layer>: the tileset \"set\" has no tile 2");
        expectWarning("map.tmx: line 2, <object>: the tileset \"set\" has no tile 3");
        const TileMap map =
            tmx({3, 1},
                tileset("ab") + layer("3,2,3")
                    + "<objectgroup><object name='chest' gid='4' y='1' width='1' height='1'/></objectgroup>");
        QCOMPARE(mapLetters(map), ".b.");
        QVERIFY(!map.tileAt("ground", 0, 0));
        QCOMPARE(map.object("chest").value_or(MapObject()).bounds, QRectF(0, 0, 1, 1));

        expectWarning("no tileset has the tile 1");
        QCOMPARE(mapLetters(tmx({2, 1}, layer("1,1"))), "..");
    }

    void aFrameWhoseTileDoesNotExistIsBlank()
    {
        expectWarning("the tileset \"set\" has no tile 7");
        const TileMap map =
            tmx({1, 1}, tileset("a", {1, 1}, {},
                                "<tile id='0'><animation><frame tileid='0' duration='100'/><frame tileid='7' "
                                "duration='100'/></animation></tile>")
                            + layer("1"));
        QCOMPARE(mapLetters(map) + mapLetters(map, {.time = 0.15}), "a.");
    }

    void aPropertyMayBeUnsetOrNotSuitItsType()
    {
        expectWarning(R"(<property>: expected a number, found "many")");
        const TileMap map =
            tmx({1, 1}, "<properties><property name='a' type='int' value='null'/><property name='b' "
                        "type='bool' value=''/>"
                        "<property name='c' type='color' value='null'/><property name='d' type='float' "
                        "value='many'/><property name='e' type='bool' value='True'/></properties>");
        QCOMPARE(map.properties(),
                 (QVariantMap{{"a", {}}, {"b", {}}, {"c", QColor()}, {"d", "many"}, {"e", true}}));
    }

    void anUnknownColourOrChoiceIsLeftOut()
    {
        expectWarning(R"(unknown renderorder "spiral")");
        expectWarning("expected a colour");
        QCOMPARE(
            mapLetters(tmx({1, 1}, tileset("a") + layer("1", "tintcolor='#nope'"), "renderorder='spiral'")),
            "a");
    }

    void onlyTheFirstWarningsAreGiven()
    {
        QStringList ids;
        for (int id = 1; id <= 60; ++id) {
            ids.append(QString::number(id));
            if (id <= 50)
                expectWarning(QString("no tileset has the tile %1$").arg(id));
        }
        expectWarning("map.tmx: 10 more not shown");
        QVERIFY(tryTmx({60, 1}, layer(ids.join(','))));
    }
};

WAGGLE_SUITE(MapWarningsTest)
#include "tst_map_warnings.moc"
