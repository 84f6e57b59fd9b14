#include "ase_writer.h"
#include "map_suite.h"

#include <QImageReader>

using namespace waggle;

#define VERIFY_REFUSED(result, cause)                                                                        \
    do {                                                                                                     \
        const QString message_ = files->errorOf(result);                                                     \
        QVERIFY2(message_.contains(cause), qPrintable(message_));                                            \
    } while (false)

/// Most of these files only claim a size and hold no data for it, so any other error would mean that the
/// reader went on to allocate and unpack before it counted.
class LimitsTest : public MapSuite
{
    Q_OBJECT

    Result<SpriteSheet> sheet(const QString &name, const QByteArray &bytes) const
    {
        return loadSheet(files->write(name, bytes));
    }

    static QString hollowLayer(int side)
    {
        return QString("<layer width='%1' height='%1'><data encoding='base64' compression='zlib'/></layer>")
            .arg(side);
    }

    static QByteArray hollowCel() { return ase::cel({8192, 8192}, "x"); }

private Q_SLOTS:
    void bytesInAFile()
    {
        QVERIFY(QFile::resize(files->write("a.ase", {}), (1 << 27) + 1));
        VERIFY_REFUSED(loadSheet(files->path("a.ase")),
                       "too many bytes in one file: 134217729, and the limit is 134217728");
    }

    void textIsCountedOverAllFiles()
    {
        QVERIFY(QFile::resize(files->write("a.tsx", {}), 1 << 25));
        VERIFY_REFUSED(tryTmx({1, 1}, "<tileset firstgid='1' source='a.tsx'/>"),
                       "a.tsx: too many bytes of JSON and XML");
    }

