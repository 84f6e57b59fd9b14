#include "scene/node_data.h"
#include "scene/world_data.h"

namespace waggle::detail {
namespace {

/// Drawing recurses, so the tree must not be deeper than the stack.
constexpr int maxTreeDepth = 1000;

/// For nodes that are in no picture.
ChangeFlag &flagOfNoWorld()
{
    struct AlwaysRaised final : ChangeFlag {
        void announce() override {}
    };
    thread_local AlwaysRaised flag;
    return flag;
}

} // namespace

NodeData::NodeData()
{
    thread_local quint64 created = 0;
    serial = ++created;
    flag = &flagOfNoWorld();
    fields[NodeFields::ScaleX] = fields[NodeFields::ScaleY] = fields[NodeFields::Alpha] = 1;
}

NodeData::~NodeData() = default;

Siblings *NodeData::siblings() const
{
    return siblingIndex < 0 ? nullptr : parent ? &parent->children : &world->roots;
}

void NodeData::setParent(NodeData *newParent)
{
    if (newParent == parent || !alive())
        return;
    int depth = 0;
    for (const NodeData *above = newParent; above; above = above->parent) {
        if (above == this)
            return warn(Topic::World, {}, describe() + " cannot be put inside itself");
        if (++depth >= maxTreeDepth)
            return warn(Topic::World, {},
                        QString("nodes cannot be nested more than %1 deep").arg(maxTreeDepth));
    }
    const Ref<NodeData> keep(this);
    if (newParent && !newParent->alive())
        return remove();

    if (world)
        world->timebase->wake();
    if (Siblings *old = siblings())
        old->remove(*this);
    parent = newParent;
    markChanged(transformBit);
    if (parent)
        parent->children.add(*this);
    else if (world && !offstage)
        world->roots.add(*this);
    if (parent && parent->world)
        enterWorld(*parent->world, parent->offstage);
    if (listenedTo & transformBit)
        watchWorldPosition();
    updatePace();
    changed(&Node2D::parentNodeChanged);
    moved();
}

void NodeData::enterWorld(WorldData &newWorld, bool offstage)
{
    if (world == &newWorld || !alive())
        return;
    const Ref<NodeData> keep(this);
    newWorld.timebase->wake();
    retain();
    leaveWorld();
    world = &newWorld;
    this->offstage = offstage;
    flag = offstage ? &flagOfNoWorld() : world;
    world->enlist(*this);
    if (!parent && !offstage)
        world->roots.add(*this);
    playersChanged();
    for (NodeData *child : children.inOrder())
        child->enterWorld(newWorld, offstage);
    if (!parent)
        flag->raise();
}

void NodeData::leaveWorld()
{
    if (!world)
        return;
    if (!parent && siblingIndex >= 0)
        world->roots.remove(*this);
    std::exchange(world, nullptr)->nodes.remove(*this);
    flag = &flagOfNoWorld();
    release();
}

void NodeData::collectSubtree(std::vector<Ref<NodeData>> &nodes)
{
    nodes.emplace_back(this);
    for (NodeData *child : children.inOrder())
        child->collectSubtree(nodes);
}

void NodeData::remove()
{
    if (!alive())
        return;
    // The whole subtree is dead and out of the world before any user code hears of it.
    const Ref<WorldData> formerWorld = offstage ? nullptr : world;
    std::vector<Ref<NodeData>> nodes;
    collectSubtree(nodes);
    const bool hadParent = parent != nullptr;
    for (const Ref<NodeData> &node : nodes) {
        node->listenedTo |= removedBit;
        node->markChanged(transformBit);
        node->retain();
        node->leaveWorld();
        if (NodeData *above = std::exchange(node->parent, nullptr))
            above->children.remove(*node);
    }
    if (formerWorld) {
        formerWorld->timebase->wake(); // Its tweens end in the next frame.
        formerWorld->raise();
    }
    for (const Ref<NodeData> &node : nodes) {
        node->dismissPlayers();
        node->changed(&Node2D::removedChanged);
        if (hadParent || node.get() != this)
            node->changed(&Node2D::parentNodeChanged);
        if (node->ownedByWorld && node->q)
            node->q->deleteLater();
        node->release();
    }
}

void NodeData::updatePace()
{
    rate = timeScale * (parent ? parent->rate : 1);
    unscaled = ownUnscaled || (parent && parent->unscaled);
    for (NodeData *child : children.inOrder())
        child->updatePace();
}

Affine NodeData::toParent() const
{
    using F = NodeFields;
    if (fields[F::Angle] == 0 && fields[F::ScaleX] == 1 && fields[F::ScaleY] == 1)
        return Affine::translation(fields[F::X], fields[F::Y]);
    const double x = origin.x() * fields[F::Width];
    const double y = origin.y() * fields[F::Height];
    return Affine::translation(-x, -y) * Affine::scaling(fields[F::ScaleX], fields[F::ScaleY])
           * Affine::rotation(fields[F::Angle]) * Affine::translation(fields[F::X] + x, fields[F::Y] + y);
}

const Affine &NodeData::toWorld() const
{
    if (!std::exchange(cachedFrom, transformBit))
        m_toWorld = toParent() * parentToWorld();
    return m_toWorld;
}

void NodeData::dropCaches()
{
    cachedFrom = 0;
    for (NodeData *child : children.inOrder())
        child->markChanged(transformBit);
}

} // namespace waggle::detail
