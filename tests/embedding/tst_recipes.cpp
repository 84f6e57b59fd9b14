#include "support/manual.h"
#include "support/suite.h"

using namespace std::chrono_literals;

class RecipesTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void theListRecipeAddsMovesAndRemovesRows()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        Example example("docs/recipes.md", 0);
        example.click({200, 280});
        example.play(30ms);
        QCOMPARE(example.colourAt({2, 30}), QColor("gold"));
        example.play(2s);
        QCOMPARE(example.colourAt({2, 30}), QColor("teal"));
        example.click({200, 120}, Qt::RightButton);
        example.play(2s);
        QCOMPARE(example.colourAt({2, 30}), QColor("tomato"));
        example.click({200, 30});
        example.play(2s);
        QCOMPARE(example.colourAt({2, 30}), QColor("teal"));
        QCOMPARE(example.root->property("count"), 2);
    }

    void thePageRecipeSlidesInAndOut()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        Example example("docs/recipes.md", 1);
        for (const char *end : {"teal", "gold"}) {
            example.click({200, 150});
            example.play(100ms);
            QCOMPARE(example.colourAt({20, 150}), QColor("gold"));
            QCOMPARE(example.colourAt({380, 150}), QColor("teal"));
            example.play(2s);
            QCOMPARE(example.colourAt({200, 150}), QColor(end));
        }
    }

    void thePopupRecipeFadesInAndOut()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        Example example("docs/recipes.md", 2);
        for (const int lightness : {127, 255}) {
            example.click({10, 10});
            example.play(75ms);
            COMPARE_NEAR(example.colourAt({10, 10}).red(), 191, 2);
            example.play(2s);
            COMPARE_NEAR(example.colourAt({10, 10}).red(), lightness, 1);
        }
    }

    void theSharedElementRecipeGrowsAndShrinks()
    {
        Example example("docs/recipes.md", 3);
        example.play(0s);
        for (const char *end : {"gold", "white"}) {
            example.click({50, 40});
            example.play(100ms);
            QCOMPARE(example.colourAt({120, 90}), QColor("gold"));
            QCOMPARE(example.colourAt({390, 290}), QColor("white"));
            example.play(2s);
            QCOMPARE(example.colourAt({390, 290}), QColor(end));
        }
    }

    void theFlingRecipeCarriesOnPastTheFinger()
    {
        Example example("docs/recipes.md", 4);
        const auto *knob = example.root->findChild<QQuickItem *>();
        QTest::mousePress(example.window, Qt::LeftButton, {}, {50, 150});
        for (int x = 55; x <= 90; x += 5)
            QTest::mouseMove(example.window, {x, 150}, 10);
        QCOMPARE(knob->x(), 40);
        QTest::mouseRelease(example.window, Qt::LeftButton, {}, {90, 150});
        example.play(10ms);
        COMPARE_NEAR(knob->x(), 45, 1);
        example.play(2s);
        QCOMPARE(knob->x(), 100);
    }

    void theHeaderRecipeFollowsTheScroll()
    {
        const Example example("docs/recipes.md", 5);
        const QList<QQuickItem *> parts = qobject_cast<QQuickItem *>(example.root.get())->childItems();
        QCOMPARE(parts[1]->height(), 120);
        for (const auto &[contentY, height] : {std::pair(-84, 84), {500, 48}, {-120, 120}}) {
            parts[0]->setProperty("contentY", contentY);
            QCOMPARE(parts[1]->height(), height);
        }
    }

    void eachHalfOfTheSplitScreenFollowsItsPlayer()
    {
        Example example("docs/recipes.md", 6);
        example.play(100ms);
        example.byId("two").setX(600);
        example.play(2s);
        QCOMPARE(example.colourAt({99, 150}), QColor("red"));
        QCOMPARE(example.colourAt({301, 150}), QColor("blue"));
    }

    void theHeroWalksBehindTheTreeAndBeforeIt()
    {
        Example example("docs/recipes.md", 7);
        for (const auto &[feet, inFront] : {std::pair(170, "green"), {190, "red"}}) {
            example.click({10, feet});
            example.play(3s);
            QCOMPARE(example.colourAt({200, 150}), QColor(inFront));
        }
    }

    void anEffectLeavesNothingBehind()
    {
        Example example("docs/recipes.md", 8);
        example.click({200, 150});
        example.play(100ms);
        QCOMPARE(example.byId("confetti").property("count"), 60);
        QCOMPARE(example.engine().world().size(), 2);
        example.play(2s);
        QCOMPARE(example.byId("confetti").property("count"), 0);
        QCOMPARE(example.engine().world().size(), 1);
    }

    void theLevelChangesBehindTheCurtain()
    {
        Example example("docs/recipes.md", 9);
        QCOMPARE(example.engine().world().size(), 12);
        example.click({200, 150});
        example.play(300ms);
        QCOMPARE(example.colourAt({200, 150}), QColor("black"));
        example.play(20ms);
        QCOMPARE(example.engine().world().size(), 2);
        QCOMPARE(example.engine().camera()->viewBounds().center(), QPointF(516, 356));
    }

    void theHeroStopsAtTheWater()
    {
        const Example example("docs/recipes.md", 10);
        const waggle::Node2D &hero = example.byId("hero");
        for (int i = 0; i < 150; ++i)
            QTest::keyClick(example.window, Qt::Key_Right);
        const waggle::TileMap map = example.byId("level").map();
        QVERIFY(hero.x() > 480);
        QVERIFY(map.tilesIn("water", hero.worldBounds()).isEmpty());
        QVERIFY(!map.tilesIn("water", hero.worldBounds().translated(4, 0)).isEmpty());
    }
};

WAGGLE_SUITE(RecipesTest)
#include "tst_recipes.moc"
