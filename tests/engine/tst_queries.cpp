#include "engine_suite.h"

#include <QRandomGenerator>

/// nodesIn(), nodeAt() and world positions, which come from an index and from caches.
class QueriesTest : public EngineSuite
{
    Q_OBJECT

    /// The same answer the slow way, from the nodes' own fields. `all` is in order of creation.
    static void findIn(const QList<Node2D *> &all, const Node2D *parent, const QTransform &parentToWorld,
                       const QRectF &rect, QList<Node2D *> &found)
    {
        QList<Node2D *> children = all;
        children.removeIf(
            [&](const Node2D *each) { return each->parentNode() != parent || !each->isVisible(); });
        std::stable_sort(children.begin(), children.end(),
                         [](Node2D *a, Node2D *b) { return a->z() < b->z(); });
        for (Node2D *child : std::as_const(children)) {
            const QPointF pivot(child->origin().x() * child->width(), child->origin().y() * child->height());
            QTransform toWorld = parentToWorld;
            toWorld.translate(child->x() + pivot.x(), child->y() + pivot.y()).rotateRadians(child->angle());
            toWorld.scale(child->scaleX(), child->scaleY()).translate(-pivot.x(), -pivot.y());
            const QRectF bounds = toWorld.mapRect(QRectF(0, 0, child->width(), child->height()));
            if (bounds.isEmpty() ? rect.contains(bounds.center()) : rect.intersects(bounds))
                found.append(child);
            findIn(all, child, toWorld, rect, found);
        }
    }

private Q_SLOTS:
    void answersFollowRandomChangesOfEveryKind()
    {
        QRandomGenerator random(5);
        const auto anywhere = [&] { return random.bounded(600.0) - 300; };
        const auto anySide = [&] { return std::exp2(random.bounded(9.0)); };
        QList<Node2D *> all{node};
        qsizetype hits = 0;
        for (int turn = 0; turn < 1500; ++turn) {
            const int index = random.bounded(int(all.size()));
            Node2D *chosen = all[index];
            // An older parent makes no cycle.
            Node2D *older = index > 0 && turn % 3 != 0 ? all[random.bounded(index)] : nullptr;
            switch (all.size() < 60 ? 0 : random.bounded(10)) {
            case 0:
                all.append(engine->createNode({anywhere(), anywhere(), anySide(), anySide(), 0, older}));
                break;
            case 1:
                chosen->setX(anywhere());
                break;
            case 2:
                chosen->setParentNode(older);
                break;
            case 3:
                chosen->setVisible(turn % 4 != 0);
                break;
            case 4:
                chosen->setZ(random.bounded(3));
                break;
            case 5:
                chosen->setOrigin({random.bounded(1.0), 0});
                break;
            case 6:
                chosen->setWidth(anySide());
                break;
            case 7:
                engine->to(chosen, {{"y", anywhere()}, {"angle", random.bounded(6.0)}});
                break;
            case 8:
                step(0.02);
                break;
            default:
                chosen->remove();
                all.removeIf([](const Node2D *each) { return each->isRemoved(); });
            }
            if (all.isEmpty())
                all.append(engine->createNode());
            const QRectF rect{anywhere(), anywhere(), anySide() - 8, anySide()};
            QList<Node2D *> expected;
            findIn(all, nullptr, {}, rect, expected);
            QCOMPARE(engine->world().nodesIn(rect), expected);
            hits += expected.size();
        }
        QVERIFY(hits > 1000);
    }

    void aQueryInTheMiddleOfATickSeesWhatHasMovedSoFar()
    {
        Node2D *child = engine->createNode({.width = 10, .height = 10, .parent = node});
        engine->to(node, {{"x", 1000}}, linear());
        const auto look = [&](const Tween &) {
            log.append(QString("%1 %2")
                           .arg(child->worldX())
                           .arg(engine->world().nodeAt({node->x() + 5, 5}) == child));
        };
        engine->to(box.get(), {{"x", 1}}, linear({.onUpdate = look}));
        engine->advance(750ms, 4);
        QCOMPARE(noted(), "250 1, 500 1, 750 1");
    }

    void hugeAndDistantNodesAreFound()
    {
        for (int i = 0; i < 100; ++i)
            engine->createNode({.x = 50.0 * i, .y = 900, .width = 10, .height = 10});
        Node2D *huge = engine->createNode({.x = -1e14, .y = -10, .width = 2e14, .height = 20});
        Node2D *distant = engine->createNode({.x = 1e12, .y = 1e12, .width = 8, .height = 8});
        QCOMPARE(engine->world().nodeAt({5e13, 5}), huge);
        QCOMPARE(engine->world().nodeAt({1e12 + 4, 1e12 + 4}), distant);
        QCOMPARE(engine->world().nodeAt({qQNaN(), 5000}), nullptr);
        QCOMPARE(engine->world().nodesIn({-1e300, -1e300, 2e300, 2e300}).size(), 103);
    }

    void aNodeIsFoundOnlyInTheWorldThatShowsIt()
    {
        Engine other(Engine::Driver::Manual);
        Node2D mover;
        Node2D outside;
        mover.setWidth(10);
        mover.setHeight(10);
        const auto whoFindsIt = [&] {
            return QList{engine->world().nodeAt({5, 5}) == &mover, other.world().nodeAt({5, 5}) == &mover};
        };
        QCOMPARE(whoFindsIt(), QList({false, false}));
        engine->world().add(&mover);
        QCOMPARE(whoFindsIt(), QList({true, false}));
        other.world().add(&mover);
        QCOMPARE(whoFindsIt(), QList({false, true}));
        mover.setParentNode(&outside);
        QCOMPARE(whoFindsIt(), QList({false, false}));
        other.world().add(&outside);
        QCOMPARE(whoFindsIt(), QList({false, true}));
    }
};

WAGGLE_SUITE(QueriesTest)
#include "tst_queries.moc"
