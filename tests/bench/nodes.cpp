// What nodes cost apart from moving and drawing them: finding them, and keeping them.

#include "bench/swarm.h"
#include "bench/workload.h"
#include "scene/viewed_world.h"

#include <random>

namespace bench {
namespace {

/// Boxes of 16 by 16 that drift. However many there are, each overlaps about one other.
class Drifters
{
public:
    explicit Drifters(int count) : m_nodes(createNodes(m_engine, count))
    {
        std::mt19937 random(1);
        const auto anywhere = [&] { return double(random() % quint32(32 * std::sqrt(count))); };
        for (waggle::Node2D *node : m_nodes) {
            node->setX(anywhere());
            node->setY(anywhere());
            node->setWidth(16);
            node->setHeight(16);
            m_engine.to(node, {{"x", anywhere()}, {"y", anywhere()}}, {.duration = tweenLength});
        }
    }

    /// Moves every node, and then times one search around each. The cost is that of one search.
    template <class Search>
    Contender searches(Search search)
    {
        return [this, search] {
            m_engine.step(frameLength);
            size_t found = 0;
            const double cost = timed([&] {
                for (const waggle::Node2D *node : m_nodes)
                    found += size_t((this->*search)(node->worldBounds()).size());
            });
            const QRectF probe = m_nodes.back()->worldBounds().adjusted(-50, -50, 50, 50);
            verify(found > m_nodes.size() && byIndex(probe) == byLoop(probe), "the nodes were found");
            return cost / double(m_nodes.size());
        };
    }

    QList<waggle::Node2D *> byIndex(const QRectF &rect) const { return m_engine.world().nodesIn(rect); }
    QList<waggle::Node2D *> byLoop(const QRectF &rect) const
    {
        QList<waggle::Node2D *> found;
        for (waggle::Node2D *node : m_nodes) {
            if (rect.intersects({node->x(), node->y(), node->width(), node->height()}))
                found.append(node);
        }
        return found;
    }

private:
    waggle::Engine m_engine{waggle::Engine::Driver::Manual};
    std::vector<waggle::Node2D *> m_nodes;
};

void measureSearches()
{
    Drifters few(1000);
    Drifters many(10'000);
    const auto cost = race(9, {few.searches(&Drifters::byIndex), few.searches(&Drifters::byLoop),
                               many.searches(&Drifters::byIndex)});
    report(
        {"`nodesIn` around each of 1,000 moving nodes", cost[0], "a loop over the nodes", cost[1], lead(20)});
    report({"`nodesIn` around each of 10,000", cost[2], "each of 1,000", cost[0], within(2)});
}

void measureNodeMemory()
{
    const Swarm swarm;
    const waggle::SpriteSheet sheet = swarm.makeSheet();
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    const double before = heapBytes();
    for (int i = 0; i < swarm.count(); ++i)
        engine.createNode({.sheet = sheet});
    engine.step(frameLength);
    report({.measure = "Memory of a node with a sprite",
            .cost = (heapBytes() - before) / swarm.count(),
            .goal = atMost(850),
            .unit = Unit::Bytes});
}

void measureDrawingAllocations()
{
    const Swarm swarm;
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    swarm.populate(engine);
    const waggle::detail::ViewedWorld viewed(engine.world());
    waggle::detail::DrawList list;
    qint64 before = 0;
    for (int frame = 0; frame < Swarm::lastFrame; ++frame) {
        if (frame == Swarm::framesATurn)
            before = allocations();
        engine.step(Swarm::frameLength);
        list.reset(Swarm::viewSize, false);
        viewed.draw(viewed.beginPicture(Swarm::viewSize, {}), list);
    }
    const auto made = double(allocations() - before);
    verify(std::ssize(list.items()) == swarm.count(), "every sprite is in the list");
    report({.measure = "Allocations in steady frames of sprites, up to the draw list",
            .cost = made,
            .goal = atMost(0),
            .unit = Unit::Count});
}

void measureNodes()
{
    measureNodeMemory(); // First, while the pools are empty.
    measureSearches();
    measureDrawingAllocations();
}

WAGGLE_BENCH(measureNodes, Software)

} // namespace
} // namespace bench
