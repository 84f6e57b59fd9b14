// Seeking, playing backward, facing, held states and effects.

#include "picture_suite.h"

class SpritePlayTest : public PictureSuite
{
    Q_OBJECT

    /// `right`, `left` and `up` are loops of four frames, `rest` of two, and `fall` plays once. A frame lasts
    /// 0.1 s, and frame 2 of the sheet is named "hurt".
    static SpriteSheet walker()
    {
        SheetContents contents{.pages = {pictureOf("abcdefghijklmn")}};
        for (int i = 0; i < 14; ++i)
            contents.frames.append({.name = i == 2 ? "hurt" : "", .source = {i, 0, 1, 1}, .size = {1, 1}});
        contents.animations = {{"right", {0, 1, 2, 3}, 10, true},
                               {"left", {4, 5, 6, 7}, 10, true},
                               {"up", {8, 9, 10, 11}, 10, true},
                               {"rest", {12, 13}, 10, true},
                               {"fall", {0, 1, 2, 3}, 10, false, {}, {{0, "begin"}, {2, "thud"}}}};
        return *SpriteSheet::create(contents);
    }

    void setUp() override
    {
        PictureSuite::setUp();
        sprite = engine->createAnimatedSprite(walker(), {.timing = Timing::Exact}, node);
        node->setSprite(sprite);
        connect(sprite, &AnimatedSprite::frameEvent, this, [this](const QString &name) { log << name; });
    }

    Animator &graph()
    {
        node->setAnimator(engine->createAnimator(sprite, node));
        return *node->animator();
    }

    AnimatedSprite *sprite = nullptr;

private Q_SLOTS:
    void seekingShowsAMomentAndFiresNoEvents()
    {
        sprite->play("fall");
        QCOMPARE(noted(), "begin");
        sprite->setProgress(0.625);
        QCOMPARE(sprite->frame(), 2);
        COMPARE_CLOSE(sprite->time().count(), 0.25);
        step(0.06);
        QCOMPARE(sprite->frame(), 3);
        step(1);
        QVERIFY(sprite->isFinished());
        QCOMPARE(sprite->progress(), 1);
        QCOMPARE(noted(), "");

        sprite->seek(0.1s);
        QVERIFY(!sprite->isFinished());
        step(0.1);
        QCOMPARE(noted(), "thud");
    }

    void backwardRunsFromTheEndToTheStartWithoutEvents()
    {
        sprite->play("fall", {.backward = true});
        QCOMPARE(sprite->progress(), 1);
        for (const int frame : {3, 2, 1, 0}) {
            QCOMPARE(sprite->frame(), frame);
            QVERIFY(!sprite->isFinished());
            sprite->play("fall", {.backward = true});
            step(0.1);
        }
        QVERIFY(sprite->isFinished());
        QCOMPARE(sprite->progress(), 0);
        QCOMPARE(noted(), "");
        sprite->play("fall");
        QCOMPARE(noted(), "begin");
    }

    void backwardTurnsThePlayingAnimationRoundWhereItIs()
    {
        step(0.17);
        sprite->play("right", {.backward = true});
        COMPARE_CLOSE(sprite->time().count(), 0.17);
        step(0.2);
        COMPARE_CLOSE(sprite->time().count(), 0.37);
        QCOMPARE(sprite->frame(), 3);
    }

    void aHandlerThatSeeksOverrulesTheRestOfTheTick()
    {
        sprite->play("fall");
        node->on("thud", [this] { sprite->setProgress(0); });
        step(1);
        QCOMPARE(sprite->frame(), 0);
        QVERIFY(!sprite->isFinished());
    }

    void aBlendSpacePicksTheNearestAndKeepsThePlace()
    {
        BlendSpace facing({{"right", QPointF(1, 0)}, {"left", QPointF(-1, 0)}, {"up", QPointF(0, -1)}});
        facing.setValue({-3, 1});
        graph().add("walk", {.blendSpace = &facing}).start();
        step(0.25);
        QCOMPARE(sprite->frame(), 6);
        facing.setValue({0.2, -0.9});
        QCOMPARE(sprite->clip(), "up");
        QCOMPARE(sprite->frame(), 10);
        for (const QPointF tie : {QPointF(1, -1), QPointF(-1, -1), QPointF(0, 0)}) {
            facing.setValue(tie);
            QCOMPARE(sprite->clip(), "up");
        }
        step(0.05);
        QCOMPARE(sprite->frame(), 11);
    }

    void aCharacterThatStopsKeepsFacingTheWayItWent()
    {
        BlendSpace walking({{"right", 1}, {"left", -1}});
        BlendSpace standing({{"up", 1}, {"rest", -1}});
        walking.setValue(-1);
        graph().add("walk", {.blendSpace = &walking}).add("stand", {.blendSpace = &standing}).start();
        node->animator()->set("stand");
        QCOMPARE(sprite->clip(), "rest");
        walking.setValue(1);
        QCOMPARE(sprite->clip(), "rest");

        step(0.1);
        standing.setValue(1);
        QCOMPARE(sprite->frame(), 10);
    }

    void aMissingFacingWarnsOnceAndTheOthersPlay()
    {
        BlendSpace facing({{"right", 1}, {"lefft", -1}});
        expectWarning("animation \"lefft\".*left");
        graph().add("walk", {.blendSpace = &facing}).start();
        facing.setValue(-1);
        QCOMPARE(sprite->clip(), "right");
    }

    void aHeldStateOutlastsItsClipAndQueuesNothing()
    {
        Animator &life = graph();
        life.add("right")
            .add("fall", {.loop = Loop::Once, .priority = 5, .exitTo = "right", .hold = true})
            .add("up", {.priority = 6})
            .onEvent("*", "right", "walk")
            .onEvent("*", "up", "revive")
            .start("fall");
        node->send("walk");
        step(0.1);
        life.set("right");
        QCOMPARE(life.queued(), "");
        step(1);
        node->send("walk");
        step(1);
        QCOMPARE(life.current(), "fall");
        QVERIFY(life.isLocked());

        node->send("revive");
        step(0.1);
        QCOMPARE(life.current(), "up");
        life.start("fall").set("right", {.force = true});
        QCOMPARE(life.current(), "right");
    }

    void framesHaveNames()
    {
        sprite->setFrameName("hurt");
        step(1);
        QCOMPARE(sprite->frame(), 2);
        QCOMPARE(sprite->frameName(), "hurt");
        expectWarning("frame \"hrut\".*hurt");
        sprite->setFrameName("hrut");

        sprite->setSheet(walker(),
                         {.animations = {{.name = "wince", .frames = {7, 7}, .frameNames = {"hurt"}}}});
        QCOMPARE(sprite->frame(), 2);
        step(0.125);
        QCOMPARE(sprite->frame(), 7);
    }

    void anEffectPlaysOnceAndIsRemoved()
    {
        const Node2D *effect = engine->playEffect({.sheet = walker(), .animation = "rest"});
        step(0.1);
        QVERIFY(!effect->isRemoved());
        step(0.1);
        QVERIFY(effect->isRemoved());

        expectWarning("an effect needs a `sheet` that has an animation");
        QVERIFY(engine->playEffect({.sheet = sheetOf("a")})->isRemoved());
    }
};

WAGGLE_SUITE(SpritePlayTest)
#include "tst_sprite_play.moc"
