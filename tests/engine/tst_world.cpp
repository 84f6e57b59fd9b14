#include "picture_suite.h"

#include "support/scratch.h"

#include <numbers>

/// Nodes, the camera, and their picture by its pixels.
class WorldTest : public PictureSuite
{
    Q_OBJECT

    Camera &hostedCamera(QSizeF size)
    {
        engine->setCamera(engine->createCamera(size));
        return *engine->camera();
    }

private Q_SLOTS:
    void nodesAreDrawnByZThenAgeWithChildrenOverParents()
    {
        Node2D *back = engine->createNode({.sheet = sheetOf("aaaa")});
        Node2D *front = engine->createNode({.x = 1, .sheet = sheetOf("bb")});
        engine->createNode({.x = 1, .parent = front, .sheet = sheetOf("c")});
        QCOMPARE(picture(5, 1), "abca.");
        back->setZ(1);
        QCOMPARE(picture(5, 1), "aaaa.");
        back->setVisible(false);
        front->setX(3);
        QCOMPARE(picture(5, 1), "...bc");
        front->remove();
        QCOMPARE(picture(5, 1), ".....");
    }

    void aNodeTurnsAndScalesAboutItsOrigin()
    {
        Node2D *tile = engine->createNode({.x = 1, .y = 1, .sheet = sheetOf("ab/cd")});
        tile->setAngle(std::numbers::pi / 2);
        QCOMPARE(picture(3, 3), ".../.ca/.db");
        tile->setAngle(0);
        tile->setOrigin({0, 0});
        tile->setScaleX(2);
        QCOMPARE(picture(5, 3), "...../.aabb/.ccdd");
        QCOMPARE(lettersOf(painted({2, 2}, 2)), "..../..../..aa/..aa");
    }

    void tintFlashAndAlphaColourTheSubtree()
    {
        QImage grey(1, 1, QImage::Format_ARGB32);
        grey.fill(qRgb(200, 100, 0));
        engine->createNode({.parent = node, .sheet = *SpriteSheet::fromGrid(grey, {1, 1})});
        node->setTint(QColor(255, 0, 255));
        QCOMPARE(painted({1, 1}).pixel(0, 0), qRgb(200, 0, 0));
        node->setFlash(1);
        QCOMPARE(painted({1, 1}).pixel(0, 0), qRgb(255, 255, 255));
        node->setAlpha(0.5);
        COMPARE_NEAR(qAlpha(painted({1, 1}).pixel(0, 0)), 128, 1);
    }

    void everyChangeToAPlainSpriteShowsInTheNextPicture()
    {
        using Change = std::function<void(Node2D &)>;
        const auto tween = [this](const Key &key, double to) -> Change {
            return [this, key, to](Node2D &plain) {
                engine->to(&plain, {{key, to}}, linear({.delay = 100ms}));
                engine->advance(600ms, 10);
            };
        };
        const Change changes[] = {
            [](Node2D &plain) { plain.setX(1); },
            [](Node2D &plain) { plain.setWidth(4); },
            [](Node2D &plain) { plain.setFlash(1); },
            [](Node2D &plain) { plain.setTint(Qt::black); },
            [](Node2D &plain) { plain.setVisible(false); },
            [](Node2D &plain) { plain.setSprite(nullptr); },
            [](Node2D &plain) { delete plain.sprite(); },
            [](Node2D &plain) { plain.sprite()->setFrame(1); },
            [](Node2D &plain) { plain.sprite()->setSheet(sheetOf("ef")); },
            [this](Node2D &plain) { engine->createNode({.parent = &plain, .sheet = sheetOf("e")}); },
            [this](Node2D &plain) { plain.setParentNode(engine->createNode({.x = 1})); },
            tween("alpha", 0),
            tween("scaleX", 3)};
        for (const Change &change : changes) {
            // The node is drawn before the change in one of the two runs.
            QList<QImage> pictures;
            for (const bool isDrawnBefore : {false, true}) {
                setUp();
                Node2D *plain = engine->createNode({.sheet = sheetOf("abcd", {2, 1})});
                if (isDrawnBefore)
                    QCOMPARE(picture(4, 1), "ab..");
                change(*plain);
                pictures.append(painted({4, 1}));
            }
            QCOMPARE(pictures[1], pictures[0]);
            QVERIFY(lettersOf(pictures[1]) != "ab..");
        }
    }

    void flippingAStillFrameRepaints()
    {
        Node2D *still = engine->createNode({.sheet = sheetOf("ab/cd")});
        QCOMPARE(picture(2, 2), "ab/cd");
        connect(&engine->world(), &World::changed, note("changed"));
        step(1);
        QCOMPARE(noted(), "");
        still->sprite()->setFlipX(true);
        QCOMPARE(noted(), "changed");
        QCOMPARE(picture(2, 2), "ba/dc");
        still->sprite()->setFlipY(true);
        QCOMPARE(picture(2, 2), "dc/ba");
    }

    void aSliceIsInTheWorldAndFlipsWithTheSprite()
    {
        const auto sheet =
            SpriteSheet::create({.frames = {{.size = {10, 10}}},
                                 .slices = {{.name = "hit", .keys = {{.bounds = {7, 1, 3, 2}}}}}});
        Node2D *hero = engine->createNode({.x = 100, .parent = node, .sheet = *sheet});
        node->setY(50);
        QCOMPARE(hero->slice("hit"), QRectF(107, 51, 3, 2));
        hero->sprite()->setFlipX(true);
        QCOMPARE(hero->sprite()->slice("hit"), QRectF(100, 51, 3, 2));
        QVERIFY(hero->slice("none").isEmpty());
    }

