#pragma once

#include "property/target.h"

#include <QSet>

namespace waggle::detail {

/// Finds the objects below a target by paths of names, such as `body/arm`, and remembers them.
class WAGGLE_EXPORT PartFinder
{
public:
    explicit PartFinder(Ref<Target> root = {}) : m_root(std::move(root)) {}

    /// The root for an empty path. Null, with a warning the first time, if there is no such part.
    Ref<Target> find(const QString &path, Location where);
    /// The parts at these paths, and everything below them.
    QSet<const QObject *> subtrees(const QStringList &paths, Location where);
    /// Whether a part that it once found has died since the last call.
    bool takeLoss() { return std::exchange(m_hasLostPart, false); }

private:
    Ref<Target> m_root;
    QHash<QString, Ref<Target>> m_found;
    QSet<QString> m_warnedOf;
    bool m_hasLostPart = false;
};

/// The objects in which a path looks next. One may be listed twice.
WAGGLE_EXPORT QObjectList partsDirectlyBelow(QObject &object);
/// Its objectName, or else its QML id. It may be empty.
WAGGLE_EXPORT QString partName(const QObject &object);

/// What only the QML module knows of an object.
struct QmlTree {
    QObjectList (*childItems)(const QObject &object);
    QString (*id)(const QObject &object);
};
WAGGLE_EXPORT void setQmlTree(const QmlTree *tree);

} // namespace waggle::detail
