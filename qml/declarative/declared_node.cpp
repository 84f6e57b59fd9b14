#include "declarative/declared_node.h"

#include "script/script_engine.h"
#include "world/node_data.h"

namespace waggle::qml {

void DeclaredNode::attach()
{
    setScriptEngine(scriptEngine());
    if (auto *outerNode = around<Node2D>(this); outerNode && !parentNode() && !m_placed)
        setParentNode(outerNode);
    m_placed = m_placed || parentNode();
    // A parent that is not yet complete brings its subtree along when it joins.
    if (!parentNode())
        scriptEngine()->engine().world().add(this);
}

} // namespace waggle::qml
