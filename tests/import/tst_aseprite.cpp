#include "ase_writer.h"
#include "import_suite.h"

using namespace waggle;

class AsepriteTest : public ImportSuite
{
    Q_OBJECT

    Result<SpriteSheet> tryOpen(const ase::FileOptions &options, const QList<QByteArrayList> &frames) const
    {
        return loadSheet(files->write("a.aseprite", ase::file(options, frames)));
    }

    SpriteSheet open(const ase::FileOptions &options, const QList<QByteArrayList> &frames) const
    {
        return loaded(tryOpen(options, frames));
    }

    static QByteArray dot(QRgb color, const ase::CelOptions &options = {})
    {
        return ase::cel({1, 1}, ase::Bytes().bytes(qRed(color), qGreen(color), qBlue(color), qAlpha(color)),
                        options);
    }

private Q_SLOTS:
    void framesAreTrimmedAndKeepTheirPlaceAndDuration()
    {
        const SpriteSheet sheet = open(
            {.size = {4, 3}},
            {{ase::layer(), ase::cel(".../.ab", {.at = {1, 0}})}, {}, {ase::cel("cd/ef", {.at = {-1, 2}})}});
        QCOMPARE(frameLetters(sheet, 0), "..../..ab/....");
        QCOMPARE(frameLetters(sheet, 1), "..../..../....");
        QCOMPARE(frameLetters(sheet, 2), "..../..../d...");
        QCOMPARE(sheet.frames()[0].source.size(), QSize(2, 1));
        QCOMPARE(sheet.frames()[2].duration.count(), 0.102);
    }

    void namedLayersAndGroupsShowEvenIfHidden()
    {
        const QByteArrayList frame{ase::layer({.name = "body"}),
                                   ase::layer({.flags = {}, .type = ase::Group, .name = "clothes"}),
                                   ase::layer({.depth = 1, .name = "coat"}),
                                   ase::layer({.flags = {}, .depth = 1, .name = "hat"}),
                                   ase::cel("a"),
                                   ase::cel(".b", {.layer = 2}),
                                   ase::cel("..c", {.layer = 3})};
        const QString path = files->write("dressed.aseprite", ase::file({.size = {3, 1}}, {frame}));
        const auto shown = [&](const QStringList &layers) {
            return frameLetters(loaded(loadSheet(path, {.layers = layers})), 0);
        };
        QCOMPARE(loaded(loadSheet(path)).layers().join(' '), "body clothes clothes/coat clothes/hat");
        QCOMPARE(shown({}), "a..");
        QCOMPARE(shown({"clothes"}), ".b.");
        QCOMPARE(shown({"hat", "body"}), "a.c");
        QCOMPARE(shown({"clothes/hat"}), "..c");
        expectWarning("layer \"bdoy\".*body");
        QCOMPARE(shown({"bdoy", "coat"}), ".b.");
    }

    void linkedAndEqualFramesShareTheirPixels()
    {
        const SpriteSheet sheet =
            open({.size = {2, 1}}, {{ase::layer(), ase::cel("a")}, {ase::linkedCel(0)}, {ase::cel(".a")}});
        QCOMPARE(frameLetters(sheet, 1), "a.");
        QCOMPARE(frameLetters(sheet, 2), ".a");
        QCOMPARE(sheet.pages().first().size(), QSize(1, 1));
    }

    void framesThatFillAPageGoOnToTheNext()
    {
        const auto tall = [](char letter) {
            return ase::cel({1, 3000}, ase::rgbaOf(QChar(letter)).repeated(3000));
        };
        QList<QByteArrayList> frames{{ase::layer(), tall('a')}};
        frames.append({ase::cel({3000, 1}, ase::rgbaOf("b").repeated(3000))});
        frames.append({ase::cel({1, 5000}, ase::rgbaOf("c").repeated(5000))});
        const SpriteSheet sheet = open({.size = {3000, 5000}}, frames);
        QCOMPARE(sheet.pages().size(), 2);
        for (int i = 0; i < 3; ++i) {
            const Frame &frame = sheet.frames()[i];
            QCOMPARE(sheet.pages()[frame.page].pixel(frame.source.bottomRight()), colorOf(QChar('a' + i)));
        }
    }

    void aFrameTallerThanAPageHasOneToItself()
    {
        const SpriteSheet sheet =
            open({.size = {40, 5000}},
                 {{ase::layer(), ase::cel({1, 5000}, ase::rgbaOf("a").repeated(5000))}, {ase::cel("bb")}});
        QCOMPARE(sheet.pages().value(0).size(), QSize(1, 5000));
        QCOMPARE(frameImage(sheet, 1).pixel(1, 0), colorOf('b'));
    }

