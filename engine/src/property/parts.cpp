#include "property/parts.h"

#include <waggle/property/animatable.h>

#include <atomic>

namespace waggle::detail {
namespace {

std::atomic<const QmlTree *> qmlTree = nullptr;

/// The object and then its descendants, the nearest first. It stops at the first descendant that `isWanted`.
template <class IsWanted>
QObjectList walkParts(QObject &top, IsWanted isWanted)
{
    QObjectList all{&top};
    QSet<const QObject *> seen{&top};
    for (qsizetype i = 0; i < all.size(); ++i) {
        for (QObject *child : partsDirectlyBelow(*all[i])) {
            if (seen.contains(child))
                continue;
            seen.insert(child);
            all.append(child);
            if (isWanted(*child))
                return all;
        }
    }
    return all;
}

/// Null if there is none, and `known` then has the names that there are.
QObject *nearestPartNamed(QObject &top, const QString &name, QStringList &known)
{
    const QObjectList walked = walkParts(top, [&](const QObject &part) { return part.objectName() == name; });
    if (walked.size() > 1 && walked.last()->objectName() == name)
        return walked.last();
    const QmlTree *tree = qmlTree;
    for (QObject *part : walked.mid(1)) {
        const QString id = tree ? tree->id(*part) : QString();
        if (id == name)
            return part;
        known << part->objectName() << id;
    }
    known.removeAll(QString());
    known.removeDuplicates();
    return nullptr;
}

} // namespace

QObjectList partsDirectlyBelow(QObject &object)
{
    if (const auto *animatable = qobject_cast<Animatable *>(&object))
        return dataOf(*animatable)->childObjects();
    const QmlTree *tree = qmlTree;
    return tree ? tree->childItems(object) + object.children() : object.children();
}

QString partName(const QObject &object)
{
    const QmlTree *tree = qmlTree;
    return object.objectName().isEmpty() && tree ? tree->id(object) : object.objectName();
}

Ref<Target> PartFinder::find(const QString &path, Location where)
{
    if (path.isEmpty() || !m_root)
        return m_root;
    if (const Ref<Target> found = m_found.value(path)) {
        if (found->alive())
            return found;
        m_found.remove(path);
        m_hasLostPart = true;
    }
    QObject *part = m_root->alive() ? m_root->object() : nullptr;
    QString reached;
    for (const QString &name : path.split('/', Qt::SkipEmptyParts)) {
        if (!part)
            return {};
        reached += '/' + name;
        QStringList known;
        QObject *above = std::exchange(part, nearestPartNamed(*part, name, known));
        if (!part && !m_warnedOf.contains(reached)) {
            m_warnedOf.insert(reached);
            warn(Topic::Clip, where, Target::of(above)->describe() + ": " + unknownName("part", name, known));
        }
    }
    return part ? *m_found.insert(path, Target::of(part)) : Ref<Target>();
}

QSet<const QObject *> PartFinder::subtrees(const QStringList &paths, Location where)
{
    QSet<const QObject *> all;
    for (const QString &path : paths) {
        const Ref<Target> top = find(path, where);
        if (!top || !top->object())
            continue;
        for (const QObject *part : walkParts(*top->object(), [](const QObject &) { return false; }))
            all.insert(part);
    }
    return all;
}

void setQmlTree(const QmlTree *tree)
{
    qmlTree = tree;
}

} // namespace waggle::detail
