#pragma once

#include <QObject>
#include <QSGNode>

class QQuickItem;

namespace waggle::qml {

/// Tells an item whether redrawing is of any use. A hidden item is still drawn if it, or an item around it,
/// is the source of an effect. Qt does not say when that is so, and this finds out by having a node in the
/// item's picture report that it was rendered.
class EffectWatch : public QObject
{
    Q_OBJECT

public:
    /// The item deletes this in its own destructor, because ~QQuickItem may still send visibleChanged().
    explicit EffectWatch(QQuickItem *item);

    /// False if the item is hidden and nothing has drawn its last picture. redrawDue() follows if anything
    /// does.
    bool mayRedraw();
    /// Whether the item is visible, or an effect has drawn it since it was hidden.
    bool isSeen() const;
    /// For updatePaintNode() to call with its node, which may be null. It is given one more child, its last.
    void watch(QSGNode *node);
    /// An effect reads the item's own texture, which renders no node.
    void noteTextureUse();

Q_SIGNALS:
    /// A redraw that mayRedraw() refused is now of use, or the item was shown or hidden.
    void redrawDue();

private:
    void noteRendering();

    QQuickItem &m_item;
    bool m_awaitsRendering = false;
    bool m_hasDeferredRedraw = false;
    bool m_showsDeferredRedraw = false; ///< The picture that is being drawn is the deferred one.
    bool m_isEffectSource = false;
    bool m_isTextureUsed = false;
};

/// The node of an EffectWatch. It draws nothing.
class RenderReporter final : public QObject, public QSGNode
{
    Q_OBJECT

public:
    RenderReporter() { setFlag(UsePreprocess); }

    /// Has the next rendering, and only that one, send rendered().
    void reportNext();
    void preprocess() override;

Q_SIGNALS:
    void rendered();

private:
    bool m_reports = false;
};

} // namespace waggle::qml
