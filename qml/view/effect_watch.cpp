#include "view/effect_watch.h"

#include <QQuickItem>

namespace waggle::qml {

EffectWatch::EffectWatch(QQuickItem *item) : QObject(item), m_item(*item)
{
    connect(item, &QQuickItem::visibleChanged, this, [this] {
        m_awaitsRendering = m_isEffectSource = false;
        m_item.update();
        Q_EMIT redrawDue();
    });
}

bool EffectWatch::mayRedraw()
{
    m_hasDeferredRedraw = m_awaitsRendering && !m_isTextureUsed;
    return !m_hasDeferredRedraw;
}

bool EffectWatch::isSeen() const
{
    return m_item.isVisible() || m_isEffectSource;
}

void EffectWatch::watch(QSGNode *node)
{
    m_awaitsRendering = node && !m_item.isVisible();
    if (!m_awaitsRendering)
        return;
    // The item's other nodes are all of kinds that draw, so a plain one is the reporter.
    if (!node->lastChild() || node->lastChild()->type() != QSGNode::BasicNodeType) {
        auto *reporter = new RenderReporter;
        connect(reporter, &RenderReporter::rendered, this, &EffectWatch::noteRendering, Qt::QueuedConnection);
        node->appendChildNode(reporter);
    }
    static_cast<RenderReporter *>(node->lastChild())->reportNext();
}

void EffectWatch::noteTextureUse()
{
    // Qt asks for a texture on the render thread.
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_isTextureUsed = true;
            noteRendering();
        },
        Qt::QueuedConnection);
}

void EffectWatch::noteRendering()
{
    m_isEffectSource = true;
    m_awaitsRendering = false;
    // Qt's software scene graph shows a change in the frame after an effect's first only if one more follows.
    if (std::exchange(m_showsDeferredRedraw, m_hasDeferredRedraw))
        m_item.update();
    if (std::exchange(m_hasDeferredRedraw, false))
        Q_EMIT redrawDue();
}

void RenderReporter::reportNext()
{
    m_reports = true;
    markDirty(DirtyMaterial); // An effect renders its source again only if that has changed.
}

void RenderReporter::preprocess()
{
    if (std::exchange(m_reports, false))
        Q_EMIT rendered();
}

} // namespace waggle::qml
