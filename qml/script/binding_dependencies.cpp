#include "script/binding_dependencies.h"

#include "script/bridge.h"

#include <waggle/world/node2d.h>

#include <QMetaProperty>

namespace waggle::qml {

void dependOn(const Bridge &bridge, QObject &object, std::initializer_list<const char *> properties)
{
    if (!bridge.js())
        return;
    const QMetaObject &type = *object.metaObject();
    for (const char *name : properties)
        bridge.js()->captureProperty(&object, type.property(type.indexOfProperty(name)));
}

void dependOnPlace(const Bridge &bridge, Node2D &node)
{
    // The signal of `worldX` comes for any change to the transform of the node or of an ancestor.
    dependOn(bridge, node, {"worldX", "width", "height"});
}

void dependOnSlices(const Bridge &bridge, AnimatedSprite &sprite)
{
    // `flipY` shares the signal of `flipX`, `frameCount` stands for the sheet, and `clip` for the box.
    dependOn(bridge, sprite, {"frame", "flipX", "frameCount", "clip"});
}

void dependOnSlices(const Bridge &bridge, Node2D &node)
{
    dependOnPlace(bridge, node);
    dependOn(bridge, node, {"sprite"});
    if (AnimatedSprite *sprite = node.sprite())
        dependOnSlices(bridge, *sprite);
}

} // namespace waggle::qml
