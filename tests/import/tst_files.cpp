#include "map_suite.h"

#include <waggle/import/load_clips.h>

#include <QScopeGuard>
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
        QTest::newRow("Windows-1252") << "map.tmx" << mapText("windows-1252").toLatin1();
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

    void aStarlingAtlasIsReadHoweverItIsSaved()
    {
        files->draw("été/héros 1.png", "ab");
        const QString text =
            "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<TextureAtlas imagePath='héros 1.png'>\r\n"
            "<SubTexture name='sauté' x='1' y='0' width='1' height='1'/>\r\n</TextureAtlas>\r\n";
        const SpriteSheet sheet = loaded(loadSheet(files->write("été/A B.XML", text.toLatin1())));
        QCOMPARE(frameLetters(sheet, 0), "b");
        QCOMPARE(sheet.frames()[0].name, "sauté");
    }

    void tilesetsAndTemplatesAreReadHoweverTheyAreSaved()
    {
        const auto writeJson = [this](const QString &name, QByteArray text) {
            return files->write(name, "\xef\xbb\xbf" + text.replace('\'', '"') + "\r\n");
        };
        files->draw("мои тайлы/pavé.png", "ab");
        writeJson("мои тайлы/草 1.TSJ", "{'tilewidth': 1, 'tileheight': 1,\r\n'image': 'pavé.png'}");
        QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        files->write("modèles/箱.TX", utf16(u"<template>\r\n<tileset firstgid='1' source='..\\мои тайлы\\草 "
                                            u"1.TSJ'/>\r\n<object name='ящик' gid='2'/></template>"));
        const TileMap map = loaded(loadMap(writeJson(
            "MAP.TMJ", "{'width': 1, 'height': 1, 'tilewidth': 1, 'tileheight': 1, 'layers': [\r\n"
                       "{'type': 'objectgroup', 'objects': [{'template': 'modèles/箱.TX', 'y': 1}]}]}")));
        QCOMPARE(mapLetters(map), "b");
        QVERIFY(map.object("ящик"));
    }

    void aClipFileIsReadHoweverItIsSaved()
    {
        const QByteArray text =
            "\xef\xbb\xbf{\"waggle\": 1,\r\n\"clips\": {\"開く\": {\"duration\": 1}}}\r\n";
        const QList<Clip> clips = loaded(loadClips(files->write("été/A B.JSON", text)));
        QCOMPARE(clips.size(), 1);
        QCOMPARE(clips[0].name(), "開く");
    }

    void aResourceFindsItsNeighbours()
    {
        QCOMPARE(loaded(loadMap(":/art/meadow.tmx")).tileSize(), QSize(16, 16));
        QVERIFY(loaded(loadSheet(QUrl("qrc:/art/bee.json"))).frames().size() > 1);
    }

    void aPathCannotClimbOutOfTheResources()
    {
        const auto restore = qScopeGuard([old = QDir::currentPath()] { QDir::setCurrent(old); });
        files->draw("art/outside.png", "a");
        QVERIFY(QDir::setCurrent(files->path("")));
        QCOMPARE(
            files->errorOf(tryTmx({1, 1}, "<imagelayer><image source=':/../art/outside.png'/></imagelayer>")),
            "map.tmx: line 2, <imagelayer>: :/../art/outside.png: no such file");
    }

    void aJsonErrorSaysWhatWasFound_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *title, const QByteArray &text, const QString &cause) {
            QTest::newRow(title) << text << cause;
        };
        const auto encoded = [](QStringEncoder::Encoding encoding, QStringEncoder::Flags flags) {
            return QByteArray(QStringEncoder(encoding, flags)(QString("{}")));
        };
        row("line comment", "{\n// hero\n}", "line 2, column 1: not valid JSON: found a comment");
        row("block comment", "[1 /* one */]", "found a comment");
        row("single quote", "{'a': 1}", "found a single quote");
        row("curly quote", "{“a”: 1}", "found a curly quote");
        row("last comma", "{\"a\": 1,\n}", "found a comma before '}'");
        row("bare key", "{name: 1}", "found \"name\" outside quotes");
        row("not a number", "[NaN]", "found \"NaN\" outside quotes");
        row("XML", "<map/>", "found '<'");
        row("UTF-16", encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom),
            "the text is UTF-16LE; save it as UTF-8");
        row("UTF-16 without a mark", encoded(QStringEncoder::Utf16BE, {}), "the text is UTF-16BE");
        row("Latin-1", "[\"h\xe9ros\"]", "ill-formed UTF-8");
    }

    void aJsonErrorSaysWhatWasFound()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString error = files->errorOf(loadClips(files->write("a.json", text)));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void aFormatThatIsNotReadIsNamed()
    {
        const auto refusal = [](const QString &file, const QString &format) {
            return file + ": this is " + format + ", a format that Waggle does not read";
        };
        QCOMPARE(files->errorOf(loadSheet(files->write("a.Atlas", "a.png"))),
                 refusal("a.Atlas", "a libGDX or Spine atlas"));
        QCOMPARE(files->errorOf(loadMap(files->write("a.ldtk", "{}"))), refusal("a.ldtk", "an LDtk project"));
        QVERIFY(files->errorOf(loadMap(files->write("a.json", R"({"fr": 30, "layers": []})")))
                    .startsWith("a.json: this is a Lottie animation, "));
        QCOMPARE(files->errorOf(loadSheet(files->write("a.xml", "<plist/>"))),
                 refusal("a.xml", "a Cocos property list"));
        QCOMPARE(files->errorOf(loadSheet(files->write("a.yaml", "frames:"))),
                 "a.yaml: Waggle does not read the format of this .yaml file as a sheet or an image");
        QCOMPARE(files->errorOf(loadSheet(files->path("gone.plist"))), "gone.plist: no such file");
        QCOMPARE(frameLetters(loaded(loadSheet(files->draw("png.atlas", "ab"))), 0), "ab");
    }

    void aDuplicateClipNameWarns()
    {
        expectWarning("a.json: clips.hop: a duplicate clip name");
        const QByteArray text =
            R"({"waggle": 1, "clips": {"hop": {"duration": 100}, "hop": {"duration": 200}}})";
        QCOMPARE(loaded(loadClips(files->write("a.json", text))).last().spec().duration.count(), 0.2);
    }

    void androidAssetsAreLookedForAsFiles()
    {
        // Only Android's Qt can open them.
        QCOMPARE(files->errorOf(loadSheet(QUrl("assets:/art/bee.png"))), "assets:/art/bee.png: no such file");
        QCOMPARE(files->errorOf(loadMap("assets:/level.tmx")), "assets:/level.tmx: no such file");
    }

    void onlyRegularLocalFilesAreOpened()
    {
        QCOMPARE(files->errorOf(loadSheet(QUrl("other:/a.png"))),
                 "other:/a.png: only local files and Qt resources can be opened");
        QCOMPARE(
            files->errorOf(tryTmx({1, 1}, "<tileset firstgid='1' source='other:///a.tsx'/>" + layer("1"))),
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

    void xmlMayNameADtdButDeclareNothing()
    {
        const auto errorAfter = [this](const QByteArray &dtd) {
            return files->errorOf(loadMap(
                files->write("a.tmx", "<!DOCTYPE map " + dtd
                                          + "><map width='1' height='1' tilewidth='1' tileheight='1'/>")));
        };
        QCOMPARE(errorAfter("SYSTEM 'map.dtd'"), "no error");
        QVERIFY(errorAfter("[<!ENTITY a 'b'>]").endsWith("cannot be declared"));
        QVERIFY(errorAfter("[<!ATTLIST map a CDATA 'b'>]").endsWith("cannot be declared"));
    }

    void anImageIsKnownByItsContent()
    {
        QCOMPARE(frameLetters(loaded(loadSheet(files->draw("a png.JPG", "ab"))), 0), "ab");
        QCOMPARE(files->errorOf(loadSheet(files->write("cut.ppm", "P6 2 2 255 "))),
                 "cut.ppm: not an image that can be read: Unable to read image data");
    }

    void onlyTheFirstUnknownNamesInAFileAreTold()
    {
        for (int i = 0; i < 10; ++i)
            expectWarning(QString(R"(events\[%1\]: unknown key "note")").arg(i));
        expectWarning("a.json: more names are unknown");
        const QByteArrayList events(50, R"({"name": "step", "note": 1})");
        const QByteArray text =
            R"({"waggle": 1, "clips": {"a": {"duration": 1, "events": [)" + events.join(',') + "]}}}";
        QCOMPARE(loaded(loadClips(files->write("a.json", text))).size(), 1);
    }
};

WAGGLE_SUITE(FilesTest)
#include "tst_files.moc"
