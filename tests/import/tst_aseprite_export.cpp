#include "import_suite.h"

using namespace waggle;

class AsepriteExportTest : public ImportSuite
{
    Q_OBJECT

    /// JSON with single quotes, which need no escapes.
    SpriteSheet open(const QString &frames, const QString &meta) const
    {
        const QString text = "{'frames': [%1], 'meta': {'app': 'https://www.aseprite.org/', %2}}";
        return loaded(
            loadSheet(files->write("sheet.json", text.arg(frames, meta).toUtf8().replace('\'', '"'))));
    }

    /// From "hero 0|hero 1" and "idle=0-1|run=2-3". A name without a dot gets Aseprite's extension.
    SpriteSheet exported(const QString &names, const QString &ranges, const QString &moreMeta = {}) const
    {
        files->draw("sheet.png", "a");
        QStringList frames;
        for (const QString &name : names.split('|'))
            frames.append("{'filename': '" + name + (name.contains('.') ? "" : ".aseprite")
                          + "', 'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}");
        QStringList tags;
        for (QString range : ranges.split('|', Qt::SkipEmptyParts))
            tags.append(range.replace(QRegularExpression(R"((.*)=(\d+)-(\d+))"),
                                      R"({'name': '\1', 'from': \2, 'to': \3})"));
        return open(frames.join(','), "'frameTags': [" + tags.join(',') + ']' + moreMeta);
    }