    void greyAndUncompressedCelsAreRead()
    {
        const QByteArray raw = ase::celOfType(0, {}, ase::Bytes().words(1, 1).bytes(90, 255));
        QCOMPARE(frameImage(open({.depth = 16}, {{ase::layer(), raw}}), 0).pixel(0, 0), qRgb(90, 90, 90));
    }

    void theTransparentIndexDoesNotApplyToABackground()
    {
        const ase::FileOptions options{.size = {3, 1}, .depth = 8, .transparentIndex = 1};
        const QByteArray cel = ase::cel({3, 1}, ase::Bytes().bytes(0, 1, 2));
        QCOMPARE(frameLetters(open(options, {{ase::palette("abc"), ase::layer(), cel}}), 0), "a.c");
        QCOMPARE(frameLetters(open(options, {{ase::palette("abc"), ase::layer({ase::Background}), cel}}), 0),
                 "abc");
    }

    void aPaletteHoldsFromItsFrameOn()
    {
        const QByteArray old =
            ase::chunk(0x0004, ase::Bytes().words(1).bytes(1, 1).raw(ase::rgbaOf("k").left(3)));
        const SpriteSheet sheet = open({.depth = 8}, {{old, ase::layer(), ase::cel({1, 1}, "\1")},
                                                      {ase::palette("az"), ase::linkedCel(0)}});
        QCOMPARE(frameLetters(sheet, 0), "k");
        QCOMPARE(frameLetters(sheet, 1), "z");
    }

    void hiddenGroupsAndReferenceLayersAreNotDrawn()
    {
        const SpriteSheet sheet =
            open({.size = {3, 1}}, {{ase::layer({ase::Hidden, ase::Group}), ase::layer({.depth = 1}),
                                     ase::layer({ase::Reference}), ase::layer(), ase::cel("a", {.layer = 1}),
                                     ase::cel(".b", {.layer = 2}), ase::cel("..c", {.layer = 3})}});
        QCOMPARE(frameLetters(sheet, 0), "..c");
    }

    void aZIndexMovesACelAmongTheLayers()
    {
        const SpriteSheet sheet =
            open({.size = {3, 1}}, {{ase::layer(), ase::layer(), ase::layer(), ase::cel("aa.", {.zIndex = 1}),
                                     ase::cel("bbb", {.layer = 1}), ase::cel("c", {.layer = 2})}});
        QCOMPARE(frameLetters(sheet, 0), "cab");
    }

    void layerOpacityCountsOnlyIfTheHeaderSaysSo()
    {
        const QByteArrayList frame{ase::layer({.opacity = 128}), ase::cel("a", {.opacity = 128})};
        QCOMPARE(qAlpha(frameImage(open({.flags = 1}, {frame}), 0).pixel(0, 0)), 64);
        QCOMPARE(qAlpha(frameImage(open({.flags = 0}, {frame}), 0).pixel(0, 0)), 128);
    }

    void aGroupFadesAsAWholeOnlyIfGroupsAreComposited()
    {
        const QByteArrayList frame{ase::layer({.type = ase::Group, .opacity = 128}), ase::layer({.depth = 1}),
                                   ase::layer({.depth = 1}), dot(0xffff0000, {.layer = 1}),
                                   dot(0xff0000ff, {.layer = 2})};
        QCOMPARE(frameImage(open({.flags = 1}, {frame}), 0).pixel(0, 0), 0xff0000ff);
        QCOMPARE(frameImage(open({.flags = 3}, {frame}), 0).pixel(0, 0), 0x80000080);
    }

