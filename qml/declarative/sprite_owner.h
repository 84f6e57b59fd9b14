#pragma once

#include "declarative/sprite_source.h"

namespace waggle::qml {

/// Forwards the signals of a SpriteSource and its sprite to the Sprite2D or SpriteItem that has it.
template <class Owner>
void relaySpriteSignals(SpriteSource &source, Owner &owner)
{
    const ScriptSprite *sprite = source.sprite();
    QObject::connect(&source, &SpriteSource::sourceChanged, &owner, &Owner::sourceChanged);
    QObject::connect(&source, &SpriteSource::statusChanged, &owner, &Owner::statusChanged);
    QObject::connect(sprite, &AnimatedSprite::frameEvent, &owner, &Owner::frameEvent);
    QObject::connect(sprite, &AnimatedSprite::clipChanged, &owner, &Owner::animationChanged);
    QObject::connect(sprite, &AnimatedSprite::frameChanged, &owner, &Owner::frameChanged);
    QObject::connect(sprite, &AnimatedSprite::flipChanged, &owner, &Owner::flipChanged);
    QObject::connect(sprite, &AnimatedSprite::speedChanged, &owner, &Owner::speedChanged);
    QObject::connect(sprite, &AnimatedSprite::finishedChanged, &owner, &Owner::finishedChanged);
}

} // namespace waggle::qml
