#pragma once

#include <waggle/camera/camera.h>
#include <waggle/world/node2d.h>

#include <QtQml/qqmlregistration.h>

// The engine's own classes, so that QML and its tools know the types of properties.
// Qt 6.4's tools find a base class only by its full name, which is why all these types spell theirs out.

namespace waggle::qml {

struct SpanType {
    Q_GADGET
    QML_FOREIGN(waggle::Span)
    QML_ANONYMOUS
};

struct AnimatedSpriteType {
    Q_GADGET
    QML_FOREIGN(waggle::AnimatedSprite)
    QML_ANONYMOUS
};

struct AnimatorType {
    Q_GADGET
    QML_FOREIGN(waggle::Animator)
    QML_ANONYMOUS
};

struct CameraType {
    Q_GADGET
    QML_FOREIGN(waggle::Camera)
    QML_ANONYMOUS
};

struct NodeType {
    Q_GADGET
    QML_FOREIGN(waggle::Node2D)
    QML_ANONYMOUS
};

} // namespace waggle::qml
