#pragma once

#include "scene/scene.h"

#include <QPointer>
#include <QTransform>

// What the editor knows of a scene: who plays clips in it, the parts that a track can name, and where they
// lie. A part is a node or an Item.

namespace waggle::app {

/// A clip file, and the object that it moves.
struct Rig {
    QPointer<QObject> target;
    QString clipFile;
    QString advice{}; ///< What the scene still needs in order to play the file.
};

/// One for each clip file that a Mixer or a ClipPlayer uses, or else one with a new file beside the scene.
QList<Rig> rigsIn(const Scene &scene, const QString &scenePath);

/// The root comes last, if it is one.
QList<QQuickItem *> worldViewsIn(QQuickItem &root);

struct Part {
    QPointer<QObject> object;
    QString name;
    QString path{};  ///< Empty for the target itself.
    int parent = -1; ///< The index of the nearest part around it.
};

/// The target, and then all below it that a path can reach, each before its descendants.
QList<Part> partsOf(QObject &target);

/// What the properties are called that the handles and fields set.
struct PoseNames {
    QString angle, scaleX, scaleY, alpha;
    double degreesPerUnit;

    static PoseNames of(const QObject &part);
};

/// Whether two names in tracks mean the same property, as `rotation` and `angle` do on a node.
bool isSameProperty(QObject &part, const QString &a, const QString &b);

struct PartPlace {
    QRectF box;                 ///< In its own coordinates, as is the pivot.
    QPointF pivot;              ///< What it turns and scales about.
    QTransform toScene;         ///< From those coordinates.
    QTransform positionToScene; ///< From the coordinates of its `x` and `y`.

    QPolygonF outline() const { return toScene.map(QPolygonF(box)); }
    /// The scene's coordinates are those of `root`, and without one those of the world.
    static PartPlace of(QObject &part, QQuickItem *root);
};

/// The indices of the visible parts at a point of the scene, the frontmost first.
QList<int> partsAt(const QList<Part> &parts, QPointF point, QQuickItem *root);

} // namespace waggle::app
