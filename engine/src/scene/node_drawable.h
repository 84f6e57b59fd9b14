#pragma once

#include "scene/node_data.h"

namespace waggle::detail {

/// The state of an Emitter2D, a Rect2D or a Text2D. Each of these is two classes, since QML's must derive
/// from its own Node2D. Both have the same properties, and forward them to a subclass of this.
class WAGGLE_EXPORT NodeDrawable : public Drawable
{
public:
    /// Makes a drawable, and gives it to a node that is being constructed.
    template <class Subclass, class Node>
    static Subclass &install(Node &node)
    {
        auto drawable = std::make_unique<Subclass>(NodeData::of(node), Node::staticMetaObject);
        return static_cast<Subclass &>(*(NodeData::of(node).ensureExtras().drawable = std::move(drawable)));
    }

    NodeDrawable(NodeData &node, const QMetaObject &nodeType) : m_node(node), m_nodeType(nodeType) {}

protected:
    NodeData &node() const { return m_node; }
    /// These two run user code, so their caller holds a Ref on the node. The first sends a property's signal.
    void announce(const char *property) const;
    void emitSignal(const char *signature) const;

private:
    NodeData &m_node;
    const QMetaObject &m_nodeType;
};

} // namespace waggle::detail
