#include "picture_suite.h"

#include <QRandomGenerator>

/// `ySort`, `composite`, `viewMask`, Rect2D and Text2D.
class LooksTest : public PictureSuite
{
    Q_OBJECT

    Rect2D *rectangle(const NodeProperties &properties, const QColor &color)
    {
        auto *made = engine->createNode<Rect2D>(properties);
        made->setColor(color);
        return made;
    }

    /// The share of the pixels that are drawn on which are not opaque.
    static double blurOf(const QImage &image)
    {
        double drawn = 0, partial = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                drawn += qAlpha(image.pixel(x, y)) > 0;
                partial += qAlpha(image.pixel(x, y)) % 255 > 0;
            }
        }
        return partial / drawn;
    }

private Q_SLOTS:
    void ySortDrawsAndPicksByZAndThenByFeet()
    {
        Node2D *tall = engine->createNode({.parent = node, .sheet = sheetOf("a/a/a")});
        Node2D *low = engine->createNode({.y = 1, .parent = node, .sheet = sheetOf("b")});
        QCOMPARE(picture(1, 4), "a/b/a/.");
        node->setYSort(true);
        QCOMPARE(picture(1, 4), "a/a/a/.");
        QCOMPARE(engine->world().nodeAt({0.5, 1.5}), tall);
        low->setY(2); // Equal feet keep the order of creation.
        QCOMPARE(picture(1, 4), "a/a/b/.");
        QCOMPARE(engine->world().nodeAt({0.5, 2.5}), low);
        tall->setZ(1);
        QCOMPARE(picture(1, 4), "a/a/a/.");
    }

    void ySortAgreesWithAStableSortHoweverTheFeetAreSpread()
    {
        QRandomGenerator random(1);
        node->setYSort(true);
        const SpriteSheet dot = sheetOf("a");
        QList<Node2D *> nodes;
        for (int i = 0; i < 400; ++i)
            nodes.append(engine->createNode({.x = double(i), .parent = node, .sheet = dot}));
        for (const double range : {0.0, 0.01, 3.0, 900.0}) {
            for (Node2D *each : nodes) {
                each->setY(range * random.bounded(50) / 50);
                each->setZ(random.bounded(2));
            }
            nodes.first()->setY(990);
            QList<Node2D *> expected = nodes, drawn;
            std::ranges::stable_sort(expected, {},
                                     [](Node2D *each) { return std::pair(each->z(), each->y()); });
            const detail::DrawList list = drawListOf(*engine);
            for (const detail::DrawItem &item : list.items())
                drawn.append(nodes[int(item.dx)]);
            QCOMPARE(drawn, expected);
        }
    }

    void aCompositeModeAppliesToTheSubtree()
    {
        rectangle({.width = 1, .height = 1, .z = -1}, QColor(64, 96, 200));
        rectangle({.width = 1, .height = 1, .parent = node}, QColor(128, 128, 128));
        using enum Node2D::Composite;
        for (const auto &[mode, color] : {std::pair(Add, QColor(192, 224, 255)),
                                          {Multiply, QColor(32, 48, 100)},
                                          {Screen, QColor(160, 176, 228)},
                                          {Normal, QColor(128, 128, 128)}}) {
            node->setComposite(mode);
            const QColor drawn = painted({1, 1}).pixelColor(0, 0);
            for (const auto part : {&QColor::red, &QColor::green, &QColor::blue})
                COMPARE_NEAR((drawn.*part)(), (color.*part)(), 1);
        }
    }

    void aViewMaskHidesASubtreeFromPicturesAndQueries()
    {
        Node2D *child = engine->createNode({.parent = node, .sheet = sheetOf("a")});
        engine->createNode({.x = 1, .sheet = sheetOf("b")});
        node->setViewMask(2);
        QCOMPARE(lettersOf(painted({2, 1}, 1, 1)), ".b");
        QCOMPARE(lettersOf(painted({2, 1}, 1, 3)), "ab");
        QCOMPARE(lettersOf(painted({2, 1}, 1, 0)), "..");
        QCOMPARE(engine->world().nodeAt({0.5, 0.5}, 1), nullptr);
        QCOMPARE(engine->world().nodeAt({0.5, 0.5}, 2), child);
    }

    void aRectHasItsBorderInsideItsBox()
    {
        Rect2D *rect = rectangle({.x = 1, .width = 5, .height = 3}, colorOf('a'));
        QCOMPARE(picture(7, 3), ".aaaaa./.aaaaa./.aaaaa.");
        rect->setBorderColor(colorOf('b'));
        QCOMPARE(picture(7, 3), ".bbbbb./.baaab./.bbbbb.");
        rect->setBorderWidth(9);
        QCOMPARE(picture(7, 3), ".bbbbb./.bbbbb./.bbbbb.");
    }

    void aRoundRectIsSharpAtAnyScale()
    {
        rectangle({.width = 10, .height = 10}, Qt::red)->setRadius(99);
        const QImage disc = painted({10, 10}, 20);
        QCOMPARE(disc.pixel(27, 27), 0);
        QCOMPARE(disc.pixelColor(31, 31), Qt::red);
        QVERIFY(blurOf(disc) < 0.03);
    }

    void aTextTakesItsSizeAndIsPaintedAtTheDevicesResolution()
    {
        auto *text = engine->createNode<Text2D>();
        text->setText("<b>12");
        const QSizeF line(text->width(), text->height());
        QVERIFY(!line.isEmpty());
        text->setText("<b>12\n3");
        QCOMPARE(QSizeF(text->width(), text->height()), QSizeF(line.width(), 2 * line.height()));
        QVERIFY(blurOf(painted({60, 40}, 8)) < blurOf(painted({60, 40})) / 2);
        text->setText({});
        QVERIFY(drawListOf(*engine).items().empty());
    }

    void aTextsOutlineLiesAroundItsLetters()
    {
        auto *text = engine->createNode<Text2D>({.x = 4});
        text->setText("I");
        text->setColor(colorOf('a'));
        text->setOutlineColor(colorOf('b'));
        const QString row = lettersOf(painted({20, 20}, 6)).split('/')[int(text->height() * 3)];
        QVERIFY2(row.contains(QRegularExpression(R"(^\.+\??b+\??a+\??b+\??\.+$)")), qPrintable(row));
    }

    void rectsAndTextsShareOneTextureThatDoesNotChangeAsTheyMoveAndFade()
    {
        for (int i = 0; i < 50; ++i) {
            rectangle({.x = 9.0 * i, .width = 8, .height = 8, .parent = node}, QColor(i, 0, 0))
                ->setRadius(i % 4);
            engine->createNode<Text2D>({.x = 9.0 * i, .parent = node})->setText(QString::number(i));
        }
        const detail::DrawList before = drawListOf(*engine);
        QCOMPARE(before.textures().size(), 1);
        node->setX(0.3);
        node->setAlpha(0.5);
        QCOMPARE(drawListOf(*engine).textures()[0].cacheKey(), before.textures()[0].cacheKey());
    }

    void aShakeLeavesTheBoundsByNoMoreThanItsMargin()
    {
        engine->setCamera(engine->createCamera({100, 100}));
        Camera &camera = engine->camera()->setBounds(QRectF(0, 0, 100, 100));
        for (const double margin : {0, 3}) {
            camera.setShakeMargin(margin);
            camera.shake(20, 1s);
            double furthest = 0;
            for (int frame = 0; frame < 60; ++frame) {
                step(1.0 / 60);
                furthest = std::max(furthest, std::abs(camera.viewBounds().x()));
            }
            QCOMPARE(furthest, margin);
        }
    }
};

WAGGLE_SUITE(LooksTest)
#include "tst_looks.moc"
