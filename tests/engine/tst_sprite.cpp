#include "engine_suite.h"
#include "support/letters.h"

#include <QPainter>
#include <QSignalSpy>

class SpriteTest : public EngineSuite
{
    Q_OBJECT

    static SpriteSheet strip() { return *SpriteSheet::fromGrid(pictureOf("abcd"), {1, 1}); }

    /// A frame of 1 by 1 and one of 3 by 1, with pivots.
    static SpriteSheet props()
    {
        const QPointF middle(0.5, 0.5);
        return *SpriteSheet::create({.pages = {pictureOf("abbb")},
                                     .frames = {{.source = {0, 0, 1, 1}, .size = {1, 1}, .pivot = middle},
                                                {.source = {1, 0, 3, 1}, .size = {3, 1}, .pivot = middle}}});
    }

    static QString drawn(const AnimatedSprite &sprite)
    {
        QImage image = pictureOf(".");
        QPainter painter(&image);
        sprite.draw(painter, QRectF(0, 0, 1, 1));
        painter.end();
        return lettersOf(image);
    }

private Q_SLOTS:
    void anAnimationWithoutFramesDrawsNothingAndKeepsTheSize()
    {
        AnimatedSprite sprite(strip(), {.animations = {{.name = "lit", .frames = {1}}, {.name = "hidden"}}});
        QCOMPARE(drawn(sprite), "b");
        QVERIFY(sprite.play("hidden"));
        QCOMPARE(drawn(sprite), ".");
        QCOMPARE(sprite.frame(), -1);
        QCOMPARE(sprite.size(), QSizeF(1, 1));
        sprite.update(1s);
        QVERIFY(sprite.isFinished());
        sprite.play("lit");
        QCOMPARE(drawn(sprite), "b");
    }

    void settingsWithoutFramesWarnAndAreNotWhatASpriteBeginsWith()
    {
        expectWarning("animation \"wlak\" has no frames");
        const AnimatedSprite sprite(strip(), {.animations = {{.name = "wlak", .fps = 10}}});
        QCOMPARE(drawn(sprite), "a");
    }

    void aSpriteThatIsFasterThanTheTicksOwesTwentyFramesAtMost()
    {
        AnimatedSprite sprite(
            strip(), {.animations = {{.name = "run", .frames = {0, 1, 2, 3}, .fps = 100, .loop = true}},
                      .timing = Timing::Soft});
        for (int tick = 0; tick < 1000; ++tick)
            sprite.update(20ms);
        const QSignalSpy changes(&sprite, &AnimatedSprite::frameChanged);
        for (int tick = 0; tick < 100; ++tick)
            sprite.update(1us);
        QCOMPARE(changes.size(), 19);
    }

    void aFrameOnItsOwnHasItsOwnSize()
    {
        AnimatedSprite sprite(props());
        sprite.setFrame(1);
        QCOMPARE(sprite.size(), QSizeF(3, 1));
        sprite.setFrame(0);
        QCOMPARE(sprite.size(), QSizeF(1, 1));
    }

    void aFrameThatIsSetDuringAnAnimationKeepsItsBox()
    {
        AnimatedSprite sprite(props(), {.animations = {{.name = "grow", .frames = {0, 1}}}});
        sprite.setFrame(1);
        QCOMPARE(sprite.size(), QSizeF(1, 1));
    }
};

WAGGLE_SUITE(SpriteTest)
#include "tst_sprite.moc"