    void blendModes_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QRgb>("backdrop");
        QTest::addColumn<QRgb>("expected");
        const QRgb opaque = qRgb(204, 102, 51); // Under (51, 153, 255).
        QTest::newRow("multiply") << 1 << opaque << qRgb(41, 61, 51);
        QTest::newRow("screen") << 2 << opaque << qRgb(214, 194, 255);
        QTest::newRow("overlay") << 3 << opaque << qRgb(173, 122, 102);
        QTest::newRow("difference") << 10 << opaque << qRgb(153, 51, 204);
        QTest::newRow("luminosity") << 15 << opaque << qRgb(211, 109, 58);
        QTest::newRow("addition") << 16 << opaque << qRgb(255, 255, 255);
        QTest::newRow("subtract") << 17 << opaque << qRgb(153, 0, 0);
        QTest::newRow("divide") << 18 << opaque << qRgb(255, 170, 51);
        QTest::newRow("over nothing") << 1 << QRgb(0) << qRgb(51, 153, 255);
        QTest::newRow("over a faint black") << 1 << qRgba(0, 0, 0, 51) << qRgb(33, 98, 163);
    }

    void blendModes()
    {
        QFETCH(int, mode);
        QFETCH(QRgb, backdrop);
        const SpriteSheet sheet = open({}, {{ase::layer(), ase::layer({.blendMode = mode}), dot(backdrop),
                                             dot(qRgb(51, 153, 255), {.layer = 1})}});
        QTEST(frameImage(sheet, 0).pixel(0, 0), "expected");
    }

    void aTilemapIsDrawnWithItsFlips()
    {
        const QByteArray tileset = ase::tileset({2, 2}, "../../ab/cd");
        const QByteArray entries = ase::Bytes().dwords(1, 0, 0x80000001, 0x40000001, 0xa0000001);
        const QByteArray tilemap = ase::tilemap({5, 1}, entries);
        const SpriteSheet sheet =
            open({.size = {10, 2}}, {{tileset, ase::layer({.type = ase::Tilemap}), tilemap}});
        QCOMPARE(frameLetters(sheet, 0), "ab..bacdca/cd..dcabdb");
    }

    void tagsSlicesAndUserDataAreKept()
    {
        const QByteArray slice = ase::chunk(
            0x2022, ase::Bytes().dwords(1, 3, 0).string("hit").dwords(1, -1, 2, 3, 4, 1, 1, 1, 2, 5, 6));
        const SpriteSheet sheet =
            open({}, {{ase::palette("a"), ase::userData("sprite"), ase::layer(), ase::userData("layer"),
                       ase::tags({ase::tag("back", 0, 2, 1), ase::tag("twice", 0, 1, 0, 2)}),
                       ase::userData("first"), ase::userData("second"), slice, ase::userData("box")},
                      {ase::cel("a"), ase::userData("step")},
                      {}});
        QCOMPARE(animationsOf(sheet), "back: 2 1 0 loop; twice: 0 1 0 1");
        QCOMPARE(sheet.animations()[1].userData, "second");
        QCOMPARE(sheet.userData(), "sprite");
        QCOMPARE(sheet.frames()[1].userData, "step");
        QCOMPARE(sheet.slices()[0].userData, "box");
        QCOMPARE(sheet.slice("hit", 2).value_or(QRect()), QRect(-1, 2, 3, 4));
        QCOMPARE(sheet.slices()[0].keys[0].center, QRect(1, 1, 1, 2));
        QCOMPARE(sheet.slices()[0].keys[0].pivot.value_or(QPoint()), QPoint(5, 6));
    }

    void aFaultIsGivenByItsByte()
    {
        QCOMPARE(files->errorOf(loadSheet(files->write("a.ase", QByteArray(200, 'x')))),
                 "a.ase: byte 0: not an Aseprite file");
        QCOMPARE(files->errorOf(tryOpen({}, {{ase::cel("a")}})),
                 "a.aseprite: byte 144: a cel is on layer 0, which does not exist");
        QCOMPARE(files->errorOf(tryOpen({}, {{ase::layer({.blendMode = 19})}})),
                 "a.aseprite: byte 144: unknown blend mode 19");
        QCOMPARE(files->errorOf(tryOpen({}, {{ase::layer(), ase::linkedCel(0)}})),
                 "a.aseprite: byte 177: a cel is linked to frame 0, where no earlier cel is on its layer");
        QCOMPARE(files->errorOf(tryOpen({}, {{ase::layer(), ase::cel({2, 2}, "abcd")}})),
                 "a.aseprite: byte 203: the compressed data does not unpack to the expected 16 bytes: it "
                 "ends early");
        QCOMPARE(files->errorOf(tryOpen({}, {{ase::tags({ase::tag("far", 0, 1)})}})),
                 "a.aseprite: byte 160: the tag \"far\" runs from frame 0 to 1, but the frames are 0 to 0");
    }

    void aFileCutShortAnywhereIsRefused()
    {
        const QByteArray whole =
            ase::file({}, {{ase::palette("a"), ase::layer(), ase::cel("a")}, {ase::linkedCel(0)}});
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(
                files->errorOf(loadSheet(files->write("a.ase", whole.left(size)))).contains("ends early"));
    }
};

WAGGLE_SUITE(AsepriteTest)
#include "tst_aseprite.moc"