    void pickingFindsTheFrontmostTurnedBox()
    {
        Node2D *floor = engine->createNode({.width = 100, .height = 100});
        Node2D *diamond = engine->createNode({.x = 40, .y = 40, .width = 20, .height = 20});
        diamond->setAngle(std::numbers::pi / 4);
        QCOMPARE(engine->world().nodeAt({50, 38}), diamond);
        QCOMPARE(engine->world().nodeAt({41, 41}), floor);
        QCOMPARE(engine->world().nodeAt({100, 50}), nullptr);
        QCOMPARE(engine->world().nodesIn({45, 45, 2, 2}), (QList{floor, diamond}));
    }

    void theWorldPositionFollowsEveryAncestor()
    {
        Node2D *leaf = engine->createNode({.x = 1, .parent = engine->createNode({.x = 10, .parent = node})});
        connect(leaf, &Node2D::worldPositionChanged, [&] { log.append(QString::number(leaf->worldX())); });
        engine->to(node, {{"x", 100}}, linear());
        engine->advance(1s, 2);
        QCOMPARE(noted(), "61, 111");
        expectWarning("cannot be put inside itself");
        node->setParentNode(leaf);
        const QPointer<Node2D> watched(leaf);
        node->remove();
        QVERIFY(leaf->isRemoved());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(!watched);
    }

    void theCameraFollowsInsideItsBounds()
    {
        Camera &camera = hostedCamera({200, 100}).setBounds(QRectF(0, 0, 1000, 100)).follow(node, 0.5);
        node->setX(900);
        step(0.05);
        QCOMPARE(camera.x(), 700);
        node->setX(5000);
        QVERIFY(engine->settle());
        step(1);
        QCOMPARE(camera.viewBounds(), QRectF(800, 0, 200, 100));
    }

    void theFollowedHeroNeverShimmers()
    {
        Node2D *hero = engine->createNode({.x = -5, .sheet = sheetOf("aa")});
        hostedCamera({321, 1}).follow(hero, 0);
        step(0.01);
        const QString first = picture(321, 1);
        QVERIFY(first.contains("aa"));
        while (hero->x() < 5) {
            hero->setX(hero->x() + 0.3);
            step(0.01);
            QCOMPARE(picture(321, 1), first);
        }
    }

    void theTargetRoamsTheDeadZoneAndTheViewLooksAhead()
    {
        Camera &camera = hostedCamera({200, 100}).follow(node, 0);
        step(0.1);
        camera.setDeadZone({60, 40});
        node->setX(25);
        step(0.1);
        QCOMPARE(camera.x(), -100);
        node->setX(50);
        step(0.1);
        QCOMPARE(camera.x(), -80);
        camera.setDeadZone({0, 0});
        camera.setLookAhead(30);
        QVERIFY(engine->settle());
        COMPARE_NEAR(camera.x(), -20, 0.02);
    }

    void aShakeRepeatsStaysInBoundsAndEnds()
    {
        Camera &camera = hostedCamera({200, 100}).setBounds(QRectF(0, 0, 1000, 100));
        const auto shake = [&] {
            QList<QPointF> views;
            camera.shake(8, 200ms);
            for (int frame = 0; frame < 12; ++frame) {
                step(1.0 / 60);
                views.append(camera.viewBounds().topLeft());
            }
            return views;
        };
        const QList<QPointF> views = shake();
        QCOMPARE(shake(), views);
        QVERIFY(std::any_of(views.begin(), views.end(), [](QPointF p) { return p.x() > 2; }));
        QVERIFY(std::all_of(views.begin(), views.end(),
                            [](QPointF p) { return p.x() >= 0 && p.x() <= 8 && p.y() == 0; }));
        QCOMPARE(views.last(), QPointF());
    }

    void nothingIgnoresAPause()
    {
        const Scratch folder;
        folder.draw("t.png", "abc");
        const auto map = loadMap(folder.write("m.tmx", R"(<map orientation="orthogonal" width="1" height="1"
            tilewidth="1" tileheight="1"><tileset firstgid="1" tilewidth="1" tileheight="1"><image source="t.png"/>
            <tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>
            <frame tileid="2" duration="100"/></animation></tile></tileset>
            <layer name="l" width="1" height="1"><data encoding="csv">1</data></layer></map>)"));
        QVERIFY2(map, qPrintable(folder.errorOf(map)));

        const auto play = [&](Seconds pause) {
            setUp();
            define("slide", {.duration = 1s, .tracks = {ramp("radius", 0, 100)}});
            node->setMap(*map);
            node->setSprite(
                engine->createAnimatedSprite({}, {.animations = {{.name = "a", .frames = {0, 1, 2, 3, 4}}}}));
            node->stateMachine({.states = {{"go", {.clip = "slide"}}}});
            engine->to(box.get(), {{"x", 100}}, linear());
            hostedCamera({1, 1}).shake(50, 1s);
            engine->advance(100ms);
            engine->setPaused(true);
            engine->advance(pause);
            engine->setPaused(false);
            engine->advance(50ms);
            const QPointF view = engine->camera()->viewBounds().topLeft();
            engine->setCamera(nullptr);
            return QVariantList{box->x,         node->sprite()->frame(),
                                node->radius(), node->stateTime().count(),
                                view,           picture(1, 1)};
        };
        const QVariantList unpaused = play(0s);
        QCOMPARE(unpaused.last(), "b");
        QCOMPARE(play(5s), unpaused);
    }
};

WAGGLE_SUITE(WorldTest)
#include "tst_world.moc"