    void filesInALoad()
    {
        QString sets;
        for (int i = 0; i < 4096; ++i) {
            QFile file(files->path(QString("%1.tsx").arg(i)));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write("<tileset/>"));
            sets += QString("<tileset firstgid='1' source='%1.tsx'/>").arg(i);
        }
        VERIFY_REFUSED(tryTmx({1, 1}, sets), "too many files: 4097");
    }

    void nesting()
    {
        VERIFY_REFUSED(sheet("a.json", QByteArray(100'000, '[')), "too many levels of nesting: 129");
        VERIFY_REFUSED(tryTmx({1, 1}, QString("<group>").repeated(100'000)),
                       "too many levels of nesting: 129");
        VERIFY_REFUSED(sheet("a.ase", ase::file({}, {{ase::layer({.depth = 129})}})),
                       "too many levels of nesting: 129");
    }

    void valuesInAText()
    {
        VERIFY_REFUSED(sheet("a.json", QByteArray(3'000'001, ',')), "too many JSON keys and values");
        VERIFY_REFUSED(sheet("a.xml", QByteArray("<a b=''/>").repeated(375'001)),
                       "too many XML tags and attributes: 750002");
    }

    void attributesInATag()
    {
        VERIFY_REFUSED(tryTmx({1, 1}, "<group" + QString(" a='>'").repeated(257) + "/>"),
                       "too many attributes in one XML tag: 257");
        const QString rule(300, '=');
        const QString notAttributes = "<!-- %1 --><group name=\"it's %1\">%1</group>";
        QCOMPARE(tmx({1, 1}, notAttributes.arg(rule)).layerNames(), QStringList{"it's " + rule});
    }

    void partsOfAnAsepriteFile()
    {
        const QByteArray slice = ase::chunk(0x2022, ase::Bytes().dwords(1 << 20));
        VERIFY_REFUSED(sheet("a.ase", ase::file({}, {{slice}})), "too many chunks, tags and slice keys");
    }

    void theSizeOfAnImage()
    {
        VERIFY_REFUSED(sheet("a.ppm", "P6 32767 4096 255 "), "too many pixels in one image");
        VERIFY_REFUSED(sheet("a.ase", ase::file({.size = {32769, 1}}, {{}})),
                       "too many pixels along an image's side");
        VERIFY_REFUSED(sheet("a.ase", ase::file({}, {{ase::layer(), ase::cel({8193, 8192}, "x")}})),
                       "too many pixels in one image");
        VERIFY_REFUSED(sheet("a.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 9000, "h": 9000}}]})"),
                       "frames[0]: too many pixels in one image");
    }

    void theApplicationsOwnLimitOnImages()
    {
        const auto restore = qScopeGuard(
            [limit = QImageReader::allocationLimit()] { QImageReader::setAllocationLimit(limit); });
        QImageReader::setAllocationLimit(1);
        VERIFY_REFUSED(sheet("a.ppm", "P6 1024 1024 255 "),
                       "the image needs 4 MB, and QImageReader::allocationLimit() is 1");
    }

    void pixelsInAllFrames()
    {
        QList<QByteArrayList> frames(5, {ase::linkedCel(0)});
        frames[0] = {ase::layer(), hollowCel()};
        VERIFY_REFUSED(sheet("a.ase", ase::file({.size = {8192, 8192}}, frames)),
                       "too many pixels in all images");
    }

    void pixelsInTheCanvasesOfNestedGroups()
    {
        QByteArrayList chunks;
        for (int depth = 0; depth < 4; ++depth)
            chunks += ase::layer({.type = ase::Group, .depth = depth});
        chunks += {ase::layer({.depth = 4}), ase::cel({8192, 8192}, "x", {.layer = 4})};
        VERIFY_REFUSED(sheet("a.ase", ase::file({.size = {8192, 8192}, .flags = 3}, {chunks})),
                       "too many pixels in all images");
    }

    void imagesAreCountedBeforeAnyIsDecoded()
    {
        QString layers;
        for (int i = 0; i < 17; ++i)
            layers += "<imagelayer><image source='"
                      + files->write(QString("%1.ppm").arg(i), "P6 4096 4096 255 ") + "'/></imagelayer>";
        VERIFY_REFUSED(tryTmx({1, 1}, layers), "16.ppm: too many pixels in all images");
    }

    void pixelsToBlend()
    {
        QList<QByteArrayList> frames(33, {ase::linkedCel(0)});
        frames[0] = {ase::layer(), hollowCel()};
        VERIFY_REFUSED(sheet("a.ase", ase::file({}, frames)), "too many pixels to blend");
    }

    void framesInASheet()
    {
        const QByteArray frame = "<SubTexture name='' x='0' y='0' width='1' height='1'/>";
        VERIFY_REFUSED(sheet("a.xml", "<TextureAtlas>" + frame.repeated(65537) + "</TextureAtlas>"),
                       "too many frames: 65537");
    }

    void stepsInAllAnimations()
    {
        QList<QByteArrayList> frames(100);
        frames[0] = {ase::tags({ase::tag("long", 0, 99, 0, 65535)})};
        VERIFY_REFUSED(sheet("a.ase", ase::file({}, frames)), "too many steps in all animations");
    }

    void layersInAMap()
    {
        VERIFY_REFUSED(tryTmx({1, 1}, hollowLayer(1) + QString("<group/>").repeated(65536)),
                       "too many layers: 65537");
    }

    void tilesetsInAMap()
    {
        VERIFY_REFUSED(tryTmx({1, 1}, QString("<tileset firstgid='1'/>").repeated(4097)),
                       "too many tilesets: 4097");
    }

    void objectsInAMap()
    {
        VERIFY_REFUSED(tryTmx({1, 1}, hollowLayer(1) + "<objectgroup>" + QString("<object/>").repeated(131073)
                                          + "</objectgroup>"),
                       "too many objects: 131073");
    }

    void cellsInAllLayers()
    {
        VERIFY_REFUSED(tryTmx({1, 1}, hollowLayer(4096) + "<group>" + hollowLayer(1) + "</group>"),
                       "too many cells in all layers");
    }

    void compressedDataCannotOutgrowItsLayer()
    {
        const QString bomb = deflated(QByteArray(1 << 20, 0)).toBase64();
        VERIFY_REFUSED(
            tryTmx({1, 1}, "<layer width='1' height='1'><data encoding='base64' compression='zlib'>" + bomb
                               + "</data></layer>"),
            "does not unpack to the expected 4 bytes: it is longer");
    }

    void tilesInAMap()
    {
        const QString set = tileset(QStringList(513, QString(512, 'a')).join('/'));
        QStringList ids;
        for (int id = 1; id <= (1 << 18) + 1; ++id)
            ids.append(QString::number(id));
        VERIFY_REFUSED(tryTmx({1, 1}, set + layer(ids.join(','))),
                       "too many different tiles and tile frames: 262145");
    }

    void partsThatTemplatesMultiply()
    {
        files->write("a.tx", "<template><object><polygon points='" + QByteArray("0,0 ").repeated(1 << 14)
                                 + "'/></object></template>");
        VERIFY_REFUSED(tryTmx({1, 1}, "<objectgroup>" + QString("<object template='a.tx'/>").repeated(33)
                                          + "</objectgroup>"),
                       "too many points and properties in all objects");
    }

    void coordinates()
    {
        VERIFY_REFUSED(tryTmx({1, 1}, "<group offsetx='1e300'/>"),
                       "expected a number from -16777216 to 16777216");
        VERIFY_REFUSED(sheet("a.json", R"({"frames": [{"frame": {"x": 1e10}}]})"),
                       "frames[0].frame.x: 1e+10 is out of range");
    }

    void pointsOffsetsAndPivots()
    {
        const auto tmj = [this](const QByteArray &members) {
            return loadMap(files->write(
                "a.tmj", R"({"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, )" + members + '}'));
        };
        const char *cause = "1e+308 is out of range";
        VERIFY_REFUSED(
            tryTmx({1, 1}, "<objectgroup><object><polygon points='1e308,0'/></object></objectgroup>"), cause);
        VERIFY_REFUSED(tryTmx({1, 1}, "<tileset firstgid='1'><tileoffset y='1e308'/></tileset>"), cause);
        VERIFY_REFUSED(
            tmj(R"("layers": [{"type": "objectgroup", "objects": [{"polygon": [{"x": 1e308, "y": 0}]}]}])"),
            cause);
        VERIFY_REFUSED(tmj(R"("tilesets": [{"firstgid": 1, "tileoffset": {"x": 1e308}}])"), cause);
        VERIFY_REFUSED(
            sheet(
                "a.json",
                R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 1e308, "y": 0}}]})"),
            cause);
        VERIFY_REFUSED(sheet("a.xml", "<TextureAtlas><SubTexture name='' x='0' y='0' width='1' height='1' "
                                      "pivotX='1e308'/></TextureAtlas>"),
                       cause);
    }
};

WAGGLE_SUITE(LimitsTest)
#include "tst_limits.moc"
