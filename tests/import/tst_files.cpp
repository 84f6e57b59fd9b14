#include "map_suite.h"

#include <QStringEncoder>

using namespace waggle;

class FilesTest : public MapSuite
{
    Q_OBJECT

    static QString mapText(const QString &encoding)
    {
        return "<?xml version='1.0' encoding='" + encoding
               + "'?>\n<map width='1' height='2' tilewidth='1' tileheight='1'>\n"
                 "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='pavé "
                 "rond.png'/></tileset>\n"
               + layer("2/1", "name='Forêt'") + "\n</map>\n";
    }

private Q_SLOTS:
    void xmlIsReadHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        QTest::newRow("byte-order mark") << "map.tmx"
                                         << "\xef\xbb\xbf" + mapText("UTF-8").toUtf8();
        QTest::newRow("CRLF") << "map.tmx" << mapText("UTF-8").toUtf8().replace("\n", "\r\n");
        QTest::newRow("Latin-1") << "map.tmx" << mapText("ISO-8859-1").toLatin1();
        QTest::newRow("UTF-16") << "map.tmx" << QByteArray(utf16(mapText("UTF-16")));
        QTest::newRow("upper case") << "MAP.TMX" << mapText("UTF-8").toUtf8();
        QTest::newRow("other scripts") << "мой уровень #1 100%.tmx" << mapText("UTF-8").toUtf8();
    }

    void xmlIsReadHoweverItIsSaved()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        files->draw("été 地図/pavé rond.png", "ab");
        const TileMap map = loaded(loadMap(QUrl::fromLocalFile(files->write("été 地図/" + name, bytes))));
        QCOMPARE(map.layerNames(), QStringList{"Forêt"});
        QCOMPARE(mapLetters(map), "b/a");
    }

    void jsonIsReadHoweverItIsSaved()
    {
        files->draw("été/héros 1.png", "ab");
        const QByteArray text =
            "\xef\xbb\xbf{\r\n'frames': {'走る': {'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}}},\r\n"
            "'meta': {'image': 'h\\u00e9ros 1.png'}\r\n}\r\n";
        const SpriteSheet sheet =
            loaded(loadSheet(files->write("été/A B.JSON", QByteArray(text).replace('\'', '"'))));
        QCOMPARE(frameLetters(sheet, 0), "b");
        QCOMPARE(sheet.frames()[0].name, "走る");
    }

    void aResourceFindsItsNeighbours()
    {
        QCOMPARE(loaded(loadMap(":/art/meadow.tmx")).tileSize(), QSize(16, 16));
        QVERIFY(loaded(loadSheet(QUrl("qrc:/art/bee.json"))).frames().size() > 1);
    }

    void onlyRegularLocalFilesAreOpened()
    {
        QCOMPARE(files->errorOf(loadSheet(QUrl("other:/a.png"))),
                 "other:/a.png: only local files and Qt resources can be opened");
        QCOMPARE(
            files->errorOf(tryTmx({1, 1}, "<tileset firstgid='1' source='other:///a.tsx'/>")),
            "map.tmx: line 2, <tileset>: other:///a.tsx: only local files and Qt resources can be opened");
        files->write("folder.json/a", {});
        QCOMPARE(files->errorOf(loadSheet(files->path("folder.json"))), "folder.json: not a regular file");
        QCOMPARE(files->errorOf(loadMap(files->path("gone.tmx"))), "gone.tmx: no such file");
    }

    void anEmptyFileIsRefused()
    {
        QVERIFY(files->errorOf(loadMap(files->write("a.tmx", {})))
                    .startsWith("a.tmx: line 1, column 0: not valid XML"));
        QVERIFY(files->errorOf(loadSheet(files->write("a.json", {})))
                    .startsWith("a.json: line 1, column 1: not valid JSON"));
    }

    void xmlCannotDeclareEntities()
    {
        const QString path = files->write("a.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]><map/>");
        QVERIFY(files->errorOf(loadMap(path)).endsWith("entities cannot be declared"));
    }
};

WAGGLE_SUITE(FilesTest)
#include "tst_files.moc"
