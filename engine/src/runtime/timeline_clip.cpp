// A clip in a timeline. It is here because it needs tweens, clips and nodes, which do not know each other.

#include "runtime/timeline_clip.h"

#include "clip/clip_target.h"
#include "clip/keyframe_player.h"
#include "tween/timeline_motion.h"

#include <waggle/world/node2d.h>

namespace waggle {

void detail::addClip(Sequence &sequence, QObject *target, const Clip &clip, const At &at, Location where)
{
    if (clip.isNull() || !target)
        return warn(Topic::Clip, where, "a timeline needs a clip, and an object to play it on");
    const ClipSpec &spec = clip.spec();
    const Seconds oneWay = spec.duration / (spec.speed > 0 ? spec.speed : 1);
    const double period = periodOf(spec.loop);
    const Ref<Target> subject = new ClipTarget(clip, Target::of(target), where);
    const size_t before = sequence.cues().size();
    sequence.child(TargetList::make({subject}, false),
                   {TweenTracks::Mode::FromTo, Properties{{ClipTarget::key, 0.0}},
                    Properties{{ClipTarget::key, period}},
                    TweenOptions{.duration = oneWay * period, .ease = Ease()}},
                   at, where);

    const QPointer<Node2D> node = qobject_cast<Node2D *>(target);
    if (!node || sequence.cues().size() == before)
        return;
    const Seconds start(sequence.cues().back().start);
    for (const ClipEvent &event : spec.events) {
        const auto send = [node, name = event.name, payload = QVariant::fromValue(KeyEvent{clip, event})] {
            for (const QString &each : {QStringLiteral("key"), name}) {
                if (node)
                    node->send(each, payload);
            }
        };
        sequence.call(send, {.at = start + oneWay * event.at, .skippable = true}, where);
    }
}

const Timeline &Timeline::clip(QObject *target, const Clip &clip, const At &at, Location where) const
{
    static_cast<detail::TimelineMotion &>(*detail::dataOf<Tween>(*this)).extend([&](detail::Sequence &items) {
        detail::addClip(items, target, clip, at, where);
    });
    return *this;
}

} // namespace waggle
