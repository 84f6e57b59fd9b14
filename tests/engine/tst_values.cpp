#include "engine_suite.h"

#include <QLineF>

#include <numbers>

/// What tweens can animate, and the ways that they can take.
class ValuesTest : public EngineSuite
{
    Q_OBJECT

    QPointF position() const { return {node->x(), node->y()}; }

private Q_SLOTS:
    void pointsRectanglesAndWholeNumbersMove()
    {
        engine->to(box.get(), {{"point", QPointF(10, 20)}, {"rect", QRect(4, 4, 40, 21)}, {"count", -5}},
                   linear());
        step(0.5);
        QCOMPARE(box->point, QPointF(5, 10));
        QCOMPARE(box->rect, QRect(2, 2, 20, 11));
        QCOMPARE(box->count, -3);
    }

    void aFadeDoesNotPassThroughGrey()
    {
        box->color = QColor(0, 0, 0, 0);
        engine->to(box.get(), {{"color", "white"}}, linear());
        step(0.5);
        QCOMPARE(box->color.rgb(), qRgb(255, 255, 255));
        COMPARE_NEAR(box->color.alphaF(), 0.5, 1e-4);
    }

    void aColourThatOvershootsStaysValid()
    {
        box->color = Qt::black;
        engine->to(box.get(), {{"color", Qt::red}}, {.duration = 1s, .ease = "backOut"});
        step(0.6);
        QCOMPARE(box->color, QColor(Qt::red));
    }

    void aPathLeadsIntoObjectsAndValuesAndIsFollowedOnce()
    {
        Box first;
        Box second;
        box->inner = &first;
        engine->to(box.get(), {{"inner.point.y", 100}}, linear());
        engine->to(node, {{"attrs.glow", 8}}, linear());
        box->inner = &second;
        step(0.5);
        QCOMPARE(first.point, QPointF(0, 50));
        QCOMPARE(second.point, QPointF());
        QCOMPARE(node->attr("glow"), 4.0);
    }

    void typedAccessorsNeedNoPropertyAndOverwriteEachOther()
    {
        const Tween first =
            engine->to(box.get(), {{{&Box::level, &Box::setLevel}, 100}, {&Box::count, 10}}, linear());
        step(0.5);
        QCOMPARE(QPointF(box->level(), box->count), QPointF(50, 5));
        engine->to(box.get(), {{{&Box::level, &Box::setLevel}, 0}, {&Box::count, 0}});
        QVERIFY(first.cancelled());
        expectWarning("it is not a Box");
        engine->to(node, {{&Box::count, 1}});
    }

    void aRelativeYoyoDoesNotRunAway()
    {
        node->setX(20);
        engine->to(node, {{"x", "+=30"}},
                   linear({.repeat = 1, .yoyo = true, .timing = Timing::Exact}, 100ms));
        for (const double x : {41, 38, 20}) {
            step(0.07);
            COMPARE_CLOSE(node->x(), x);
        }
    }

    void anAngleTurnsTheShortWayOnlyWhenAsked()
    {
        box->rotation = 350;
        engine->to(box.get(), {{"rotation", 20}, {"x", 1000}}, linear({.shortest = true}));
        engine->to(box.get(), {{"y", 720}}, linear());
        engine->to(node, {{"angle", 1.5 * std::numbers::pi}}, linear({.shortest = true}));
        engine->to(node, {{"x", 22}}, linear({.shortest = 24}));
        step(0.5);
        QCOMPARE(std::fmod(box->rotation, 360), 5);
        QCOMPARE(QPointF(box->x, box->y), QPointF(500, 360));
        COMPARE_CLOSE(node->angle(), -std::numbers::pi / 4);
        QCOMPARE(node->x(), -1);
        step(0.5);
        QCOMPARE(box->rotation, 20);
    }

