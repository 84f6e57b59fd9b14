#pragma once

#include "declarative/layout_transform.h"

#include <QHash>

#include <optional>

namespace waggle::qml {

class LayoutMotion;

/// The LayoutMotions of one window that have a `key` and are visible. Of those that share a key, the one that
/// came last holds it. A new holder starts from the place of the previous one.
class SharedKeys : public QObject
{
    Q_OBJECT

public:
    static SharedKeys &of(QQuickWindow &window);

    void add(const QString &key, LayoutMotion &motion);
    void remove(const QString &key, LayoutMotion &motion);

private:
    explicit SharedKeys(QQuickWindow &window);

    QHash<QString, QList<LayoutMotion *>> m_motions;
    /// The places of the items that have left since the last frame, and that no other item has taken over
    /// from.
    QHash<QString, ScenePlacement> m_vacated;
};

} // namespace waggle::qml
