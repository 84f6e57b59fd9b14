#include "declarative/state_graph.h"

#include "declarative/declared_clip_player.h"
#include "declarative/declared_sprite.h"
#include "declarative/sprite_item.h"
#include "mixer/mix_layer_data.h"
#include "scene/node_data.h"
#include "script/script_engine.h"

#if WAGGLE_HAS_LOTTIE
#include "declarative/declared_lottie.h"
#include "declarative/lottie_item.h"
#endif

namespace waggle::qml {

using detail::dataOf;

namespace {

auto waysInto(const Pose &pose)
{
    return std::tuple(pose.name, pose.trigger, pose.from.toStringList(), pose.atEnd);
}

} // namespace

void StateGraph::componentComplete()
{
    detail::AnimatorData &graph = *dataOf<Animator>(*this);
    graph.followFlags();
    for (const QPointer<Pose> &pose : m_poses.objects()) {
        if (pose)
            addPose(*pose);
    }

    // Keyframe clips may yet be defined, by Component.onCompleted for one, so such a graph begins on a tick.
    if (auto *sprite = qobject_cast<DeclaredSprite *>(parent())) {
        driveSprite(sprite->spriteSource(), [&] { sprite->Node2D::setAnimator(this); });
    } else if (auto *item = qobject_cast<SpriteItem *>(parent())) {
        driveSprite(item->spriteSource(), [&] { item->players().setAnimator(&graph); });
#if WAGGLE_HAS_LOTTIE
    } else if (auto *lottie = qobject_cast<DeclaredLottie *>(parent())) {
        drive(lottie->lottieSource(), lottie->lottieSource().player(),
              [&] { lottie->Node2D::setAnimator(this); });
    } else if (auto *lottieItem = qobject_cast<LottieItem *>(parent())) {
        drive(lottieItem->lottieSource(), lottieItem->lottieSource().player(),
              [&] { lottieItem->players().setAnimator(&graph); });
#endif
    } else if (auto *player = qobject_cast<DeclaredClipPlayer *>(parent())) {
        player->players().setMachine(graph);
        graph.beginOnNextTick();
    } else if (auto *layer = qobject_cast<MixLayer *>(parent())) {
        layer->setAnimator(this);
        detail::MixLayerData::of(*layer).beginGraphOnNextTick();
    } else if (auto *node = qobject_cast<ScriptNode *>(parent())) {
        detail::NodeData::of(*node).players.installMachine(*this);
        graph.beginOnNextTick();
    } else {
        detail::warn(Topic::Animator, declaredAt(this),
                     "a StateGraph belongs in a Sprite2D, a SpriteItem, a Lottie2D, a LottieItem, a Node2D, "
                     "a ClipPlayer or a MixLayer");
    }
}

void StateGraph::addPose(Pose &pose)
{
    detail::AnimatorData &graph = *dataOf<Animator>(*this);
    const Location where = declaredAt(&pose);
    if (graph.spec().indexOf(pose.name) >= 0)
        return detail::warn(Topic::Animator, where, QString("there is a pose \"%1\" already").arg(pose.name));
    define(pose, where);
    if (pose.name.isEmpty())
        return;
    connect(&pose, &Pose::changed, this, [this, &pose, where, ways = waysInto(pose)] {
        if (waysInto(pose) == ways)
            define(pose, where);
        else
            detail::warn(Topic::Animator, where, "a pose's name, trigger, from and atEnd cannot change");
    });

    // `when` may get its first value late, from a script or from a binding that failed at first.
    auto follow = [&graph, &pose, where, transition = -1]() mutable {
        if (transition < 0 && (pose.when || !pose.trigger.isEmpty()))
            transition = graph.addTransition(pose.from.toStringList(), pose.name, pose.trigger, {},
                                             {.atEnd = pose.atEnd}, where);
        if (pose.when) {
            graph.requireFlag(transition);
            graph.setFlag(pose.name, *pose.when);
        }
    };
    follow();
    connect(&pose, &Pose::whenChanged, this, follow);
}

void StateGraph::define(Pose &pose, Location where)
{
    auto options = readDeclaredOptions<StateOptions>(pose, Pose::staticMetaObject, reader(where));
    options.spans = pose.findChildren<Span *>(Qt::FindDirectChildrenOnly);
    options.blendSpace = pose.findChild<BlendSpace *>({}, Qt::FindDirectChildrenOnly);
    const auto tell = [alive = QPointer(&pose)](auto action) {
        return [alive, action] {
            if (alive)
                action(*alive);
        };
    };
    options.onEnter = tell([](Pose &p) { p.setActive(true); });
    options.onExit = tell([](Pose &p) { p.setActive(false); });
    options.onComplete = tell([](Pose &p) { Q_EMIT p.completed(); });
    const Ref<detail::AnimatorData> graph = dataOf<Animator>(*this);
    const QString name = pose.name;
    graph->addState(name, options, where);
    graph->applyState(name);
}

void StateGraph::driveSprite(SpriteSource &source, const std::function<void()> &attach)
{
    detail::SpriteData::of(*source.sprite()).leaveFirstAnimationToGraph();
    drive(source, source.sprite(), attach);
}

template <class Source>
void StateGraph::drive(Source &source, Playable *player, const std::function<void()> &attach)
{
    dataOf<Animator>(*this)->setPlayer(player);
    attach();
    const auto beginIfLoaded = [this, &source] {
        if (source.status() == Source::Ready)
            dataOf<Animator>(*this)->begin();
    };
    connect(&source, &Source::statusChanged, this, beginIfLoaded);
    beginIfLoaded();
}

} // namespace waggle::qml
