// Nodes that are placed by their origin, or attached to a slice.

#include "picture_suite.h"

#include <QSignalSpy>

class PlacementTest : public PictureSuite
{
    Q_OBJECT

    /// `stand` is "a/b" and `lunge` is "cde", both with the pivot at their bottom left. The hand is the top
    /// pixel of the first and the last pixel of the second, and `hide` has none.
    static SpriteSheet fencer()
    {
        const QPointF foot(0, 1);
        return *SpriteSheet::create(
            {.pages = {pictureOf("acde/b...")},
             .frames = {{.source = {0, 0, 1, 2}, .size = {1, 2}, .pivot = foot},
                        {.source = {1, 0, 3, 1}, .size = {3, 1}, .pivot = foot},
                        {.source = {1, 0, 1, 1}, .size = {1, 1}, .pivot = foot}},
             .animations = {{"stand", {0}}, {"lunge", {1}}, {"hide", {2}}},
             .slices = {{"hand", {{0, {0, 0, 1, 1}}, {1, {2, 0, 1, 1}, {}, QPoint(1, 0)}, {2}}}}});
    }

    Node2D *addFencer()
    {
        return engine->createNode({.x = 4, .y = 2, .sheet = fencer(), .placeBy = Node2D::PlaceBy::Origin});
    }

private Q_SLOTS:
    void feetStayPutBetweenAnimationsAndFlips()
    {
        Node2D *hero = addFencer();
        QCOMPARE(picture(8, 2), "....a.../....b...");
        hero->sprite()->play("lunge");
        QCOMPARE(picture(8, 2), "......../....cde.");
        QCOMPARE(engine->world().nodeAt({6.5, 1.5}), hero);
        hero->sprite()->setFlipX(true);
        QCOMPARE(picture(8, 2), "......../.edc....");
        QCOMPARE(hero->worldBounds(), QRectF(1, 1, 3, 1));
        QCOMPARE(engine->world().nodeAt({1.5, 1.5}), hero);
        QCOMPARE(hero->slice("hand"), QRectF(1, 1, 1, 1));
        QCOMPARE(QPointF(hero->worldX(), hero->worldY()), QPointF(4, 2));
    }

    void childrenAreMeasuredFromTheOrigin()
    {
        Node2D *hero = addFencer();
        const Node2D *shadow = engine->createNode({.x = -1, .y = 0, .parent = hero, .sheet = sheetOf("s")});
        hero->sprite()->play("lunge");
        QCOMPARE(picture(8, 3), "......../....cde./...s....");
        QCOMPARE(shadow->worldBounds(), QRectF(3, 2, 1, 1));
        hero->setPlaceBy(Node2D::PlaceBy::TopLeft);
        QCOMPARE(hero->worldBounds(), QRectF(4, 2, 3, 1));
    }

    void anAttachedNodeFollowsItsSliceAndItsFlips()
    {
        Node2D *hero = addFencer();
        Node2D *sword = engine->createNode({.parent = hero, .sheet = sheetOf("xy")});
        sword->setOrigin({0, 0});
        sword->setAttach("hand");
        QCOMPARE(QPointF(sword->worldX(), sword->worldY()), QPointF(4.5, 0.5));

        const QSignalSpy moves(sword, &Node2D::worldPositionChanged);
        hero->sprite()->play("lunge");
        QVERIFY(!moves.isEmpty());
        QCOMPARE(picture(9, 2), "........./....cdexy");
        hero->sprite()->setFlipX(true);
        QCOMPARE(picture(9, 2), "........./xedc.....");
        QCOMPARE(engine->world().nodeAt({0.5, 1.5}), sword);

        hero->sprite()->play("hide");
        QCOMPARE(picture(9, 3), "........./...c...../.........");
        QVERIFY(!engine->world().nodesIn({-9, -9, 30, 30}).contains(sword));
    }

    void anUnknownSliceWarnsOnceAndLeavesTheNodeInView()
    {
        Node2D *hero = addFencer();
        Node2D *sword = engine->createNode({.parent = hero, .sheet = sheetOf("x")});
        expectWarning("slice \"hnad\".*hand");
        sword->setAttach("hnad");
        hero->sprite()->play("lunge");
        QCOMPARE(picture(8, 3), "......../....cde./....x...");
    }

    void ySortGoesByTheOrigin()
    {
        node->setYSort(true);
        addFencer()->setParentNode(node);
        Node2D *post = engine->createNode({.x = 4, .y = 1, .parent = node, .sheet = sheetOf("p/p")});
        QCOMPARE(picture(5, 2), "....a/....p");
        post->setY(-1);
        QCOMPARE(picture(5, 2), "....a/....b");
    }
};

WAGGLE_SUITE(PlacementTest)
#include "tst_placement.moc"