    void aListIsStaggeredUnderOneHandle()
    {
        const QList<Node2D *> nodes{node, engine->createNode(), engine->createNode()};
        const auto goal = [](QObject *, int index) { return 100 * (index + 1); };
        const Tween all =
            engine->to(nodes, {{"x", goal}}, linear({.stagger = 250ms, .onComplete = note("done")}));
        QCOMPARE(all.duration(), 1500ms);
        step(0.5);
        QCOMPARE((QList{nodes[0]->x(), nodes[1]->x(), nodes[2]->x()}), (QList<double>{50, 50, 0}));
        nodes[1]->remove();
        step(1);
        QCOMPARE((QList{nodes[0]->x(), nodes[1]->x(), nodes[2]->x()}), (QList<double>{100, 50, 300}));
        QCOMPARE(noted(), "done");
    }

    void immediateShowsEveryStartThroughDelayAndStagger()
    {
        Node2D *last = engine->createNode();
        engine->from({node, last}, {{"alpha", 0}}, linear({.delay = 1s, .stagger = 1s, .immediate = true}));
        QCOMPARE(QPointF(node->alpha(), last->alpha()), QPointF(0, 0));
        step(1.5);
        QCOMPARE(QPointF(node->alpha(), last->alpha()), QPointF(0.5, 0));
        step(2);
        QCOMPARE(QPointF(node->alpha(), last->alpha()), QPointF(1, 1));
    }

    void aListGoesAtThePaceOfItsFirstNode()
    {
        node->setTimeScale(0.5);
        Node2D *child = engine->createNode({.parent = node});
        engine->to({child, node}, {{"x", 100}}, linear());
        step(0.5);
        QCOMPARE(QPointF(child->x(), node->x()), QPointF(25, 25));
    }

    void aListEndsWhenItHasLostEveryTarget()
    {
        engine->to({node, box.get()}, {{"x", 1}}, linear({.onFinished = noteReason("list")}));
        step(0.1);
        engine->to(node, {{"x", 2}});
        QCOMPARE(noted(), "");
        engine->to(box.get(), {{"x", 2}});
        QCOMPARE(noted(), "list overwritten");
    }

    void anArcBulgesUpwardWhicheverWayItGoes()
    {
        for (const double goal : {100, -100}) {
            engine->fromTo(node, {{"x", 0}}, {{"x", goal}}, linear({.arc = 40}));
            step(0.5);
            QCOMPARE(position(), QPointF(goal / 2, -40));
            step(0.5);
            QCOMPARE(position(), QPointF(goal, 0));
        }
    }

    void aPathIsFollowedAtEvenSpeedAndFacedAlong()
    {
        engine->to(node, {}, linear({.path = {{20, 0}, {200, 100}, {200, 300}}, .orient = true}));
        QList<double> strides;
        double nearest = qInf();
        for (int i = 0; i < 200; ++i) {
            const QPointF before = position();
            step(0.005);
            const QLineF stride(before, position());
            strides.append(stride.length());
            nearest = std::min(nearest, QLineF(position(), {200, 100}).length());
            COMPARE_NEAR(node->angle(), std::atan2(stride.dy(), stride.dx()), 0.1);
        }
        QCOMPARE(position(), QPointF(200, 300));
        QVERIFY(nearest < strides.first());
        const auto [shortest, longest] = std::minmax_element(strides.begin(), strides.end());
        COMPARE_NEAR(*longest / *shortest, 1, 0.01);
    }

    void aBindingComesBackAtTheEndAlsoAfterATakeOver()
    {
        QProperty<double> source(10);
        box->bound.setBinding([&] { return source.value(); });
        engine->to(box.get(), {{"bound", 110}}, linear({.restoreBinding = true}));
        step(0.5);
        source = 20;
        QCOMPARE(box->bound.value(), 60);
        engine->to(box.get(), {{"bound", 0}}, linear({.restoreBinding = true}));
        step(0.5);
        QCOMPARE(box->bound.value(), 30);
        step(0.5);
        source = 7;
        QCOMPARE(box->bound.value(), 7);
    }
};

WAGGLE_SUITE(ValuesTest)
#include "tst_values.moc"
