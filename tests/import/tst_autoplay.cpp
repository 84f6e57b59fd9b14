#include "ase_writer.h"
#include "import_suite.h"

#include <waggle/sprite/animated_sprite.h>

using namespace waggle;

/// Files whose frames are an animation without a name.
class AutoplayTest : public ImportSuite
{
    Q_OBJECT

    /// One pixel, which shows the letters a, b and c in turn. Frame n lasts 100 (n + 1) milliseconds.
    /// Without `repeats` the file does not loop, and 0 is for ever.
    static QByteArray gif(int frames, std::optional<int> repeats = 0, QSize canvas = {1, 1})
    {
        ase::Bytes file;
        file.raw("GIF89a").words(canvas.width(), canvas.height()).bytes(0x81, 0, 0);
        for (const QChar letter : QString("abcd"))
            file.raw(ase::rgbaOf(letter).left(3));
        if (repeats)
            file.bytes(0x21, 0xff, 11).raw("NETSCAPE2.0").bytes(3, 1).words(*repeats).bytes(0);
        for (int i = 0; i < frames; ++i) {
            file.bytes(0x21, 0xf9, 4, 0).words(10 * (i + 1)).bytes(0, 0);
            // The pixel is three codes of three bits: clear, its colour and end.
            file.bytes(0x2c).words(0, 0, 1, 1).bytes(0, 2, 2, 0x44 | (i % 3) << 3, 1, 0);
        }
        return file.bytes(0x3b);
    }

    SpriteSheet open(const QString &name, const QByteArray &bytes) const
    {
        return loaded(loadSheet(files->write(name, bytes)));
    }

    SpriteSheet aseprite(const QByteArray &moreChunks = {}) const
    {
        QByteArrayList first{ase::layer(), ase::cel("a")};
        if (!moreChunks.isEmpty())
            first.append(moreChunks);
        return open("a.aseprite", ase::file({}, {first, {ase::cel("b")}, {ase::cel("c")}}));
    }

    /// The frames that show after each of `count` steps of a little over 100 milliseconds.
    static QString played(AnimatedSprite &sprite, int count)
    {
        QString frames;
        while (count-- > 0) {
            sprite.update(Seconds(0.105));
            frames += QString::number(sprite.frame());
        }
        return frames;
    }

private Q_SLOTS:
    void anAsepriteFileWithoutTagsLoopsOverItsFrames()
    {
        AnimatedSprite sprite(aseprite());
        QCOMPARE(played(sprite, 4), "1201");
        QCOMPARE(sprite.clip(), "");
        QCOMPARE(sprite.animations(), QStringList());
    }

    void aFileWithTagsOrOneFrameHasNoAutoplay()
    {
        QVERIFY(!aseprite(ase::tags({ase::tag("idle", 0, 1)})).autoplay());
        QVERIFY(!open("one.aseprite", ase::file({}, {{ase::layer(), ase::cel("a")}})).autoplay());
        QVERIFY(!open("one.gif", gif(1)).autoplay());
    }

    void aChosenFrameOrAnimationEndsIt()
    {
        AnimatedSprite bank(aseprite());
        bank.setFrame(0);
        QCOMPARE(played(bank, 3), "000");
        AnimatedSprite animated(aseprite(), {.animations = {{.name = "end", .frames = {2}}}});
        QCOMPARE(played(animated, 3), "222");
    }

    void aGifHasItsFramesAndDurationsWhateverItsName()
    {
        const SpriteSheet sheet = open("blink.PNG", gif(3));
        QCOMPARE(frameLetters(sheet, 0) + frameLetters(sheet, 1) + frameLetters(sheet, 2), "abc");
        QCOMPARE(sheet.frames()[2].duration.count(), 0.3);
        AnimatedSprite sprite(sheet);
        QCOMPARE(played(sprite, 7), "1122201");
    }

    void aGifPlaysAsOftenAsItSays()
    {
        AnimatedSprite once(open("once.gif", gif(2, std::nullopt)));
        QCOMPARE(played(once, 5), "11111");
        QVERIFY(once.isFinished());
        AnimatedSprite twice(open("twice.gif", gif(2, 1)));
        QCOMPARE(played(twice, 8), "11011111");
        QVERIFY(twice.isFinished());
    }

    void aGifThatIsCutShortKeepsItsWholeFrames()
    {
        const SpriteSheet sheet = open("cut.gif", gif(3).chopped(12));
        QCOMPARE(frameLetters(sheet, 0) + frameLetters(sheet, 1), "ab");
        QCOMPARE(sheet.frames().size(), 2);
    }

    void aGifPastTheLimitOfPixelsIsRefused()
    {
        const QString error = files->errorOf(loadSheet(files->write("big.gif", gif(68, 0, {2000, 2000}))));
        QVERIFY2(error.startsWith("big.gif") && error.contains("pixels"), qPrintable(error));
    }

    void aGridIsCutFromTheFirstFrameOfAGif()
    {
        const SpriteSheet sheet = loaded(loadGrid(files->write("a.gif", gif(3)), {1, 1}));
        QCOMPARE(sheet.frames().size(), 1);
        QVERIFY(!sheet.autoplay());
    }
};

WAGGLE_SUITE(AutoplayTest)
#include "tst_autoplay.moc"
