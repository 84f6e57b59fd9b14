#include "support/manual.h"
#include "support/suite.h"

using namespace std::chrono_literals;

class TutorialsTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void thePortedDrawerIsOnTheClockAndObeysReducedMotion()
    {
        if constexpr (WAGGLE_HAS_TRANSITIONS == 0)
            QSKIP("It needs the plugin for transitions");
        {
            Example oneWord("docs/tutorial-port.md", 1);
            oneWord.click({300, 100});
            oneWord.play(150ms);
            COMPARE_NEAR(oneWord.root->findChild<QQuickItem *>()->x(), -40, 1e-6);
        }
        Example example("docs/tutorial-port.md", 2);
        const QQuickItem &rows = example.byId<QQuickItem>("rows");
        example.click({300, 100});
        example.play(150ms);
        QVERIFY(rows.childItems()[0]->opacity() > 0.5);
        QCOMPARE(rows.childItems()[2]->opacity(), 0);
        QVERIFY(example.clock.settle());
        QCOMPARE(rows.parentItem()->x(), 0);

        example.root->setProperty("calm", true);
        example.click({300, 100});
        example.play(20ms);
        QCOMPARE(rows.parentItem()->x(), -160);
    }

    void theBeeGathersFromEachFlowerOnce()
    {
        Example example("docs/tutorial-game.md", 1);
        const QList<waggle::MapObject> flowers = example.byId("level").map().objects("flower");
        const auto visit = [&](const waggle::MapObject &flower) {
            const waggle::Node2D &bee = example.byId("bee");
            for (int click = 0; click < 20 && QLineF({bee.x(), bee.y()}, flower.position).length() > 2;
                 ++click) {
                example.play(500ms);
                const QPoint at = example.engine().camera()->worldToScreen(flower.position).toPoint();
                example.click({std::clamp(at.x(), 1, 638), std::clamp(at.y(), 1, 358)});
                example.play(1500ms);
            }
        };
        for (const waggle::MapObject &flower : flowers)
            visit(flower);
        QCOMPARE(example.root->property("score"), flowers.size());
        visit(flowers.first());
        QCOMPARE(example.root->property("score"), flowers.size());
    }

    void theBeetleStrikesWhileItsLegsGoOn()
    {
        const auto anglesAfter = [](bool strikes) {
            Example example("docs/tutorial-character.md", 1);
            example.play(1s);
            if (strikes)
                example.click({10, 10});
            example.play(250ms);
            const auto angleOf = [&](const char *part) {
                return example.root->findChild<waggle::Node2D *>(part)->angle();
            };
            const double head = angleOf("head"), leg = angleOf("frontLeg");
            example.play(1s);
            return std::tuple(head, leg, example.byId("beetle").property("bites").toInt());
        };
        const auto [calmHead, calmLeg, calmBites] = anglesAfter(false);
        const auto [head, leg, bites] = anglesAfter(true);
        QVERIFY(std::abs(head - calmHead) > 0.05);
        QVERIFY(leg != 0);
        QCOMPARE(leg, calmLeg);
        QCOMPARE(calmBites, 0);
        QCOMPARE(bites, 1);
    }
};

WAGGLE_SUITE(TutorialsTest)
#include "tst_tutorials.moc"
