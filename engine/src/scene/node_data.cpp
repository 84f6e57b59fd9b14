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
    flag = &flagOfNoWorld();
    fields[NodeFields::ScaleX] = fields[NodeFields::ScaleY] = fields[NodeFields::Alpha] = 1;
}

NodeData::~NodeData() = default;

NodeData *NodeData::holding(const PlayableData &player)
{
    const auto *players = dynamic_cast<const NodePlayers *>(player.host());
    return players ? &players->node() : nullptr;
}

NodeData::Extras &NodeData::ensureExtras()
{
    if (!extras) {
        markPlacementChanged(); // The new extras hold no placement yet.
        extras = std::make_unique<Extras>();
        hasExtras = true;
        markLookChanged();
    }
    return *extras;
}

WorldData *NodeData::world() const
{
    return listSlot.taken() ? static_cast<WorldData *>(flag) : nullptr;
}

Siblings *NodeData::siblings() const
{
    return siblingIndex < 0 ? nullptr : parent ? &parent->extras->children : &world()->roots;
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

    if (world())
        world()->timebase->wake();
    if (Siblings *old = siblings())
        old->remove(*this);
    parent = newParent;
    markPlacementChanged();
    if (parent)
        parent->ensureExtras().children.add(*this);
    else if (world())
        world()->roots.add(*this);
    findSlice();
    if (parent && parent->world())
        enterWorld(*parent->world());
    if (listenedTo & transformBit)
        watchWorldPosition();
    updatePace();
    tellDrawablesOfNewPlace();
    changed(&Node2D::parentNodeChanged);
    announceWorldPosition();
}

void NodeData::enterWorld(WorldData &newWorld)
{
    if (world() == &newWorld || !alive())
        return;
    const Ref<NodeData> keep(this);
    newWorld.timebase->wake();
    retain();
    leaveWorld();
    flag = &newWorld;
    newWorld.nodes.add(*this);
    if (!parent)
        newWorld.roots.add(*this);
    markPlacementChanged();
    newWorld.index.markStale(*this);
    if (drawable())
        drawable()->nodeWasPlaced();
    players.joinWorld();
    for (NodeData *child : children())
        child->enterWorld(newWorld);
    if (!parent)
        flag->raise();
}

void NodeData::leaveWorld()
{
    if (!world())
        return;
    if (!parent && siblingIndex >= 0)
        world()->roots.remove(*this);
    markPlacementChanged();
    world()->index.remove(*this);
    world()->nodes.remove(*this);
    players.joinWorld();
    flag = &flagOfNoWorld();
    release();
}

void NodeData::tellDrawablesOfNewPlace()
{
    if (drawable())
        drawable()->nodeWasPlaced();
    for (NodeData *child : children())
        child->tellDrawablesOfNewPlace();
}

void NodeData::collectSubtree(std::vector<Ref<NodeData>> &nodes)
{
    nodes.emplace_back(this);
    for (NodeData *child : children())
        child->collectSubtree(nodes);
}

QObjectList NodeData::childObjects() const
{
    QObjectList all;
    for (const NodeData *child : children()) {
        if (child->q)
            all.append(child->q);
    }
    // A node that is declared inside this one is a child object first, and a child node once it is complete.
    for (QObject *child : NodeTarget::childObjects()) {
        const auto *node = qobject_cast<Node2D *>(child);
        if (!node || (of(*node).alive() && !of(*node).parent && !of(*node).world()))
            all.append(child);
    }
    return all;
}

void NodeData::remove()
{
    if (!alive())
        return;
    // The whole subtree is dead and out of the world before any user code hears of it.
    const Ref<WorldData> formerWorld = world();
    std::vector<Ref<NodeData>> nodes;
    collectSubtree(nodes);
    const bool hadParent = parent != nullptr;
    for (const Ref<NodeData> &node : nodes) {
        node->listenedTo |= removedBit;
        node->markPlacementChanged();
        node->retain();
        node->leaveWorld();
        if (NodeData *above = std::exchange(node->parent, nullptr))
            above->extras->children.remove(*node);
    }
    if (formerWorld) {
        formerWorld->timebase->wake(); // Its tweens end in the next frame.
        formerWorld->raise();
    }
    for (const Ref<NodeData> &node : nodes) {
        node->players.dismissWithHandlers();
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
    rate = (extras ? extras->timeScale : 1) * (parent ? parent->rate : 1);
    unscaled = ownUnscaled || (parent && parent->unscaled);
    players.workChanged();
    for (NodeData *child : children())
        child->updatePace();
}

void NodeData::noteGiven(int field)
{
    if ((field == NodeFields::Width || field == NodeFields::Height) && m_naturalSize.isNull())
        m_givenSides |= field == NodeFields::Width ? Qt::Horizontal : Qt::Vertical;
}

void NodeData::adoptSize(QSizeF natural)
{
    const QSizeF old = std::exchange(m_naturalSize, natural);
    if (size().width() == old.width() && !(m_givenSides & Qt::Horizontal))
        store(NodeFields::Width, natural.width());
    if (size().height() == old.height() && !(m_givenSides & Qt::Vertical))
        store(NodeFields::Height, natural.height());
}

} // namespace waggle::detail
