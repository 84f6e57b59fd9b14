#include "scene/node_data.h"
#include "scene/world_data.h"

#include <QMetaMethod>

namespace waggle {

using detail::NodeData;

namespace {

NodeData &nodeData(const Node2D *node)
{
    return NodeData::of(*node);
}

/// Null if the node has never played a clip.
ClipPlayer *existingPlayer(const Node2D *node)
{
    const detail::ClipPlayerData *clip = nodeData(node).players.clip();
    return clip ? static_cast<ClipPlayer *>(clip->q) : nullptr;
}

detail::AnimatorData *machineOf(const Node2D *node)
{
    return nodeData(node).players.machine();
}

template <class T>
void setPace(NodeData &node, T &setting, T value)
{
    if (setting == value)
        return;
    if (node.world())
        node.world()->timebase->wake();
    setting = value;
    node.updatePace();
    node.changed(&Node2D::paceChanged);
}

} // namespace

Node2D::Node2D(QObject *owner) : Animatable(new NodeData, owner)
{
    nodeData(this).q = this;
}

Node2D::~Node2D()
{
    nodeData(this).q = nullptr;
    nodeData(this).remove();
}

double Node2D::field(Field which) const
{
    return nodeData(this).fields[which];
}

void Node2D::setField(Field which, double value)
{
    if (!std::isfinite(value))
        return;
    nodeData(this).noteGiven(which);
    nodeData(this).store(which, value);
}

void Node2D::connectNotify(const QMetaMethod &signal)
{
    // The signals are declared in the order of the fields. isSignalConnected() would triple a write's cost.
    const int index = signal.methodIndex() - staticMetaObject.methodOffset();
    if (index >= 0 && index < NodeData::fieldCount)
        nodeData(this).listenedTo |= 1U << index;
    else if (index == NodeData::fieldCount)
        nodeData(this).watchWorldPosition();
    else if (signal.methodIndex() >= QMetaMethod::fromSignal(&Node2D::clipChanged).methodIndex()
             && signal.enclosingMetaObject() == &staticMetaObject)
        nodeData(this).players.relaySignals(true); // The last four signals are those of its players.
}

double Node2D::z() const
{
    return nodeData(this).z;
}

void Node2D::setZ(double z)
{
    NodeData &node = nodeData(this);
    if (!std::isfinite(z) || std::exchange(node.z, z) == z)
        return;
    if (detail::Siblings *siblings = node.siblings())
        siblings->reorder();
    node.changed(&Node2D::zChanged);
}

QPointF Node2D::origin() const
{
    return nodeData(this).origin;
}

void Node2D::setOrigin(QPointF origin)
{
    NodeData &node = nodeData(this);
    node.originGiven = true;
    if (detail::isFinite(origin) && std::exchange(node.origin, origin) != origin)
        node.announcePlacement(&Node2D::originChanged);
}

Node2D::PlaceBy Node2D::placeBy() const
{
    return nodeData(this).extras ? nodeData(this).extras->placeBy : PlaceBy::TopLeft;
}

void Node2D::setPlaceBy(PlaceBy point)
{
    if (point != PlaceBy::TopLeft && point != PlaceBy::Origin)
        return detail::warn(detail::Topic::World, {}, "placeBy takes Node2D.TopLeft or Node2D.Origin");
    if (point == placeBy())
        return;
    nodeData(this).ensureExtras().placeBy = point;
    nodeData(this).announcePlacement(&Node2D::placeByChanged);
}

QString Node2D::attach() const
{
    return nodeData(this).extras ? nodeData(this).extras->attach : QString();
}

void Node2D::setAttach(const QString &slice)
{
    if (slice == attach())
        return;
    NodeData &node = nodeData(this);
    node.ensureExtras().attach = slice;
    node.extras->hasWarnedOfSlice = false;
    node.findSlice();
    node.announcePlacement(&Node2D::attachChanged);
}

QColor Node2D::tint() const
{
    return QColor::fromRgba(nodeData(this).tint);
}

void Node2D::setTint(const QColor &tint)
{
    const QRgb rgba = tint.isValid() ? tint.rgba() : 0xffffffff;
    if (std::exchange(nodeData(this).tint, rgba) == rgba)
        return;
    nodeData(this).markLookChanged();
    nodeData(this).changed(&Node2D::tintChanged);
}

bool Node2D::isVisible() const
{
    return nodeData(this).visible;
}

void Node2D::setVisible(bool visible)
{
    if (std::exchange(nodeData(this).visible, visible) == visible)
        return;
    nodeData(this).markPlacementChanged();
    nodeData(this).markLookChanged();
    nodeData(this).changed(&Node2D::visibleChanged);
}

Node2D::Composite Node2D::composite() const
{
    return nodeData(this).extras ? Composite(nodeData(this).extras->composite) : Composite::Normal;
}

void Node2D::setComposite(Composite composite)
{
    if (composite < Composite::Normal || composite > Composite::Screen)
        return detail::warn(detail::Topic::World, {},
                            "composite takes Node2D.Normal, Add, Multiply or Screen");
    if (composite == this->composite())
        return;
    nodeData(this).ensureExtras().composite = detail::Composite(composite);
    nodeData(this).changed(&Node2D::compositeChanged);
}

bool Node2D::ySort() const
{
    return nodeData(this).extras && nodeData(this).extras->ySort;
}

void Node2D::setYSort(bool sorts)
{
    if (sorts == ySort())
        return;
    nodeData(this).ensureExtras().ySort = sorts ? std::make_unique<detail::DepthOrder>() : nullptr;
    nodeData(this).changed(&Node2D::ySortChanged);
}

int Node2D::viewMask() const
{
    return nodeData(this).viewMask();
}

void Node2D::setViewMask(int mask)
{
    if (mask == viewMask())
        return;
    nodeData(this).ensureExtras().viewMask = mask;
    nodeData(this).changed(&Node2D::viewMaskChanged);
}

double Node2D::worldX() const
{
    return nodeData(this).worldPosition().x();
}

double Node2D::worldY() const
{
    return nodeData(this).worldPosition().y();
}

QRectF Node2D::worldBounds() const
{
    const NodeData &node = nodeData(this);
    return (node.toParent() * node.parentToWorld()).map(QRectF({}, node.size()));
}

Node2D *Node2D::parentNode() const
{
    return nodeData(this).parent ? nodeData(this).parent->q : nullptr;
}

void Node2D::setParentNode(Node2D *parent)
{
    nodeData(this).setParent(parent ? &nodeData(parent) : nullptr);
}

double Node2D::timeScale() const
{
    return nodeData(this).extras ? nodeData(this).extras->timeScale : 1;
}

void Node2D::setTimeScale(double scale)
{
    if (std::isfinite(scale) && scale >= 0)
        setPace(nodeData(this), nodeData(this).ensureExtras().timeScale, scale);
    else
        detail::warn(detail::Topic::World, {}, d->describe() + ": timeScale must be finite and not negative");
}

bool Node2D::isUnscaled() const
{
    return nodeData(this).ownUnscaled;
}

void Node2D::setUnscaled(bool unscaled)
{
    setPace(nodeData(this), nodeData(this).ownUnscaled, unscaled);
}

void Node2D::remove()
{
    nodeData(this).remove();
}

bool Node2D::isRemoved() const
{
    return !d->alive();
}

AnimatedSprite *Node2D::sprite() const
{
    const detail::SpriteData *sprite = nodeData(this).players.sprite();
    return sprite ? static_cast<AnimatedSprite *>(sprite->q) : nullptr;
}

void Node2D::setSprite(AnimatedSprite *sprite)
{
    const detail::Ref<NodeData> node = &nodeData(this);
    detail::SpriteData *playback = sprite ? &detail::SpriteData::of(*sprite) : nullptr;
    if (playback == node->players.sprite() || isRemoved())
        return;
    node->markLookChanged();
    node->players.setSprite(playback);
    node->players.pictureChanged(true);
    node->changed(&Node2D::spriteChanged);
}

Animator *Node2D::animator() const
{
    const detail::AnimatorData *animator = nodeData(this).players.animator();
    return animator ? animator->q : nullptr;
}

void Node2D::setAnimator(Animator *animator)
{
    NodeData &node = nodeData(this);
    detail::AnimatorData *graph = animator ? detail::dataOf(*animator) : nullptr;
    if (graph == node.players.animator() || isRemoved())
        return;
    node.players.setAnimator(graph);
    node.changed(&Node2D::animatorChanged);
}

QRectF Node2D::slice(const QString &name) const
{
    return sprite() ? sprite()->slice(name) : QRectF();
}

QVariant Node2D::attr(const QString &name) const
{
    return nodeData(this).extras ? nodeData(this).extras->attrs.value(name) : QVariant();
}

void Node2D::setAttr(const QString &name, const QVariant &value)
{
    nodeData(this).ensureExtras().attrs.insert(name, value);
}

int Node2D::on(const QString &name, Callback<const NodeEvent &> handler, Location where)
{
    return isRemoved() ? 0 : nodeData(this).players.addHandler(name, std::move(handler), where);
}

void Node2D::off(int handler)
{
    nodeData(this).players.removeHandler(handler);
}

void Node2D::send(const QString &name, const QVariant &data)
{
    nodeData(this).players.receive(name, data);
}

ClipPlayer &Node2D::clipPlayer()
{
    if (ClipPlayer *player = existingPlayer(this))
        return *player;
    auto *player = new ClipPlayer(this);
    player->setTarget(this);
    nodeData(this).players.setClip(detail::ClipPlayerData::of(*player));
    nodeData(this).players.relaySignals(false);
    return *player;
}

Node2D &Node2D::playClip(const QString &name, const ClipOptions &options, Location where)
{
    if (!isRemoved())
        clipPlayer().play(name, options, where);
    return *this;
}

Node2D &Node2D::stopClip()
{
    clipPlayer().stop();
    return *this;
}

Node2D &Node2D::pauseClip()
{
    clipPlayer().pause();
    return *this;
}

Node2D &Node2D::resumeClip()
{
    clipPlayer().resume();
    return *this;
}

bool Node2D::isPlayingClip() const
{
    return existingPlayer(this) && existingPlayer(this)->isPlaying();
}

Seconds Node2D::clipTime() const
{
    return existingPlayer(this) ? existingPlayer(this)->time() : Seconds();
}

double Node2D::clipProgress() const
{
    return existingPlayer(this) ? existingPlayer(this)->progress() : 0;
}

double Node2D::clipSpeed() const
{
    return existingPlayer(this) ? existingPlayer(this)->speed() : 1;
}

void Node2D::setClipSpeed(double speed)
{
    clipPlayer().setSpeed(speed);
}

Animator *Node2D::stateMachine(const MachineSpec &spec, Location where)
{
    const detail::Ref<NodeData> node = &nodeData(this);
    const detail::Ref<detail::AnimatorData> machine = detail::dataOf(*new Animator(nullptr, this));
    if (Animator *old = node->players.installMachine(*machine->q); old && node->q && old->parent() == this)
        delete old;
    node->players.buildMachine(*machine, spec, where);
    return machine->q;
}

Node2D &Node2D::toState(const QString &name, Location where)
{
    if (!machineOf(this))
        detail::warn(detail::Topic::Animator, where, d->describe() + " has no state machine");
    else if (!isRemoved())
        machineOf(this)->set(name, {.restart = true, .force = true}, where);
    return *this;
}

QString Node2D::state() const
{
    return machineOf(this) ? machineOf(this)->nameOf(machineOf(this)->current()) : QString();
}

QStringList Node2D::states() const
{
    return machineOf(this) ? machineOf(this)->spec().names() : QStringList();
}

double Node2D::stateSeconds() const
{
    return machineOf(this) && machineOf(this)->q ? machineOf(this)->q->timeInState().count() : 0;
}

} // namespace waggle
