#pragma once

#include "declarative/layout_transform.h"

#include <QHash>

#include <optional>

namespace waggle::qml {

class LayoutMotion;

/// The LayoutMotions of one window that have a `key` and are on show. Of those that share a key, the one that
/// came last holds it. Whichever comes to hold it starts from the place of the one that held it before.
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
    /// The places of those that have left since the last frame with nothing to take over from them.
    QHash<QString, ScenePlacement> m_vacated;
};

} // namespace waggle::qml
