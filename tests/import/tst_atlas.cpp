#include "import_suite.h"

using namespace waggle;

class AtlasTest : public ImportSuite
{
    Q_OBJECT

    /// JSON with single quotes, which need no escapes.
    Result<SpriteSheet> tryJson(const QString &text, const QString &name = "atlas.json") const
    {
        return loadSheet(files->write(name, text.toUtf8().replace('\'', '"')));
    }

    /// A hash of frames, in which the nth name is the nth pixel of the page.
    static QString framesNamed(const QStringList &names)
    {
        QStringList frames;
        for (const QString &name : names)
            frames.append(
                QString("'%1': {'frame': {'x': %2, 'y': 0, 'w': 1, 'h': 1}}").arg(name).arg(frames.size()));
        return "'frames': {" + frames.join(", ") + '}';
    }

    Result<SpriteSheet> tryTags(const QString &tags) const
    {
        files->draw("atlas.png", "abcdef");
        return tryJson('{' + framesNamed({"f", "e", "d", "c", "b", "a"}) + ", 'meta': {'frameTags': [" + tags
                       + "]}}");
    }

    /// An XML atlas over the pixels "abcd", from the attributes of its frames.
    SpriteSheet starling(const QStringList &frames) const
    {
        files->draw("atlas.png", "abcd");
        const QString text =
            "<TextureAtlas><SubTexture y='0' " + frames.join("/><SubTexture y='0' ") + "/></TextureAtlas>";
        return loaded(loadSheet(files->write("atlas.xml", text.toUtf8())));
    }

private Q_SLOTS:
    void theOrderOfKeysIsTheOrderOfFrames()
    {
        const SpriteSheet sheet = loaded(tryTags({}));
        QCOMPARE(sheet.frames().first().name, "f");
        QCOMPARE(frameLetters(sheet, 0), "a");
        QCOMPARE(animationsOf(sheet), "");
    }

    void anArrayOfFramesHasNamesDurationsAndPivots()
    {
        files->draw("page.png", "ab");
        const SpriteSheet sheet = loaded(tryJson(
            "{'frames': [{'filename': 'one', 'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}, 'duration': 250, "
            "'pivot': {'x': 0.5, 'y': 1}},"
            " {'filename': 'two', 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'anchor': {'x': 0, 'y': 0.25}}],"
            " 'meta': {'image': 'page.png', 'scale': '2', 'layers': [{'cels': [{'frame': 1, 'data': "
            "'step'}]}],"
            " 'slices': [{'name': 'hit', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 2, 'w': 3, 'h': "
            "4}}]}]}}"));
        QCOMPARE(frameLetters(sheet, 0), "b");
        QCOMPARE(sheet.frames()[0].duration.count(), 0.25);
        QCOMPARE(sheet.frames()[0].pivot.value_or(QPointF()), QPointF(0.5, 1));
        QCOMPARE(sheet.frames()[1].pivot.value_or(QPointF()), QPointF(0, 0.25));
        QCOMPARE(sheet.frames()[1].userData, "step");
        QCOMPARE(sheet.slice("hit", 1).value_or(QRect()), QRect(1, 2, 3, 4));
    }

