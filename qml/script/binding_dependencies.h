#pragma once

#include <initializer_list>

class QObject;

namespace waggle {
class AnimatedSprite;
class Node2D;
} // namespace waggle

// A call to a C++ function leaves no trace in the binding that makes it. These functions tell that binding
// what the result depends on, so that it is evaluated again. Outside a binding they do nothing.

namespace waggle::qml {

class Bridge;

void dependOn(const Bridge &bridge, QObject &object, std::initializer_list<const char *> properties);
/// Depends on all that moves the node's box in the world.
void dependOnPlace(const Bridge &bridge, Node2D &node);
/// Depends on all that moves a slice within the sprite's box.
void dependOnSlices(const Bridge &bridge, AnimatedSprite &sprite);
/// Depends on all that moves a slice of the node's sprite in the world.
void dependOnSlices(const Bridge &bridge, Node2D &node);

} // namespace waggle::qml
