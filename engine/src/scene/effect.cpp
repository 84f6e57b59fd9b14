#include "scene/effect.h"

#include "sprite/sprite_data.h"

namespace waggle::detail {

void removeAfterOneCycle(Node2D &node, Location where)
{
    const AnimatedSprite *sprite = node.sprite();
    if (!sprite || SpriteData::of(*sprite).duration() <= 0) {
        warn(Topic::Sprite, where, "an effect needs a `sheet` that has an animation");
        return node.remove();
    }
    SpriteData::of(*sprite).finishAtCycleEnd(true);
    QObject::connect(sprite, &Playable::finishedChanged, &node, [&node, sprite] {
        if (sprite->isFinished())
            node.remove();
    });
}

} // namespace waggle::detail
