#include "editor/rig.h"

#include "property/parts.h"
#include "scene/node_data.h"

#include <waggle/mixer/mixer.h>
#include <waggle/qml.h>

#include <QDir>
#include <QPainter>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlFile>
#include <QQuickItem>

namespace waggle::app {
namespace {

bool isPart(const QObject *object)
{
    return qobject_cast<const Node2D *>(object) || qobject_cast<const QQuickItem *>(object);
}

/// The scene's one top node, if it has just one, and else its root.
QObject *likelyTarget(const Scene &scene)
{
    QList<Node2D *> tops = scene.object().findChildren<Node2D *>();
    tops.removeIf([](const Node2D *node) { return node->parentNode(); });
    if (auto *node = qobject_cast<Node2D *>(&scene.object()))
        return node;
    return tops.size() == 1 ? static_cast<QObject *>(tops.first()) : &scene.root();
}

void addParts(QObject &object, int parent, detail::PartFinder &finder, QSet<QObject *> &seen,
              QList<Part> &parts)
{
    for (QObject *child : detail::partsDirectlyBelow(object)) {
        if (seen.contains(child))
            continue;
        seen.insert(child);
        const QString name = isPart(child) ? detail::partName(*child) : QString();
        const QString path = parent == 0 ? name : parts[parent].path + '/' + name;
        // Of two that have one name, a path reaches only the nearer.
        const auto found = name.isEmpty() || name.contains('/') ? nullptr : finder.find(path, {});
        const bool isReached = found && found->object() == child;
        if (isReached)
            parts.append({child, name, path, parent});
        addParts(*child, isReached ? int(parts.size()) - 1 : parent, finder, seen, parts);
    }
}

/// Through the first view that shows the node's world.
QTransform worldToItem(Node2D &node, QQuickItem &root)
{
    for (QQuickItem *view : worldViewsIn(root)) {
        if (engineOf(view) != engineOf(&node))
            continue;
        const auto mapped = [&](QPointF point) {
            QMetaObject::invokeMethod(view, "mapFromWorld", Q_RETURN_ARG(QPointF, point),
                                      Q_ARG(QPointF, point));
            return view->mapToItem(&root, point);
        };
        const QPointF zero = mapped({0, 0}), right = mapped({1, 0}) - zero, down = mapped({0, 1}) - zero;
        return {right.x(), right.y(), down.x(), down.y(), zero.x(), zero.y()};
    }
    return {};
}

/// A sprite is not there where it is transparent.
bool covers(const QObject &part, const QRectF &box, QPointF point)
{
    const auto *node = qobject_cast<const Node2D *>(&part);
    if (!box.contains(point) || !node || !node->sprite())
        return box.contains(point);
    QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
    pixel.fill(Qt::transparent);
    QPainter painter(&pixel);
    painter.translate(QPointF(0.5, 0.5) - point);
    node->sprite()->draw(painter, box);
    painter.end();
    return qAlpha(pixel.pixel(0, 0)) > 0;
}

/// For each part from the target down to this one, its z and then its index. A later one is drawn over.
QList<std::pair<double, int>> depthOf(const QList<Part> &parts, int index)
{
    QList<std::pair<double, int>> depth;
    for (; index >= 0; index = parts[index].parent)
        depth.prepend({parts[index].object ? parts[index].object->property("z").toDouble() : 0, index});
    return depth;
}

} // namespace

QList<Rig> rigsIn(const Scene &scene, const QString &scenePath)
{
    const QFileInfo sceneFile(scenePath);
    const QString newFile = sceneFile.completeBaseName() + ".clips.json";
    QList<Rig> rigs;
    std::optional<Rig> withoutFile;
    for (QObject *player : scene.object().findChildren<QObject *>()) {
        auto *target = player->property("target").value<QObject *>();
        const bool playsClips = qobject_cast<Mixer *>(player) || qobject_cast<ClipPlayer *>(player);
        if (!playsClips || !isPart(target) || !qmlContext(player))
            continue;
        const QUrl source = player->property("source").toUrl();
        const QString file = QQmlFile::urlToLocalFileOrQrc(qmlContext(player)->resolvedUrl(source));
        if (source.isEmpty() && !withoutFile)
            withoutFile = {target, sceneFile.dir().filePath(newFile),
                           QObject::tr("To play these clips, give the player  source: \"%1\"").arg(newFile)};
        else if (!source.isEmpty() && std::ranges::count(rigs, file, &Rig::clipFile) == 0)
            rigs.append({target, file});
    }
    if (!rigs.isEmpty())
        return rigs;
    QObject *target = likelyTarget(scene);
    return {withoutFile.value_or(Rig{target, sceneFile.dir().filePath(newFile),
                                     QObject::tr("To play these clips, put  Mixer { source: \"%1\" }  in %2")
                                         .arg(newFile, detail::Target::of(target)->describe())})};
}

QList<QQuickItem *> worldViewsIn(QQuickItem &root)
{
    QList<QQuickItem *> items = root.findChildren<QQuickItem *>() << &root;
    items.removeIf([](const QQuickItem *item) { return !item->inherits("waggle::qml::WorldView"); });
    return items;
}

QList<Part> partsOf(QObject &target)
{
    const QString name = detail::partName(target);
    QList<Part> parts{{&target, name.isEmpty() ? detail::Target::of(&target)->describe() : name}};
    detail::PartFinder finder(detail::Target::of(&target));
    QSet<QObject *> seen{&target};
    addParts(target, 0, finder, seen, parts);
    return parts;
}

PoseNames PoseNames::of(const QObject &part)
{
    if (qobject_cast<const Node2D *>(&part))
        return {"angle", "scaleX", "scaleY", "alpha", qRadiansToDegrees(1.0)};
    return {"rotation", "scale", "scale", "opacity", 1};
}

bool isSameProperty(QObject &part, const QString &a, const QString &b)
{
    if (a == b || a.isEmpty() || b.isEmpty() || !qobject_cast<Node2D *>(&part))
        return a == b;
    const detail::Ref<detail::Target> target = detail::Target::of(&part);
    QString why;
    const int field = target->resolveTrack(a, why).field();
    return field >= 0 && field == target->resolveTrack(b, why).field();
}

PartPlace PartPlace::of(QObject &part, QQuickItem *root)
{
    if (auto *node = qobject_cast<Node2D *>(&part)) {
        const detail::NodeData &data = detail::NodeData::of(*node);
        const QTransform toScene = root ? worldToItem(*node, *root) : QTransform();
        const QPointF origin(node->origin().x() * node->width(), node->origin().y() * node->height());
        return {QRectF({}, data.size()), data.isPlacedByOrigin() ? data.placedPoint() : origin,
                data.placement().toWorld.toTransform() * toScene,
                data.positionToWorld().toTransform() * toScene};
    }
    auto &item = static_cast<QQuickItem &>(part);
    // The root itself may be moved, so this goes by the item that the editor has put around it.
    QQuickItem *frame = root ? root->parentItem() : nullptr;
    return {QRectF({}, item.size()), item.transformOriginPoint(), item.itemTransform(frame, nullptr),
            item.parentItem() ? item.parentItem()->itemTransform(frame, nullptr) : QTransform()};
}

QList<int> partsAt(const QList<Part> &parts, QPointF point, QQuickItem *root)
{
    QList<int> found;
    for (int i = 0; i < parts.size(); ++i) {
        QObject *object = parts[i].object;
        if (!object || !object->property("visible").toBool())
            continue;
        const PartPlace place = PartPlace::of(*object, root);
        if (place.toScene.isInvertible() && covers(*object, place.box, place.toScene.inverted().map(point)))
            found.append(i);
    }
    std::ranges::sort(found, [&](int a, int b) { return depthOf(parts, b) < depthOf(parts, a); });
    return found;
}

} // namespace waggle::app
