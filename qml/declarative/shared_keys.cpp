#include "declarative/shared_keys.h"

#include "declarative/layout_motion.h"

#include <QQuickWindow>

namespace waggle::qml {

SharedKeys::SharedKeys(QQuickWindow &window) : QObject(&window)
{
    connect(&window, &QQuickWindow::afterAnimating, this, [this] { m_vacated.clear(); });
}

SharedKeys &SharedKeys::of(QQuickWindow &window)
{
    auto *keys = window.findChild<SharedKeys *>(QString(), Qt::FindDirectChildrenOnly);
    return keys ? *keys : *new SharedKeys(window);
}

void SharedKeys::add(const QString &key, LayoutMotion &motion)
{
    QList<LayoutMotion *> &motions = m_motions[key];
    std::optional<ScenePlacement> from;
    if (!motions.isEmpty()) {
        from = motions.last()->placement();
        motions.last()->setHandedOver(true);
    }
    if (!from && m_vacated.contains(key))
        from = m_vacated.value(key);
    motions.append(&motion);
    if (from)
        motion.takeOver(*from);
}

void SharedKeys::remove(const QString &key, LayoutMotion &motion)
{
    QList<LayoutMotion *> &motions = m_motions[key];
    const bool heldKey = motions.endsWith(&motion);
    motions.removeOne(&motion);
    motion.setHandedOver(false);
    const std::optional<ScenePlacement> from = heldKey ? motion.placement() : std::nullopt;
    if (motions.isEmpty()) {
        m_motions.remove(key);
        if (from)
            m_vacated.insert(key, *from);
        return;
    }
    motions.last()->setHandedOver(false);
    if (from)
        motions.last()->takeOver(*from);
}

} // namespace waggle::qml