    static QString frame(QRect inPage, QRect trimmed, QSize size)
    {
        const auto text = [](QRect r) {
            return QString("{'x': %1, 'y': %2, 'w': %3, 'h': %4}")
                .arg(r.x())
                .arg(r.y())
                .arg(r.width())
                .arg(r.height());
        };
        return QString("{'frame': %1, 'trimmed': true, 'spriteSourceSize': %2, 'sourceSize': %3}")
            .arg(text(inPage), text(trimmed), text({{}, size}));
    }

private Q_SLOTS:
    void aTagPlaysItsOwnFrames_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *title, const QString &names, const QString &tags,
                            const QString &expected) { QTest::newRow(title) << names << tags << expected; };
        row("everything", "h 0|h 1|h 2", "a=0-0|b=1-2", "a: 0; b: 1 2");
        row("empty frames left out", "h 1|h 3|h 4|h 5", "a=0-1|gone=2-2|b=3-4", "a: 0; b: 1 2");
        row("the first frame left out", "h 1|h 2", "a=0-1|b=2-2", "a: 0; b: 1");
        row("empty frames left out, own names", "h_0.png|h_2.png|h_3.png", "a=0-1|b=2-3", "a: 0; b: 1 2");
        row("numbered from one", "h 1|h 2|h 3", "a=0-0|b=1-2", "a: 0; b: 1 2");
        row("a sprite named like its tag", "a 0|a 1|a 2", "a=0-0|b=1-2", "a: 0; b: 1 2");
        row("one tag", "h #b 0|h #b 1", "a=0-1|b=2-3", "b: 0 1");
        row("one tag with another inside", "h #a 0|h #a 1|h #a 2", "a=0-2|b=1-1", "a: 0 1 2; b: 1");
        row("one tag, own names", "b_0.png|b_1.png", "a=0-1|b=2-3", "b: 0 1");
        row("split tags that overlap", "h #a 0|h #a 1|h #b|h #c", "a=0-1|b=1-1|c=2-2", "a: 0 1; b: 2; c: 3");
        row("split tags with frames between", "h #a 0|h #a 1|h #b 0|h #b 1", "a=1-2|b=5-6", "a: 0 1; b: 2 3");
        row("split tags that end in digits", "h #hit 0|h #hit 1|h #hit 2|h #hit3",
            "hit=1-2|hit 2=4-4|hit3=6-6", "hit: 0 1; hit 2: 2; hit3: 3");
        row("split tags, own names", "h-a-0.png|h-a-1.png|h-b-0.png", "a=0-1|b=0-0", "a: 0 1; b: 2");
        row("split tags and layers", "h (x) #a|h (y) #a|h (x) #b|h (y) #b", "a=0-0|b=1-1", "a: 0; b: 2");
        row("tags in names, not split", "h #a 0|h #b 1|h #a 2", "a=0-2|b=1-1", "a: 0 1 2; b: 1");
        row("numbers within each tag", "h (a) 0|h (b) 0|h (b) 1", "a=0-0|b=1-2", "a: 0; b: 1 2");
        row("numbers that run into the tag", "a0.png|a1.png|a20.png|b0.png", "a=0-1|a2=2-2|b=3-3",
            "a: 0 1; a2: 2; b: 3");
        row("split layers", "h (x) 0|h (x) 1|h (y) 0|h (y) 1", "a=0-0|b=1-1", "a: 0; b: 1");
        row("a layer for each tag", "h (x) 2|h (x) 3|h (y) 0|h (y) 1", "a=0-1|b=2-3", "a: 2 3; b: 0 1");
        row("two sprites", "h 0|h 1|h 2|g 0|g 1", "a=0-0|b=1-2|c=0-1", "a: 0; b: 1 2; c: 3 4");
        row("two sprites of one length", "h 0|h 1|g 0|g 1", "a=0-1|b=0-1", "a: 0 1; b: 2 3");
        row("two sprites, nested tags", "h 0|h 1|g 0|g 1", "a=0-1|b=0-0|c=1-1|d=0-1",
            "a: 0 1; b: 0; c: 1; d: 2 3");
        row("a still sprite between", "h 0|h 1|icon|g 0|g 1|g 2", "a=0-1|b=0-2", "a: 0 1; b: 3 4 5");
        row("split tags, empty frames left out", "h #a 0|h #a 2|h #b 1", "a=0-2|b=1-2", "a: 0 1; b: 2");
        row("split tags with titles", "h #a 0|h #a 1|g #a 0|g #a 1", "h-a=0-1|g-a=0-1", "h-a: 0 1; g-a: 2 3");
        row("titles in the tags", "h 0|h 1|g 0|g 1", "g-a=0-1", "g-a: 2 3");
    }

    void aTagPlaysItsOwnFrames()
    {
        QFETCH(QString, names);
        QFETCH(QString, tags);
        QTEST(animationsOf(exported(names, tags)).remove(" loop"), "expected");
    }

    void tagsThatAnOldReleaseRenumberedAreIndices()
    {
        QCOMPARE(animationsOf(exported("h 0|h 2|h 3", "a=0-0|b=1-2", ", 'version': '1.2.16'")),
                 "a: 0 loop; b: 1 2 loop");
    }

    void aTagThatRunsPastTheExportIsCutWithAWarning()
    {
        expectWarning(R"(frameTags\[0\]: the tag "a" runs to frame 5, but the export ends with frame 1)");
        QCOMPARE(animationsOf(exported("h 0|h 1", "a=0-5")), "a: 0 1 loop");
    }

    void slicesAndCelsCountTheFramesOfTheSpriteToo()
    {
        const QString meta =
            ", 'layers': [{'cels': [{'frame': 3, 'data': 'step'}]}], 'slices': [{'name': 'hit', "
            "'keys': [{'frame': 3, 'bounds': {'x': 1, 'y': 2, 'w': 3, 'h': 4}}]}]";
        for (const char *names : {"h 0|h 3|h 4", "h #a 0|h #a 1|h #a 2"}) {
            const SpriteSheet sheet = exported(names, "a=2-4", meta);
            QCOMPARE(sheet.frames().value(1).userData, "step");
            QVERIFY(!sheet.slice("hit", 0));
            QVERIFY(sheet.slice("hit", 1) && sheet.slice("hit", 2));
        }
    }

    void innerPaddingIsNotPartOfAFrame()
    {
        files->draw("sheet.png", "zzzz/zabz/zzzz");
        const SpriteSheet sheet =
            open(frame({0, 0, 4, 3}, {0, 0, 2, 1}, {2, 1}) + ',' + frame({0, 0, 4, 3}, {1, 1, 2, 1}, {3, 2}),
                 "'scale': '1'");
        QCOMPARE(frameLetters(sheet, 0), "ab");
        QCOMPARE(frameLetters(sheet, 1), ".../.ab");
    }

    void aCellOfAGridIsAWholeFrame()
    {
        files->draw("sheet.png", "abcd");
        QCOMPARE(frameLetters(open(frame({2, 0, 2, 1}, {6, 3, 2, 1}, {2, 1}), "'scale': '1'"), 0), "cd");
    }
};

WAGGLE_SUITE(AsepriteExportTest)
#include "tst_aseprite_export.moc"