    void aTagGivesOnePassInPlayingOrder_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("expected");
        QTest::newRow("forward") << "'to': 5"
                                 << "t: 2 3 4 5 loop";
        QTest::newRow("reverse twice") << "'to': 3, 'direction': 'reverse', 'repeat': '2'"
                                       << "t: 3 2 3 2";
        QTest::newRow("ping-pong") << "'to': 5, 'direction': 'pingpong'"
                                   << "t: 2 3 4 5 4 3 loop";
        QTest::newRow("there and back") << "'to': 5, 'direction': 'pingpong', 'repeat': '2'"
                                        << "t: 2 3 4 5 4 3 2";
        QTest::newRow("from the end") << "'to': 4, 'direction': 'pingpong_reverse', 'repeat': 3"
                                      << "t: 4 3 2 3 4 3 2";
        QTest::newRow("one frame") << "'to': 2, 'direction': 'pingpong'"
                                   << "t: 2 loop";
    }

    void aTagGivesOnePassInPlayingOrder()
    {
        QFETCH(QString, fields);
        QTEST(animationsOf(loaded(tryTags("{'name': 't', 'from': 2, " + fields + '}'))), "expected");
    }

    void theFirstTagKeepsAName()
    {
        QCOMPARE(animationsOf(
                     loaded(tryTags("{'name': 't', 'from': 0, 'to': 1}, {'name': 't', 'from': 1, 'to': 4}"))),
                 "t: 0 1 loop");
    }

    void numberedNamesMakeAnimationsInNumericOrder()
    {
        files->draw("atlas.png", "abcdefgh");
        const QString frames = framesNamed(
            {"walk_10.png", "run/0002", "walk_9.png", "logo.png", "run/0001", "lone-1", "walk_01.png"});
        QCOMPARE(animationsOf(loaded(tryJson('{' + frames + '}'))), "walk: 6 2 0 loop; run: 4 1 loop");
    }

    void aSymbolOfAnimateMayEndInADigit()
    {
        files->draw("atlas.png", "abcdefgh");
        const auto seriesOf = [this](const QStringList &names) {
            return animationsOf(loaded(tryJson('{' + framesNamed(names) + '}'))).remove(" loop");
        };
        QCOMPARE(seriesOf({"hit0000", "hit0001", "hit20000", "hit20001", "hit 120001", "hit 120000"}),
                 "hit: 0 1; hit2: 2 3; hit 12: 5 4");
        QCOMPARE(seriesOf({"a_00000", "a_00001", "b9999", "b10000", "c10000.png", "c20000.png"}),
                 "a: 0 1; b: 2 3; c: 4 5");
    }

    void aPivotHoldsForTheRestOfItsSymbol()
    {
        const SpriteSheet sheet =
            starling({"name='a0000' x='0' width='2' height='1' pivotX='1' pivotY='1'",
                      "name='b0000' x='0' width='2' height='1'", "name='a0001' x='0' width='4' height='1'"});
        QVERIFY(!sheet.frames().value(1).pivot);
        QCOMPARE(sheet.frames().value(2).pivot.value_or(QPointF()), QPointF(0.25, 1));
    }

    void sparrowHasShortNamesAndAnyCaseOfTrue()
    {
        const SpriteSheet sheet = starling(
            {"name='a' x='1' w='2' h='1' rotated='False'", "name='b' x='1' w='2' h='1' rotated='TRUE'"});
        QCOMPARE(frameLetters(sheet, 0), "bc");
        QCOMPARE(frameLetters(sheet, 1), "c/b");
    }

    void aFlippedFrameIsMirroredWhole()
    {
        const QString frame = "name='a' x='0' w='2' h='1' frameWidth='3' frameHeight='3' ";
        const SpriteSheet sheet = starling({frame + "flipX='true'", frame + "flipY='true' rotated='true'"});
        QCOMPARE(frameLetters(sheet, 0), ".ba/.../...");
        QCOMPARE(lettersOf(frameImage(sheet, 0, Qt::Horizontal)), "ab./.../...");
        QCOMPARE(frameLetters(sheet, 1), ".../a../b..");
    }

    void aFrameThatReachesPastItsImageIsCutInPlace()
    {
        for (const QString name : {"a", "b", "c", "d"})
            expectWarning("frame \"" + name + "\": it reaches past the edge");
        const SpriteSheet sheet = starling({"name='a' x='2' w='3' h='1'", "name='b' x='-1' w='2' h='1'",
                                            "name='c' x='2' w='3' h='1' rotated='true'"});
        QCOMPARE(frameLetters(sheet, 0), "cd.");
        QCOMPARE(frameLetters(sheet, 1), ".a");
        QCOMPARE(frameLetters(sheet, 2), "./d/c");
        QCOMPARE(frameLetters(
                     loaded(tryJson("{'frames': {'d': {'frame': {'x': 3, 'y': 0, 'w': 2, 'h': 2}}}}")), 0),
                 "d./..");
    }

    void linkedPagesFollowAndShareAnimations()
    {
        files->draw("one.png", "ab");
        files->draw("more/two.png", "c");
        QVERIFY(!tryJson('{' + framesNamed({"c3"}) + ", 'meta': {'related_multi_packs': ['../one.json']}}",
                         "more/two.json"));
        const SpriteSheet sheet =
            loaded(tryJson('{' + framesNamed({"c1", "c2"})
                               + ", 'animations': {'spin': ['c3', 'c1']},"
                                 " 'meta': {'related_multi_packs': ['more/two.json', 'one.json']}}",
                           "one.json"));
        QCOMPARE(sheet.frames().size(), 3);
        QCOMPARE(frameLetters(sheet, 2), "c");
        QCOMPARE(animationsOf(sheet), "spin: 2 0 loop");
    }

    void phaserTexturesArePages()
    {
        files->draw("0.png", "a");
        files->draw("1.png", "b");
        const SpriteSheet sheet =
            loaded(tryJson(QString("{'textures': [{'image': '0.png', %1}, {'image': '1.png', %2}]}")
                               .arg(framesNamed({"x"}), framesNamed({"y"}))));
        QCOMPARE(frameLetters(sheet, 0) + frameLetters(sheet, 1), "ab");
    }

    void aStaleImagePathFallsBackToItsNameAndThenToTheAtlases()
    {
        const QString text = '{' + framesNamed({"x"}) + R"(, 'meta': {'image': 'C:\\Users\\me\\art.png'}})";
        files->draw("atlas.png", "a");
        QCOMPARE(frameLetters(loaded(tryJson(text)), 0), "a");
        files->draw("art.png", "b");
        QCOMPARE(frameLetters(loaded(tryJson(text)), 0), "b");
    }

    void aTrimmedRotatedFrameEqualsTheUnpackedImageInEveryFlip()
    {
        QImage whole(40, 30, QImage::Format_ARGB32_Premultiplied);
        whole.fill(Qt::transparent);
        for (int y = 5; y < 25; ++y) {
            for (int x = 3; x < 13; ++x)
                whole.setPixel(x, y, qRgb(x * 15, y * 9, 0));
        }
        QVERIFY(whole.copy(3, 5, 10, 20).transformed(QTransform().rotate(90)).save(files->path("atlas.png")));
        const SpriteSheet json = loaded(tryJson(
            "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 10, 'h': 20}, 'rotated': true, 'trimmed': true,"
            " 'spriteSourceSize': {'x': 3, 'y': 5, 'w': 10, 'h': 20}, 'sourceSize': {'w': 40, 'h': 30}}}}"));
        const SpriteSheet xml = loaded(loadSheet(files->write(
            "atlas.xml",
            "<TextureAtlas><SubTexture name='a' x='0' y='0' width='20' height='10' rotated='true'"
            " frameX='-3' frameY='-5' frameWidth='40' frameHeight='30' pivotX='10' "
            "pivotY='30'/></TextureAtlas>")));

        for (int bits = 0; bits < 4; ++bits) {
            const auto flips = Qt::Orientations::fromInt(bits);
            const QImage expected = flipped(whole, flips);
            QCOMPARE(frameImage(json, 0, flips), expected);
            QCOMPARE(frameImage(xml, 0, flips), expected);
        }
        QCOMPARE(xml.frames()[0].pivot.value_or(QPointF()), QPointF(0.25, 1));
    }

    void aCommentMayComeBeforeTheXmlDeclaration()
    {
        files->draw("page.png", "ab");
        const QString path = files->write(
            "atlas.xml", "<!--\npacked\n-->\n<?xml version='1.0'?>\n<TextureAtlas imagePath='page.png'>"
                         "<SubTexture name='a' x='1' y='0' width='1' height='1'/></TextureAtlas>");
        QCOMPARE(frameLetters(loaded(loadSheet(path)), 0), "b");
    }

    void aPlainImageIsOneFrameOrAGrid()
    {
        const QString path = files->draw("strip.png", "abcd");
        QCOMPARE(frameLetters(loaded(loadSheet(path)), 0), "abcd");
        QCOMPARE(frameLetters(loaded(loadGrid(path, {2, 1})), 1), "cd");
        QCOMPARE(files->errorOf(loadGrid(path, {2, 2})),
                 "strip.png: the grid of 2 by 2 frames does not fit in the image, which is 4 by 1");
        QCOMPARE(
            files->errorOf(loadGrid(files->write("strip.json", "{}"), {2, 1})),
            "strip.json: a frame size is for cutting up a plain image, and this file has its own frames");
    }

    void aFaultIsGivenByFilePlaceAndCause()
    {
        QCOMPARE(files->errorOf(tryJson('{' + framesNamed({"a"}) + ", 'meta': {'image': 'gone.png'}}")),
                 "atlas.json: meta.image: gone.png: no such file");
        QCOMPARE(files->errorOf(tryJson("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 'wide'}}]}")),
                 "atlas.json: frames[0].frame.w: expected a number, found \"wide\"");
        QCOMPARE(files->errorOf(tryJson("{\n  'frames': [1,]\n}")),
                 "atlas.json: line 2, column 16: not valid JSON: found a comma before ']'");
        QCOMPARE(
            files->errorOf(tryTags("{'name': 't', 'from': 2, 'to': 6}")),
            "atlas.json: meta.frameTags[0]: the tag \"t\" runs from frame 2 to 6, but the frames are 0 to 5");
        QCOMPARE(files->errorOf(tryJson('{' + framesNamed({"a"}) + ", 'animations': {'walk': ['a', 'b']}}")),
                 "atlas.json: animations.walk[1]: expected the name of a frame, found \"b\"");
        QCOMPARE(files->errorOf(tryJson("{'frames': {'a': {'frame': {'x': 6, 'y': 0, 'w': 1, 'h': 1}}}}")),
                 "atlas.json: frame \"a\": 1 by 1 pixels at (6, 0) do not fit in the image, which is 6 by 1");
        QCOMPARE(files->errorOf(loadSheet(
                     files->write("a.xml", "<TextureAtlas>\n<SubTexture name='a' x='1O'/></TextureAtlas>"))),
                 "a.xml: line 2, <SubTexture>: expected a number for \"x\", found \"1O\"");
        QCOMPARE(files->errorOf(loadSheet(files->write("a.png", "text"))),
                 "a.png: not an image that can be read: Unsupported image format");
    }
};

WAGGLE_SUITE(AtlasTest)
#include "tst_atlas.moc"
